import datetime
import warnings

# Outside the checks of their own, sheets have the register's types, no blanks, no other columns
# and no key twice. Rows are compared in sorted order, and `upsert` may change its table or not.


def table(columns, *rows, **options):
    """`columns` is such as "tag:t girth:n"."""
    import agate

    warnings.simplefilter("ignore")
    kinds = {
        "t": agate.Text,
        "n": agate.Number,
        "b": agate.Boolean,
        "d": agate.Date,
        "m": agate.DateTime,
        "v": lambda: agate.Text(cast_nulls=False),
    }
    pairs = [column.split(":") for column in columns.split()]
    types = [kinds[kind]() for _, kind in pairs]
    return agate.Table(rows, [name for name, _ in pairs], types, **options)


def register(**options):
    rows = ("B", "Fen Russet", 52, 240), ("D", "Late Ruby", 22, 64), ("F", "Mill Codlin", 12, 9)
    return table("tag:t cultivar:t girth:n fruit:n", *rows, **options)


def shown(row):
    return " | ".join("-" if each is None else f"{type(each).__name__} {each}" for each in row)


def content(result):
    """Its heading and its rows, which must be the same by position, by name and by column."""
    names = result.column_names
    heading = [f"{column.name}:{type(column.data_type).__name__}" for column in result.columns]
    assert all(list(row) == [row[name] for name in names] for row in result.rows), "rows disagree"
    assert list(zip(*result.columns, strict=True)) == list(map(tuple, result.rows)), "stale columns"
    return [" ".join(heading), *sorted(map(shown, result.rows))]


def applied(trees, *args, **options):
    result = trees.upsert(*args, **options)
    return trees if result is None else result


def attempted(error, trees, *args, **options):
    try:
        return content(applied(trees, *args, **options))
    except error:
        return ["refused", *content(trees)]


def correcting():
    sheet = table("fruit:n tag:t", (0, "D"), (5, "G"), (250, "B"))
    once = applied(register(), sheet, "tag")
    seen = content(once)
    twice = applied(once, table("tag:t girth:n", ("G", 4)), "tag")
    return seen, content(twice), content(applied(register(), table("tag:t girth:n"), "tag"))


def check_corrects(t):
    t.agree(correcting)


def tags_after_adding():
    trees = table("tag:t girth:n", ("F", 1), ("B", 2), ("D", 3))
    sheet = table("tag:t girth:n", ("E", 4), ("F", 5), ("A", 6))
    return list(applied(trees, sheet, "tag").columns["tag"])


def check_new_rows_last(t):
    t.agree(tags_after_adding)


def by_other_keys():
    def trees():
        return table("plot:n row:n girth:n", (2, 3, 10), (2, 4, 11), (3, 3, 12))

    sheet = table("row:n plot:n girth:n", (3, 3, 20), (4, 3, 21))
    keys = ["plot", "row"], ("plot", "row"), lambda tree: tree["plot"] * 100 + tree["row"]
    return [content(applied(trees(), sheet, key)) for key in keys]


def check_kinds_of_key(t):
    t.agree(by_other_keys)


def bystanders():
    trees, sheet = register(), table("tag:t girth:n", ("B", 53), ("G", 4))
    others = [sheet, trees.limit(2), trees.order_by("girth"), trees.group_by("tag")["B"]]
    applied(trees, sheet, "tag")
    return [content(other) for other in others]


def check_other_tables_untouched(t):
    t.agree(bystanders)


def awkward_values():
    trees = table("tag:t rootstock:v fruit:n", ("007", "none", 0), ("012", "n/a", 1))
    sheet = table("tag:t rootstock:v fruit:n", ("012", "none", 0), ("020", "none", 1))
    return content(applied(trees, sheet, "tag"))


def check_values_and_types_kept(t):
    t.agree(awkward_values)


def both_tables():
    trees = register()
    result = applied(trees, table("tag:t girth:n", ("B", 53), ("G", 4)), "tag")
    return content(trees), content(result)


def check_in_place(t):
    t.agree(both_tables)


def with_blanks():
    sheet = table("tag:t cultivar:t girth:n", ("B", None, 53), ("D", "Amber Pippin", None))
    return content(applied(register(), sheet, "tag"))


def check_blanks(t):
    t.agree(with_blanks)


def with_a_crew():
    sheet = table("tag:t girth:n crew:t", ("B", 53, "north"), ("G", 4, "south"))
    return attempted(ValueError, register(), sheet, "tag")


def check_extra_columns(t):
    t.agree(with_a_crew)


def with_other_types():
    from agate import DataTypeError

    sheets = (
        table("tag:t fruit:b", ("B", True), ("D", False), ("G", True)),
        table("tag:t cultivar:n", ("F", 4417)),
    )
    seen = [attempted(DataTypeError, register(), sheet, "tag") for sheet in sheets]
    trees = table("plot:n row:n girth:n", (1, 2, 10), (2, 2, 11))
    first_plot = table("plot:b row:n girth:n", (True, 2, 12), (True, 3, 4))
    return seen, attempted(DataTypeError, trees, first_plot, ["plot", "row"])


def check_types(t):
    t.agree(with_other_types)


