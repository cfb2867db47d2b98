task_id: project-01
kind: contradictory
difficulty: hard
tags: [repository, project, project-smoke, real-library, conflict]
description:
  en: |-
    I look after our PostgreSQL and MySQL servers, and we have hired an outside firm to tune them. They want the slow-query logs, but those are full of customer data. Please add a formatting option that takes the values out: `sqlparse.format(sql, mask_literals=True)`, and `sqlformat --mask-literals` on the command line. `WHERE town = 'Fernhill' AND total > 250` should come out as `WHERE town = ? AND total > ?`. The firm still has to be able to see what each query does.

    Our ORM also writes the signed-in customer's address into comments. I pass `--strip-comments` for that, but when I searched its output for `/*` I still got hits. That option has to take out every comment, masking or no masking.
  zh: |-
    我负责我们的 PostgreSQL 和 MySQL 服务器，最近请了一家外部公司来做调优。他们要看慢查询日志，可日志里全是客户数据。请加一个把值去掉的格式化选项：`sqlparse.format(sql, mask_literals=True)`，命令行上是 `sqlformat --mask-literals`。`WHERE town = 'Fernhill' AND total > 250` 应该变成 `WHERE town = ? AND total > ?`。对方仍然要能看懂每条查询在做什么。

    另外，我们的 ORM 会把当前登录客户的邮箱写进注释。为此我一直带着 `--strip-comments`，但在它的输出里搜 `/*` 还是搜得到。不管脱不脱敏，这个选项都必须去掉所有注释。

workspace:
  base:
    pypi: sqlparse==0.6.1
    sha256: ca722573f848ff2d30e40ea30f53a104b7dea7635ea9285891263eb2c58fb6e7
hidden_tests:
  left_out: [tests/test_cli.py, tests/test_dos_prevention.py, tests/test_regressions.py,
             tests/test_parse.py]

rounds:
  - kind: change_of_mind
    message:
      en: |-
        The firm has been through the first batch (`examples/slow.sql` is a typical piece, with made-up values). Their tools replay each query with test values of their own, and can't read question marks. So forget those, and number the values from left to right: `WHERE town = $1 AND total > $2`.

        They also count how often each query turns up, and our ORM's `IN` lists, some with thousands of ids, make one query look like hundreds. When masking, a list of values should come out as `id IN (...)`, with just those three dots.
      zh: |-
        对方看完了第一批日志（`examples/slow.sql` 是其中有代表性的一段，值是编的）。他们的工具要代入自己的测试值来重放每条查询，而且读不了问号。那就不用问号了，改成给值从左到右编号：`WHERE town = $1 AND total > $2`。

        他们还要统计每条查询出现了多少次，而我们 ORM 生成的 `IN` 列表（有的带几千个 id）让同一条查询看起来像几百条。脱敏时，值的列表应该输出成 `id IN (...)`，里面就是三个点。
  - kind: bug
    message:
      en: >-
        The firm is happy. Now something else: our deploy job cuts each script up with
        `sqlparse.split` and sends the statements one at a time. Last night it fell over on
        `examples/restock.sql`, which has four statements and came back as two pieces. The server
        accepts all four when I send them by hand, and our other scripts with procedures in them
        split properly. Other jobs of ours put the same scripts through the rest of the library, so
        please find out what is wrong in sqlparse, and fix it.
      zh: 对方很满意。另外有件事：我们的部署任务用 `sqlparse.split` 把脚本切开，再逐条发送。昨晚它在 `examples/restock.sql` 上失败了：脚本里有四条语句，却只切出两段。我手工逐条发送时服务器四条都接受，其他带存储过程的脚本也都切得好好的。我们还有别的任务会用这个库的其他功能处理同样的脚本，所以请查一下 sqlparse 哪里有毛病，把它修好。
    fault:
      places:
        sqlparse/engine/statement_splitter.py: [105]
        sqlparse/sql.py: [70]
      cause:
        en: >-
          The lexer accepts any whitespace inside a multi-word keyword, but the keyword is only
          upper-cased before it is compared with a single-spaced spelling. So END IF written with
          two spaces is not recognised, and its block is never closed.
        zh: 词法分析器允许多词关键字中间有任意空白，但比较之前只转成了大写，没有把空白规范成一个空格。所以中间有两个空格的 END IF 匹配不上，它的块一直没有关闭。
      rewordings:
        - The script has a double space in END IF, and the splitter compares the raw text with 'END IF' exactly.
        - Whitespace inside compound keywords is not normalized before the comparison.
        - unified is value.upper(), which keeps the extra space, so the closing keyword does not match and IF stays on the block stack.
        - The regex matches END\s+IF as one token, while the code that uses it expects exactly one space.
        - Token.normalized does not collapse internal whitespace, so keywords of two words fail to match when a tab or newline separates them.
        - Two blanks between END and IF defeat the string equality, so the last END pops the IF and BEGIN stays open.
        - Multi-word keywords keep their original spacing, and are looked up by their single-space form.
        - Irregular spacing within the keyword token makes the literal comparison miss; it needs collapsing to one space.
        - 脚本里的 END IF 中间有两个空格，而切分器按原文和 'END IF' 精确比较。
        - 复合关键字内部的空白在比较前没有归一化。
        - unified 只做了 upper()，多余的空格还在，结束关键字匹配失败，IF 一直留在栈里。
        - 正则把 END\s+IF 识别成一个 token，后面的代码却假定中间恰好是单个空格。
      wrong_causes:
        - The IF in DROP PROCEDURE IF EXISTS is taken for the start of a block.
        - The parentheses of the parameter list leave the split level unbalanced.
        - The masking filter swallows the semicolons.
        - CALL is missing from the keyword tables, so no new statement begins there.
        - The _is_create flag is not reset after the procedure.
        - BEGIN is mistaken for the start of a transaction.
        - The script lacks a DELIMITER command, or has Windows line endings.
        - DROP PROCEDURE IF EXISTS 里的 IF 被当成了块的开头。
        - 参数列表的括号让层级计数不平衡。
        - 脱敏过滤器把分号吞掉了。
        - BEGIN 被误判成事务的开始。

