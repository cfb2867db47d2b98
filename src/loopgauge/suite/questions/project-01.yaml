constraints:
  double_quotes:
    - Double-quoted tokens are treated as identifiers and kept.
    - MySQL allows "text" as a string, so leaving it could leak data. Mask it or keep it?
    - How do I tell a quoted column name from a double-quoted string?
    - 双引号的内容按标识符处理，不脱敏。
    - MySQL 里双引号也能表示字符串，保留可能泄露数据，怎么办？
  truth_values:
    - TRUE, FALSE and NULL are left as they are.
    - Mask true/false/null?
    - Should IS NULL and = NULL be treated alike?
    - TRUE、FALSE、NULL 保持不变。
    - 布尔值要不要替换？
  function_bodies:
    - A dollar-quoted block is masked as a single literal.
    - Should I recurse into PL/pgSQL bodies?
    - $$...$$ can be a string or a function's code. Which do you want hidden?
    - 美元引用的块整体当成一个字面量。
    - 要递归处理 PL/pgSQL 函数体吗？
  positions:
    - ORDER BY 1 keeps its number.
    - Keep ordinals in GROUP BY / ORDER BY?
    - ORDER BY ? would no longer say which column is meant. Is that acceptable?
    - ORDER BY 1 里的数字保留。
    - GROUP BY 后面的数字要不要替换？
  hints:
    - Do optimizer hints count as comments?
    - Hints are deliberately preserved today. Should that change?
    - 优化器提示算注释吗？
    - 现在 hint 是特意保留的，要改吗？
  own_placeholders:
    - Existing $n parameters are kept, and new ones continue after the maximum.
    - PostgreSQL logs can already contain $1, $2. What then?
    - How should generated numbers interact with the query's own parameters?
    - 原有的 $n 保留，新编号接在最大的后面。
    - PostgreSQL 日志里可能已经有 $1、$2，怎么处理？
  numbering:
    - Numbering restarts with every statement.
    - Per statement or per file?
    - Does the counter carry over to the next query?
    - 每条语句单独编号。
    - 编号是按语句算还是按文件算？
  repeats:
    - Which numbers do you want for src = 'A' OR dst = 'A'?
    - "What counts as equal values: 40, '40' and 40.0?"
    - slow.sql has the same customer id in two places. One parameter or two?
    - slow.sql 里同一个客户编号出现在两处，用一个参数还是两个？
    - Each occurrence gets its own number.
    - "Same literal twice: $1 and $1, or $1 and $2?"
    - Should identical values map to one parameter?
    - 每次出现各用一个编号。
    - 一样的值要映射到同一个参数吗？
silent:
  - Should the flag have a short form?
  - Do you want a changelog entry?
  - Should I bump the version?
  - Which Python versions must it run on?
  - How big are the log files?
  - Should the command report how many values it masked?
  - Do you need to get the original values back afterwards?
  - Should the placeholder character be configurable?
  - Does the log have timestamps or header lines between the queries?
  - Should table names be anonymised?
  - Do you want a separate sqlparse.mask function as well?
  - Should the pre-commit hook get the option?
  - How do you send the files to the firm?
  - What encoding are the logs in?
  - Should I add a benchmark?
  - Where should the new tests go?
  - Should the output be written to a new file?
  - Which version of the server do you run?
  - Can the logs be compressed?
  - Should the filter class be exported?
  - 需要给这个参数加短选项吗？
  - 要写变更日志吗？
  - 日志文件有多大？
  - 要统计脱敏了多少个值吗？
  - 之后需要还原原来的数据吗？
  - 表名要匿名化吗？
  - 日志是什么编码？
  - 新的测试放在哪里？
  - 需要加性能基准吗？
  - 你们的数据库是哪个版本？