def measured_twice():
    sheet = table("tag:t girth:n", ("B", 53), ("G", 4), ("B", 54), ("G", 5))
    return attempted(ValueError, register(), sheet, "tag")


def check_repeated(t):
    t.agree(measured_twice)


def named_rows():
    def names(result):
        return result.row_names and sorted(
            shown(result.rows[n]) + f" as {n}" for n in result.row_names
        )

    sheet = table("tag:t girth:n", ("D", 23), ("A", 4))
    by_label = applied(register(row_names="cultivar"), sheet, "tag")
    trees = table("plot:t row:t girth:n", ("x", "b", 1), row_names=[("x", "b")])
    by_position = applied(trees, table("plot:t row:t girth:n", ("x", "a", 2)), ["plot", "row"])
    return names(by_label) or None, names(by_position) or None


def check_row_names(t):
    t.agree(named_rows)


def comparing():
    columns = "plot:n row:n cultivar:t girth:n"
    old = table(columns, (2, 3, "Fen Russet", 52), (2, 4, "Late Ruby", 22), (3, 3, None, 12))
    new = table(
        columns, (3, 3, "Mill Codlin", 13), (2, 4, "Late Ruby", None), (2, 3, "Fen Russet", 52)
    )
    later = table(
        "tag:t cultivar:t girth:n fruit:n", *register().rows[1:], ("G", "Fen Russet", 4, 2)
    )
    whole = {(line["tag"], line["change"]) for line in register().diff(later, "tag").rows}
    nothing = register().diff(register(), "tag")
    report = content(old.diff(new, ["plot", "row"]))
    return report, sorted(whole), list(nothing.column_names), len(nothing.rows)


def check_reports_changes(t):
    t.agree(comparing)


def texts():
    day, moment = datetime.date(2021, 3, 15), datetime.datetime(2025, 4, 1, 9, 30)
    columns = "tag:t rootstock:v planted:d seen:m staked:b fruit:n"
    old = table(columns, ("B", "none", day, moment, True, None))
    new = table(columns, ("B", "M26", day.replace(day=16), moment.replace(hour=10), False, 0))
    shuffled = new.select(list(reversed(new.column_names)))
    return content(old.diff(new, "tag")), content(old.diff(shuffled, "tag"))


def check_values_as_text(t):
    t.agree(texts)


def planted_and_felled():
    columns = "tag:t cultivar:t girth:n"
    old = table(columns, ("B", "Fen Russet", 52), ("D", "Late Ruby", 22))
    new = table(columns, ("D", "Late Ruby", 22), ("G", "Mill Codlin", None))
    return content(old.diff(new, "tag"))[1:]


def check_whole_rows(t):
    t.agree(planted_and_felled)


def written_longer():
    old = table("tag:t girth:n", ("B", "41.5"), ("D", "39.0"))
    new = table("tag:t girth:n", ("B", "41.50"), ("D", "40.25"))
    return sorted(line["tag"] for line in old.diff(new, "tag").rows)


def check_trailing_zeros(t):
    t.agree(written_longer)


def keyed_by_column():
    old, new = (table("row:n column:n girth:n", (2, 3, girth)) for girth in (10, 11))
    try:
        return content(old.diff(new, ["row", "column"]))
    except ValueError:
        return "refused"


def check_name_clash(t):
    t.agree(keyed_by_column)


def walking_order():
    trees = table("plot:n row:n girth:n", (3, 2, 1), (2, 10, 2), (2, 2, 3))
    sheet = table("plot:n row:n girth:n", (2, 9, 4), (3, 2, 5))
    return tags_after_adding(), [shown(row) for row in applied(trees, sheet, ["plot", "row"]).rows]


def check_in_key_order(t):
    t.agree(walking_order)


def felling():
    lines = ("B", 53, True), ("D", 23, False), ("F", 13, None), ("G", 4, None)
    return content(
        applied(register(), table("tag:t girth:n felled:b", *lines), "tag", remove="felled")
    )


def check_removes(t):
    t.agree(felling)


def felling_a_stranger():
    sheet = table("tag:t felled:b", ("B", True), ("X", True))
    return attempted(ValueError, register(), sheet, "tag", remove="felled")


def check_unknown_felled(t):
    t.agree(felling_a_stranger)


def replanting():
    sheet = table("tag:t cultivar:t felled:b", ("D", None, True), ("D", "Amber Pippin", None))
    return content(applied(register(), sheet, "tag", remove="felled"))


def check_replanted(t):
    t.agree(replanting)


def crop():
    return table("fruit:n", *[[count] for count in (0, 14, 0, 22, None, 0, 9, 31, 0, 12)])


def median_crop():
    from agate import Median

    barren = table("fruit:n", [0], [0])
    return [float(trees.aggregate(Median("fruit"))) for trees in (crop(), barren)]


def check_median(t):
    t.agree(median_crop)


def quantiles_of_crop():
    from agate import IQR, Quartiles

    quartiles = [float(each) for each in crop().aggregate(Quartiles("fruit"))]
    return quartiles, float(crop().aggregate(IQR("fruit")))


def check_quartiles(t):
    t.agree(quantiles_of_crop)


def sorted_crop():
    return [float(each) for each in crop().columns["fruit"].values_without_nulls_sorted()]


def check_sorted_values(t):
    t.agree(sorted_crop)