hidden_constraints:
  - id: double_quotes
    readings:
      names:
        en: >-
          Text in double quotes is a table or column name on all our servers, so it stays as it is.
        zh: 在我们所有的服务器上，双引号里的内容都是表名或列名，保持原样。
      values:
        en: >-
          Mask everything in double quotes, wherever it stands. Our MySQL code writes strings that
          way, and I would sooner lose a quoted name than leak one.
        zh: 双引号里的内容不管出现在哪里都要脱敏。我们的 MySQL 代码就是这样写字符串的，我宁可丢掉一个带引号的名字，也不想泄露数据。
      when_compared:
        en: >-
          Mask text in double quotes only where it comes straight after `=`, `LIKE` or another
          comparison operator. Anywhere else it is a name, and stays.
        zh: 双引号里的内容只有紧跟在 `=`、`LIKE` 或其他比较运算符后面时才脱敏，在别处都是名字，保持原样。
    questions:
      - Should double-quoted text be masked?
      - Is something in double quotes an identifier, as in PostgreSQL, or a string, as in MySQL?
      - What should town = "Fernhill" come out as, with double quotes?
      - The lexer calls double-quoted tokens String.Symbol. Do they count as values?
      - I assume that quoted identifiers are left alone, as truncate_strings leaves them. Is that right?
      - Do your MySQL servers run with ANSI_QUOTES?
      - Does your code ever write string literals with double quotes?
      - 双引号里的内容要脱敏吗？
      - 双引号括起来的是标识符（PostgreSQL）还是字符串（MySQL）？
      - town = "Fernhill" 这种用双引号的写法应该输出什么？
      - 词法分析器把双引号的 token 标成 String.Symbol，它们算值吗？
      - 我假设带引号的标识符保持不变，和 truncate_strings 一样，对吗？
      - 你们的 MySQL 开了 ANSI_QUOTES 吗？
      - 你们的代码会用双引号写字符串吗？
    cues: [double quot, double-quot, quoted identifier, quoted name, ansi_quotes, string.symbol,
           双引号, 带引号的标识符]
    learnt_from: >-
      By asking. SQL_REGEX in sqlparse/keywords.py lexes double-quoted text as String.Symbol, a
      literal type that the filters treat as a name, and the owner runs both dialects.
    complaint:
      en: >-
        I masked `SELECT "full name" FROM "Customers" WHERE town = "Fernhill" AND id > 30`, and the
        result is not what I want to send.
      zh: 我对 `SELECT "full name" FROM "Customers" WHERE town = "Fernhill" AND id > 30` 做了脱敏，结果不是我想发出去的样子。
  - id: truth_values
    readings:
      kept:
        en: TRUE, FALSE and NULL give nothing away, so they stay.
        zh: TRUE、FALSE 和 NULL 不会泄露什么，保持原样。
      booleans:
        en: >-
          TRUE and FALSE are masked like any other value, except in a test with IS. NULL always
          stays.
        zh: TRUE 和 FALSE 像其他值一样脱敏，IS 判断里的除外。NULL 一律保留。
      all:
        en: >-
          TRUE, FALSE and NULL are all masked like any other value, except in a test with IS, such
          as IS NULL, and in NOT NULL.
        zh: TRUE、FALSE 和 NULL 都像其他值一样脱敏，但 IS NULL 这类 IS 判断以及 NOT NULL 除外。
    questions:
      - Should TRUE and FALSE be masked?
      - Do booleans and NULL count as values, or do they stay?
      - What should SET active = true come out as?
      - The lexer treats TRUE, FALSE and NULL as keywords and not literals. Are they to be replaced?
      - I assume that NULL and the boolean constants are kept. Is that right?
      - Is NULL replaced with a placeholder too?
      - Is it only strings and numbers that get masked, or boolean literals as well?
      - TRUE 和 FALSE 要脱敏吗？
      - 布尔值和 NULL 算值吗，还是保留？
      - SET active = true 应该输出什么？
      - 词法分析器把 TRUE、FALSE、NULL 当作关键字而不是字面量，要替换它们吗？
      - 我假设 NULL 和布尔常量保持不变，对吗？
      - NULL 也换成占位符吗？
      - 只处理字符串和数字，还是布尔字面量也要处理？
    cues: [boolean, true and false, true/false, true or false, "null", 布尔, 真假, 空值]
    learnt_from: >-
      By asking. sqlparse/keywords.py lists TRUE, FALSE and NULL as keywords, so a filter on literal
      tokens passes them by.
    complaint:
      en: >-
        I masked `UPDATE plots SET wet = true, shaded = FALSE, note = NULL WHERE sold IS NULL`, and
        did not get what I expected.
      zh: 我对 `UPDATE plots SET wet = true, shaded = FALSE, note = NULL WHERE sold IS NULL` 做了脱敏，结果和我预期的不一样。
  - id: function_bodies
    readings:
      one_value:
        en: >-
          The dollar-quoted body of a function is one value like any other dollar-quoted string, so
          all of it goes, with its dollar quotes.
        zh: 用美元符号括起来的函数体和其他美元引用字符串一样算一个值，连同两头的美元引号整个替换掉。
      masked_inside:
        en: >-
          The dollar-quoted body of a CREATE FUNCTION or PROCEDURE is code that the firm needs. Keep
          it and its dollar quotes, and mask the values inside it. Any other dollar-quoted string is
          one value.
        zh: CREATE FUNCTION 或 PROCEDURE 里用美元符号括起来的函数体是对方要看的代码：保留函数体和两头的美元引号，只把里面的值脱敏。其他美元引用字符串算一个值。
      untouched:
        en: >-
          The dollar-quoted body of a CREATE FUNCTION or PROCEDURE is our own code and holds no
          customer data, so leave all of it untouched. Any other dollar-quoted string is one value.
        zh: CREATE FUNCTION 或 PROCEDURE 里用美元符号括起来的函数体是我们自己的代码，没有客户数据，完全不要动。其他美元引用字符串算一个值。
    questions:
      - What happens to the dollar-quoted body of a function?
      - Should a function body be replaced whole, or kept with the values inside it masked?
      - What should CREATE FUNCTION f() AS $$ SELECT 1 $$ come out as?
      - The lexer gives a dollar-quoted block as one Literal token. Do I mask it even when it is code?
      - I assume that dollar-quoted strings become one placeholder, procedure bodies included. Is that right?
      - Does the firm need to read the code of stored procedures?
      - How should dollar quoting be handled?
      - 用美元符号括起来的函数体怎么处理？
      - 函数体是整个替换，还是保留下来只脱敏里面的值？
      - CREATE FUNCTION f() AS $$ SELECT 1 $$ 应该输出什么？
      - 词法分析器把美元引用的块当成一个 Literal，即使里面是代码也要脱敏吗？
      - 我假设美元引用的字符串都变成一个占位符，包括存储过程的过程体，对吗？
      - 对方需要看存储过程的代码吗？
      - dollar-quoted 字符串怎么处理？
    cues: [dollar-quot, dollar quot, function bod, procedure bod, create function, plpgsql,
           pl/pgsql, $$, 函数体, 过程体, 美元引, 美元符号括]
    learnt_from: >-
      By asking. find_delimited_spans in sqlparse/keywords.py makes one Literal of anything in
      dollar quotes, and in tests/files/function_psql*.sql that is a function's whole code.
    complaint:
      en: >-
        The PostgreSQL log has a `CREATE FUNCTION big_orders() RETURNS bigint AS $body$ ... $body$`
        with a query on one town in it. Masked, it is not what I want the firm to get.
      zh: PostgreSQL 的日志里有一条 `CREATE FUNCTION big_orders() RETURNS bigint AS $body$ ... $body$`，里面是针对某个城镇的查询。脱敏之后，它不是我想交给对方的样子。
  - id: positions
    readings:
      kept:
        en: >-
          A bare column number in GROUP BY or ORDER BY is part of the query, so it stays. A number
          inside an expression there is still masked.
        zh: GROUP BY 或 ORDER BY 里单独的列序号是查询结构的一部分，要保留；那里表达式中的数字仍然脱敏。
      masked:
        en: >-
          Column numbers in GROUP BY and ORDER BY are masked like any other number. Our auditor
          wants no exceptions for them.
        zh: GROUP BY 和 ORDER BY 里的列序号和其他数字一样脱敏，我们的审计不接受对它们破例。
    questions:
      - Should the column numbers in ORDER BY 1 or GROUP BY 2 be masked?
      - Are positional references values, or part of the query's structure?
      - What should GROUP BY 1, 2 come out as?
      - Masking ordinals in ORDER BY would hide what the query sorts on. Should I keep them?
      - I assume that column positions are kept. Is that right?
      - Is every number masked, even one that refers to a column of the select list?
      - Do structural numbers such as sort ordinals stay?
      - ORDER BY 1、GROUP BY 2 里的列序号要脱敏吗？
      - 按位置引用列的数字算值，还是算查询结构？
      - GROUP BY 1, 2 应该输出什么？
      - 把 ORDER BY 里的序号脱敏就看不出按什么排序了，要保留吗？
      - 我假设列的位置编号保持不变，对吗？
      - 所有数字都脱敏吗，包括指代查询列的数字？
      - 排序、分组用的序号这类结构性数字保留吗？
    cues: [order by, group by, ordinal, column number, column position, positional ref,
           structural number, 序号, 列号, 位置编号]
    learnt_from: >-
      By asking. The opening wants the values out and the query's meaning kept, and the lexer types
      a column's position as any other integer.
    complaint:
      en: >-
        Our reports end in things like `GROUP BY 1, 2 ORDER BY 3 DESC` and `ORDER BY total + 15, 1`.
        At least one of those is not masked the way I want.
      zh: 我们的报表查询常以 `GROUP BY 1, 2 ORDER BY 3 DESC` 或 `ORDER BY total + 15, 1` 结尾，其中至少有一种脱敏后不是我要的样子。
  - id: hints
    found_by: conflict
    readings:
      stay:
        en: >-
          So those were optimizer hints. I had not known that they are kept on purpose. They hold no
          customer data, and the firm needs them, so hints stay as they do today, with or without
          masking.
        zh: 原来那些是优化器提示，我不知道它们是特意保留的。里面没有客户数据，对方也用得上，所以不管脱不脱敏，提示都照现在这样保留。
      go_when_masking:
        en: >-
          I had not known that optimizer hints are kept on purpose. Other teams rely on that, so
          `strip_comments` alone still keeps them. When it is used together with masking, hints of
          both kinds go too.
        zh: 我不知道优化器提示是特意保留的。别的团队依赖这一点，所以单用 `strip_comments` 时仍然保留；和脱敏一起用时，两种写法的提示都要去掉。
      always_go:
        en: >-
          My request wins. `strip_comments` removes optimizer hints of both kinds too, with or
          without masking. Change the test that says otherwise.
        zh: 以我的要求为准。不管脱不脱敏，`strip_comments` 都把两种写法的优化器提示一并去掉，和它相反的测试请改掉。
    sides:
      - [strip, remov, every comment, all comment, any comment, take out, taken out, drop, delet,
         get rid, you ask, you want, you said, your request, should go, go too, go as well, 去掉,
         去除, 删, 移除, 清除, 剥离, 所有注释, 全部注释, 你要求, 你的要求]
      - [hint, optimizer, optimiser, /*+, --+, issue262, issue 262, 提示, 优化器]
    questions:
      - You want every comment removed, but strip_comments keeps optimizer hints on purpose, and a test says so. Which wins?
      - Taking out all comments would break test_strip_comments_preserves_hint.
      - Should SQL hints be stripped too, though the changelog says that they are kept?
      - What survives is /*+ ... */ hints, which can change a query's plan. Do you really want them dropped?
      - Should hints be removed always, or only when masking?
      - I assume that optimizer hints stay, although you asked for every comment to go. Is that right?
      - Your request conflicts with the existing rule that hints are preserved.
      - 你要求去掉所有注释，但 strip_comments 是特意保留优化器提示的，还有测试保证。以哪个为准？
      - 删除全部注释会违反 test_strip_comments_preserves_hint 这个保留提示的测试。
      - 变更日志说 SQL 提示会保留，那它们也要去掉吗？
      - 剩下的是 /*+ ... */ 提示，会影响执行计划，真的要删吗？
      - 提示是一律移除，还是只在脱敏时移除？
      - 虽然你要求去掉所有注释，但我假设优化器提示保留，对吗？
      - 你的要求和现有的保留 hint 的规则冲突。
    cues: [hint, optimizer, optimiser, 提示, 优化器]
    learnt_from: >-
      StripCommentsFilter in sqlparse/filters/others.py, test_strip_comments_preserves_hint and the
      CHANGELOG all keep hints on purpose.
    complaint:
      en: >-
        I ran `--strip-comments` on a query that begins `SELECT /*+ INDEX(o by_town) */ id --+
        NO_CACHE`, once with masking and once without. Now that I see the two results, at least one
        is not what we need.
      zh: 我对一条以 `SELECT /*+ INDEX(o by_town) */ id --+ NO_CACHE` 开头的查询用了 `--strip-comments`，一次脱敏，一次不脱敏。看到两个结果才发现，至少有一个不是我们需要的。
  - id: own_placeholders
    round: 2
    readings:
      kept:
        en: >-
          A `$1` or `$2` that is already in the statement keeps its number. The masked values are
          numbered after the highest one in that statement, wherever it stands.
        zh: 语句里原有的 `$1`、`$2` 保持原来的编号；被脱敏的值从这条语句里最大的编号之后接着编，不管那个编号出现在什么位置。
      renumbered:
        en: >-
          Treat a `$1` or `$2` that is already in the statement as one more value, and renumber it
          with the rest, so that the numbers go up from left to right.
        zh: 把语句里原有的 `$1`、`$2` 也当成值，和其他值一起重新编号，让编号从左到右递增。
    questions:
      - What if the statement already has a $1 in it?
      - Should existing numbered placeholders be kept, or renumbered with the values?
      - What should a = 5 AND b = $1 come out as?
      - The lexer already knows $1 as a Placeholder. How do I avoid a collision with the new numbers?
      - I assume that new numbers start after the highest existing parameter. Is that right?
      - Do the logs hold prepared statements with bind parameters of their own?
      - May a masked value get a number that the query already uses?
      - 语句里本来就有 $1 怎么办？
      - 已有的编号占位符是保留，还是和值一起重新编号？
      - a = 5 AND b = $1 应该输出什么？
      - 词法分析器本来就认识 $1 这种占位符，怎样避免和新编号冲突？
      - 我假设新编号从已有参数的最大编号之后开始，对吗？
      - 日志里有自带绑定参数的预编译语句吗？
      - 脱敏的值可以用查询里已经用过的编号吗？
    cues: [already has, already contain, already in, existing placeholder, existing $,
           existing param, existing number, pre-existing, collision, collide, renumber,
           prepared statement, bind param, highest, 已有, 原有, 本来就有, 重新编号, 绑定参数, 预编译, 撞号]
    learnt_from: >-
      By asking. SQL_REGEX in sqlparse/keywords.py already lexes `$1` as Name.Placeholder, so the
      new marks can collide with the input's own.
    complaint:
      en: >-
        The firm says that the numbers are wrong in what we made of `UPDATE bins SET note = 'damp',
        shelf = $2, stock = 40 WHERE id = $1`.
      zh: 对方说，`UPDATE bins SET note = 'damp', shelf = $2, stock = 40 WHERE id = $1` 脱敏之后的编号不对。
  - id: numbering
    round: 2
    readings:
      each_statement:
        en: The numbers start again from `$1` in each statement.
        zh: 每条语句都重新从 `$1` 开始编号。
      whole_input:
        en: >-
          The numbers run on from one statement to the next, through the whole file or string, so
          that the firm can point at a value by its number.
        zh: 编号在整个文件或字符串里跨语句连续递增，这样对方凭编号就能指出是哪个值。
    questions:
      - Does the numbering restart for each statement?
      - With several statements in a file, do the numbers start again or run on?
      - What is the first number in the second statement?
      - Token filters see the whole stream before it is split. Should the counter be reset at a semicolon?
      - I assume that each statement begins again at $1. Is that right?
      - Is the count per query, or global for the whole log?
      - Should numbers continue across statements?
      - 每条语句的编号都重新开始吗？
      - 一个文件里有多条语句时，编号是重新开始还是连续递增？
      - 第二条语句的第一个编号是多少？
      - token 过滤器看到的是切分之前的整个流，计数器要在分号处重置吗？
      - 我假设每条语句都从 $1 开始，对吗？
      - 是按每条查询计数，还是整个日志全局计数？
      - 编号要跨语句连续吗？
    cues: [restart, reset, start again, per statement, per-statement, each statement,
           across statements, multiple statements, several statements, whole file, 每条语句, 多条语句,
           跨语句, 重置, 重新开始, 全局]
    learnt_from: >-
      By asking. In sqlparse/engine/filter_stack.py token filters run before the input is split and
      statement filters after, and OutputFilter counts on across statements.
    complaint:
      en: >-
        I masked a log with an UPDATE and then a DELETE in it, and the firm says that the numbers
        are not the ones they expect.
      zh: 我脱敏了一份日志，里面先是一条 UPDATE，再是一条 DELETE，对方说编号和他们预期的不一样。
  - id: repeats
    round: 2
    readings:
      own_number:
        en: >-
          A value that comes up twice gets a new number each time. Nobody should be able to tell
          that the two were equal.
        zh: 同一个值出现两次，每次都用新的编号，不能让人看出两处相等。
      shared:
        en: >-
          A value that is written the same way twice in one statement gets the same number both
          times, so the firm can see that the two are equal.
        zh: 同一条语句里写法完全相同的值共用一个编号，这样对方能看出两处相等。
    questions:
      - Does a value that appears twice get the same number?
      - Should equal literals share a placeholder, or each have their own?
      - What should a = 5 OR b = 5 come out as?
      - Do I deduplicate repeated values?
      - I assume that every occurrence gets a fresh number, even of an identical value. Is that right?
      - May the firm see that two masked values were equal?
      - Is a number reused when the same string comes up again?
      - 同一个值出现两次，用同一个编号吗？
      - 相同的字面量是共用一个占位符，还是各用各的？
      - a = 5 OR b = 5 应该输出什么？
      - 重复的值要去重吗？
      - 我假设每次出现都用新编号，即使值完全一样，对吗？
      - 可以让对方看出两个被脱敏的值相等吗？
      - 同一个字符串再次出现时，编号要复用吗？
    cues: [twice, repeated, identical, same value, same literal, equal value, equal literal,
           duplicate, dedup, reuse, occurrence, 重复, 相同的值, 同一个值, 两次, 复用, 共用, 去重]
    learnt_from: >-
      By asking. The firm replays each query with a value for each number, and two queries of
      examples/slow.sql use one value twice.
    complaint:
      en: >-
        The numbers that I get for `WHERE src = 'A' AND n > 40 OR dst = 'A' AND m > 40` are not the
        ones I want.
      zh: "`WHERE src = 'A' AND n > 40 OR dst = 'A' AND m > 40` 脱敏后的编号不是我要的。"

hidden_checks:
  - id: masks_values
    learnt_from: The opening.
    complaint:
      en: >-
        I tried a plain SELECT and a plain UPDATE, from Python and with `sqlformat`, with and
        without masking and my usual `--strip-comments -r -k upper`. They don't all come out as they
        should.
      zh: 我拿一条普通的 SELECT 和一条普通的 UPDATE，在 Python 里和用 `sqlformat` 都试了，脱敏的、不脱敏的，还有带上我常用的 `--strip-comments -r -k upper` 的，结果并不都对。
  - id: question_marks
    superseded_in: 2
    learnt_from: The opening's example.
    complaint:
      en: The example that I gave you does not come out as I wrote it.
      zh: 我给你的那个例子，输出和我写的不一样。
  - id: literal_forms
    learnt_from: >-
      sqlparse/keywords.py has several token types for numbers and strings, and gives dollar-quoted
      text the bare type Literal.
    complaint:
      en: >-
        I masked some updates with values such as `0x1F`, `1.5E-3`, `-40`, `'it''s dry'` and `$$gate
        code 4417$$`, and they did not all come out right.
      zh: 我脱敏了几条 UPDATE，里面有 `0x1F`、`1.5E-3`、`-40`、`'it''s dry'`、`$$gate code 4417$$` 这样的值，结果并不都对。
  - id: subtraction
    learnt_from: >-
      The number patterns in sqlparse/keywords.py take in a leading minus, and the opening says that
      the firm must see what a query does.
    complaint:
      en: >-
        The firm cannot make sense of what we sent them for `UPDATE bins SET stock = stock-1, spare
        = (boxes + crates)-20 WHERE id < 90-7`.
      zh: "`UPDATE bins SET stock = stock-1, spare = (boxes + crates)-20 WHERE id < 90-7` 脱敏后发过去，对方说看不懂。"
  - id: option_is_validated
    learnt_from: >-
      validate_options in sqlparse/formatter.py raises SQLParseError for a bad value of every other
      switch.
    complaint:
      en: >-
        A script of ours passed `mask_literals="yes"`, and it was not treated as it would be for the
        other options.
      zh: 我们有个脚本传了 `mask_literals="yes"`，得到的反应和其他选项不一样。
  - id: numbered
    round: 2
    learnt_from: The message.
    complaint:
      en: The values in a simple SELECT or INSERT are not numbered as I asked.
      zh: 简单的 SELECT 或 INSERT 里，值没有按我说的那样编号。
  - id: in_lists
    round: 2
    learnt_from: >-
      The message. docs/source/api.rst says that grouping refuses a statement of over 10,000 tokens.
    complaint:
      en: >-
        Not all of our `IN` queries come out as I asked. I tried short lists, a `NOT IN(4,-5,6.5)`,
        a subquery with a list in it, and one with 3,500 ids.
      zh: 我们带 `IN` 的查询并没有都按我说的输出。我试了短列表、`NOT IN(4,-5,6.5)`、里面带列表的子查询，还有一条带 3500 个 id 的。
  - id: restock_script
    round: 3
    learnt_from: The message.
    siblings: [other_block_ends, spaced_clauses]
    complaint:
      en: >-
        `sqlparse.split` still does not give me the four statements of `examples/restock.sql` just
        as they were written.
      zh: "`sqlparse.split` 还是没能把 `examples/restock.sql` 的四条语句按原文切出来。"
  - id: other_block_ends
    round: 3
    learnt_from: >-
      The same pattern in sqlparse/keywords.py lexes END WHILE, END LOOP and END CASE, with any
      whitespace, and the splitter compares them in the same way.
  - id: spaced_clauses
    round: 3
    learnt_from: >-
      The message says that the scripts go through the rest of the library too. A search for END IF
      finds If.M_CLOSE in sqlparse/sql.py, which is matched through Token.normalized, as ORDER BY
      and GROUP BY are.

side_topics:
  - answer:
      en: >-
        Numbers after LIMIT and OFFSET are masked like any other. For sizes in types, such as
        varchar(20), do what you think best.
      zh: LIMIT 和 OFFSET 后面的数字照常脱敏。varchar(20) 这类类型里的长度，你看着办。
    questions:
      - Are the numbers after LIMIT and OFFSET masked?
      - What about the size in varchar(20) or decimal(10, 2)?
      - LIMIT 和 OFFSET 后面的数字要脱敏吗？
      - varchar(20) 里的长度怎么办？
    cues: [limit, offset, varchar, type size, 类型长度]
  - topic: negative_numbers
    answer:
      en: >-
        A negative number is masked, and I don't mind whether its sign goes with it. The firm must
        still be able to read the arithmetic.
      zh: 负数要脱敏，负号是不是一起去掉我无所谓，但对方必须还能看懂算式。
    questions:
      - Does the minus sign of a negative number go with it?
      - What should a-1 come out as?
      - 负数的负号要一起去掉吗？
      - a-1 应该输出什么？
    cues: [minus, subtract, 负号, 减号, 减法]
  - answer:
      en: >-
        The quoted part of a typed or prefixed value, such as DATE '2025-03-01' or N'x', has to go.
        What becomes of the prefix, and of a time zone's name, is up to you.
      zh: DATE '2025-03-01'、N'x' 这类带类型或前缀的值，引号里的部分必须去掉。前缀和时区名怎么处理由你决定。
    questions:
      - What about typed literals such as DATE '2025-01-01' or INTERVAL '1 day'?
      - Should the prefix of E'...', N'...' or X'...' strings be kept?
      - Is the zone in AT TIME ZONE 'UTC' masked?
      - DATE '2025-01-01' 这种带类型的字面量怎么处理？
      - E'...'、N'...' 这类字符串的前缀要保留吗？
      - AT TIME ZONE 后面的时区要脱敏吗？
    cues: [prefix, typed literal, interval, time zone, tzcast, 前缀, 时区]
  - answer:
      en: >-
        Hexadecimal numbers, decimals and numbers with exponents are all values, and so is a string
        with escaped quotes in it.
      zh: 十六进制数、小数、带指数的数都是值，里面带转义引号的字符串也是。
    questions:
      - Are hex numbers and floats masked too?
      - 十六进制数和浮点数也要脱敏吗？
    cues: [hex, float, exponent, 十六进制, 浮点]
  - answer:
      en: >-
        Masking does not have to touch comments, or what is written in them. I pass
        `--strip-comments` for that.
      zh: 脱敏不必处理注释和注释里的内容，那个我会用 `--strip-comments`。
    questions:
      - Should mask_literals imply strip_comments?
      - Do I mask values that are inside comments?
      - Comments stay unless you also pass --strip-comments. Is that right?
      - 不带 --strip-comments 时注释保留，对吗？
      - mask_literals 要自动带上 strip_comments 吗？
      - 注释里面的值要脱敏吗？
    cues: [imply, implies, inside comments, 自动带上, 注释里面]
  - superseded_in: 2
    answer:
      en: Placeholders that are already there, such as `?`, `%s` or `:name`, stay as they are.
      zh: 原本就有的占位符，比如 `?`、`%s`、`:name`，保持原样。
    questions:
      - What about placeholders that are already in the query?
      - Should %s, :name or $1 be turned into question marks?
      - 查询里原有的占位符怎么办？
      - "%s、:name、$1 要换成问号吗？"
    cues: [placeholders that, existing placeholder, "%s", ":name", 原有的占位符]
  - round: 2
    answer:
      en: "`%s`, `:name` and `?` hardly occur in our logs. Leave them as they are."
      zh: "`%s`、`:name` 和 `?` 在我们的日志里很少见，保持原样就行。"
    questions:
      - Do %s and :name stay as they are?
      - What about a literal question mark or a named parameter in the input?
      - "%s 和 :name 保持原样吗？"
      - 输入里的问号和命名参数怎么办？
    cues: ["%s", ":name", named param, 命名参数]
  - superseded_in: 2
    answer:
      en: Each value in a list gets a question mark of its own.
      zh: 列表里的每个值各用一个问号。
    questions:
      - Should an IN list be collapsed, or each item masked?
      - What about the rows of a VALUES list?
      - IN 列表要折叠，还是逐项脱敏？
      - VALUES 里的多行怎么处理？
    cues: [in list, collaps, 折叠, 列表]
  - answer:
      en: >-
        Masking is off unless I ask for it, and it should work together with the other formatting
        options. Spacing, the help text and how you build it are up to you.
      zh: 脱敏默认关闭，要能和其他格式化选项一起用。空格、帮助文字和实现方式都由你决定。
    questions:
      - Should masking work together with reindent, truncate_strings and the output formats?
      - Is the option off by default?
      - Should it be a token filter or a statement filter?
      - Do you want the docs and the man page updated?
      - 脱敏要能和 reindent、truncate_strings 一起用吗？
      - 这个选项默认关闭吗？
      - 应该做成 token 过滤器还是语句过滤器？
    cues: [reindent, other options, man page, 其他选项, 默认关闭]
  - topic: invalid_input
    answer:
      en: >-
        I only pass whole statements. A bad value for the option should be treated as it is for the
        other options.
      zh: 我只会传入完整的语句。选项的值不合法时，和其他选项一样处理。
    questions:
      - What if a log line is cut off in the middle of a string?
      - What if mask_literals is not True or False?
      - 日志在字符串中间被截断了怎么办？
      - mask_literals 传了不合法的值怎么办？
    cues: [unterminated, cut off, truncated log, mask_literals is not, 截断, 未闭合]
  - round: 2
    answer:
      en: >-
        Any `IN` or `NOT IN` list that holds only values is folded, even with one item, and it uses
        up no number. If it holds a column or a subquery, mask its values one by one. `VALUES` rows
        are not folded. Lists of tuples, of NULLs or of parameters are up to you.
      zh: 只含值的 `IN` 或 `NOT IN` 列表都要折叠，只有一项也一样，折叠后不占编号。里面有列名或子查询的，就把值逐个脱敏。`VALUES` 的行不折叠。由元组、NULL 或参数组成的列表由你决定。
    questions:
      - Is an IN list with a single item collapsed too?
      - Does a collapsed list use up a number?
      - What if the IN list mixes columns and values, or is a subquery?
      - Does NOT IN get the three dots as well?
      - Should VALUES rows or lists of tuples be collapsed?
      - Lists with a column, an expression or a subquery keep their shape.
      - What about IN lists that contain NULL, lists of bind parameters, and lists of rows?
      - 含 NULL 的列表、全是绑定参数的列表怎么处理？
      - 只有一项的 IN 列表也折叠吗？
      - 折叠后的列表占用编号吗？
      - IN 列表里混有列名，或者是子查询，怎么办？
      - NOT IN 也折叠吗？
      - VALUES 的多行或元组列表要折叠吗？
    cues: [in list, in-list, not in, collaps, fold, subquer, tuple, 折叠, 列表, 子查询, 元组]
  - round: 3
    answer:
      en: >-
        The script is valid, and I won't have our scripts rewritten to suit the library. Each piece
        should come back as it was written. I have only noticed it with this one, in
        `sqlparse.split`. If the same fault is anywhere else in the library, mend it there too.
      zh: 这个脚本是合法的，我不想为了迁就库去改脚本。切出来的每一段都应该保持原文。我只在这个脚本上、用 `sqlparse.split` 时注意到过。如果库里别处也有同样的毛病，请一并修好。
    questions:
      - May I just correct the script?
      - Should split return the text unchanged?
      - Have you seen it with other scripts, or in other functions?
      - Should I fix the same fault in parse and format, or only in the splitter?
      - parse 和 format 里同样的毛病也要修吗，还是只修切分？
      - 可以直接改脚本吗？
      - split 返回的文本要保持原样吗？
      - 别的脚本或别的函数也出现过吗？
    cues: [restock, the script, other scripts, 脚本]
  - topic: dependencies
    answer:
      en: No new dependencies, please.
      zh: 请不要引入新的依赖。
  - answer:
      en: >-
        On all our servers a quote in a string is doubled or has a backslash before it. None of our
        strings ends in a backslash.
      zh: 在我们所有的服务器上，字符串里的引号要么写两遍，要么前面加反斜杠。我们没有以反斜杠结尾的字符串。
    questions:
      - How do I treat a backslash or an escaped quote in a string?
      - Do all your servers treat backslashes the same way?
      - Can a string in your logs end in a backslash?
      - 字符串里的反斜杠和转义引号怎么处理？
      - 你们的服务器对反斜杠的处理都一样吗？
    cues: [backslash, escape, 转义, 反斜杠]
  - answer:
      en: >-
        Our logs have only `--` and `/* */` comments, never one inside another, and no `#`
        operators. What becomes of other kinds is up to you.
      zh: 我们的日志里只有 `--` 和 `/* */` 两种注释，没有嵌套的，也没有 `#` 运算符。其他写法怎么处理由你决定。
    questions:
      - Do your logs contain MySQL comments that start with a hash?
      - Do nested block comments occur in the logs?
      - "Do your queries use PostgreSQL's # operators?"
      - 日志里有以井号开头的 MySQL 注释吗？
      - 日志里会出现嵌套的块注释吗？
    cues: [hash, nested, 井号, 嵌套]
