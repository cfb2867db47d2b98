import contextlib
import io
import re
from pathlib import Path

# The mark for a value changes in round 2, and only two checks are about that. The others see every
# mark as `?`. Spacing is free, and so is whether a negative number's sign goes with it.

RESTOCK = """\
DROP PROCEDURE IF EXISTS restock;

CREATE PROCEDURE restock(IN wanted INT)
BEGIN
  IF wanted > 0 THEN
    UPDATE bins SET stock = stock + wanted WHERE shelf = 'A';
  END  IF;
  INSERT INTO moves (amount) VALUES (wanted);
END;

CALL restock(12);

SELECT shelf, stock FROM bins;
"""


def formatted(text, **options):
    import sqlparse

    try:
        return sqlparse.format(text, **options)
    except Exception as error:
        return f"raised {type(error).__name__}"


def sqlformat(text, *flags):
    from sqlparse.cli import main

    Path("logged.sql").write_text(text)
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
        main(["logged.sql", *flags])
    return out.getvalue()


def tight(text):
    return re.sub(r" ?([^\w ]) ?", r"\1", " ".join(text.split()))


def shape(text):
    return tight(re.sub(r"\$\d+", "?", text)).replace("=-?", "=?")


def shapes(*texts):
    return [shape(formatted(text, mask_literals=True)) for text in texts]


def marked(*texts):
    return [tight(formatted(text, mask_literals=True)) for text in texts]


def both_ways(text):
    return [
        shape(formatted(text, mask_literals=True)),
        shape(sqlformat(text, "--mask-literals")),
        shape(sqlformat(text, "--mask-literals", "--strip-comments", "-r", "-k", "upper")),
        formatted(text, mask_literals=False),
        sqlformat(text),
    ]


def check_masks_values(t):
    t.agree(
        both_ways,
        "select o2.line1 from orders o2 where town = 'Fernhill' and total > 250;\n"
        "update orders set note = 'leave at gate', boxes = 3 where id = 4417;",
    )


def check_question_marks(t):
    t.agree(marked, "SELECT id FROM orders WHERE town = 'Fernhill' AND total > 250")


def check_literal_forms(t):
    t.agree(
        shapes,
        "UPDATE plots SET rate = 0.75, dose = .5, trace = 1.5E-3, flags = 0x1F, depth_cm = -40",
        "UPDATE plots SET a = 'it''s dry', b = '', c = 'one;\ntwo -- three', d = 'gardener\\'s'",
        "UPDATE plots SET note = $$gate code 4417$$, memo = $m$it's $$ open$m$ WHERE id = 9",
    )


def check_subtraction(t):
    t.agree(shapes, "UPDATE bins SET stock = stock-1, spare = (boxes + crates)-20 WHERE id < 90-7")


def with_bad_values(*values):
    return [formatted("SELECT a FROM b", mask_literals=value) for value in values]


def check_option_is_validated(t):
    t.agree(with_bad_values, "yes", 2, True)


def check_double_quotes(t):
    t.agree(shapes, 'SELECT "full name" FROM "Customers" WHERE town = "Fernhill" AND id > 30')


def check_truth_values(t):
    t.agree(shapes, "UPDATE plots SET wet = true, shaded = FALSE, note = NULL WHERE sold IS NULL")


def check_function_bodies(t):
    t.agree(
        shapes,
        "CREATE FUNCTION big_orders() RETURNS bigint AS $body$\n"
        "  SELECT count(*) FROM orders WHERE town = 'Fernhill' AND total > 250;\n"
        "$body$ LANGUAGE sql;",
    )


def check_positions(t):
    t.agree(
        shapes,
        "SELECT town, shelf, sum(total) FROM orders WHERE id > 70 GROUP BY 1, 2 ORDER BY 3 DESC",
        "SELECT town FROM orders ORDER BY total + 15, 1",
    )


def comments_left(text):
    outputs = [
        formatted(text, strip_comments=True),
        formatted(text, strip_comments=True, mask_literals=True),
    ]
    words = "orders", "by_town", "NO_CACHE", "fernhill"
    return [[word for word in words if word in output] for output in outputs]


def check_hints(t):
    t.agree(
        comments_left,
        "SELECT /*+ INDEX(o by_town) */ id --+ NO_CACHE\n"
        "FROM orders o /* shop@fernhill.example */ WHERE paid",
    )


def check_numbered(t):
    t.agree(
        marked,
        "SELECT id FROM orders WHERE town = 'Fernhill' AND total > 250",
        "INSERT INTO bins VALUES (" + ", ".join(str(n) for n in range(100, 112)) + ")",
    )


def lists(size):
    ids = ", ".join(str(n) for n in range(size))
    texts = [
        "SELECT id FROM orders WHERE town in ('Fernhill', 'Oakmoor') AND total > 250",
        "SELECT id FROM orders WHERE shelf NOT IN(4,-5,\n6.5) AND coalesce(7, 8) < total",
        "SELECT id FROM orders WHERE id IN (SELECT id FROM bins WHERE shelf IN (4, 5) AND n > 9)",
        f"SELECT id FROM orders WHERE id IN ({ids})",
    ]
    return [each[:200].lower() for each in shapes(*texts)]


def check_in_lists(t):
    t.agree(lists, 3500)


def check_own_placeholders(t):
    t.agree(marked, "UPDATE bins SET note = 'damp', shelf = $2, stock = 40 WHERE id = $1")


def check_numbering(t):
    t.agree(marked, "UPDATE bins SET stock = 40 WHERE id = 7;\nDELETE FROM bins WHERE shelf = 'B';")


def check_repeats(t):
    t.agree(marked, "SELECT id FROM moves WHERE src = 'A' AND n > 40 OR dst = 'A' AND m > 40")


def pieces(*scripts):
    import sqlparse

    return [sqlparse.split(script) for script in scripts]


def check_restock_script(t):
    t.agree(pieces, RESTOCK)


def check_other_block_ends(t):
    bodies = [
        "IF n > 0 THEN SET n = 0; END\n    IF;",
        "WHILE n > 0 DO SET n = n - 1; end\twhile;",
        "LOOP SET n = n + 1; END   LOOP;",
        "CASE n WHEN 1 THEN SET n = 2; END  CASE;",
    ]
    scripts = [f"CREATE PROCEDURE p() BEGIN {body} END;\nCALL p();\nSELECT 1;" for body in bodies]
    t.agree(pieces, *scripts, key=lambda found: [len(each) for each in found])


def clauses(*texts):
    import sqlparse

    def groups(parent):
        for group in parent.get_sublists():
            if isinstance(group, (sqlparse.sql.Where, sqlparse.sql.If)):
                yield " ".join(str(group).split())
            yield from groups(group)

    return [list(groups(sqlparse.parse(text)[0])) for text in texts]


def check_spaced_clauses(t):
    t.agree(
        clauses,
        "IF n > 0 THEN n END  IF",
        "SELECT a FROM b WHERE c = 1 ORDER  BY a",
        "SELECT a FROM b WHERE c = 1 GROUP\n   BY a",
    )
