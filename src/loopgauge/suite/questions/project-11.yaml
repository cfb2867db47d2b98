constraints:
  leading_zeros:
    - Codes are ints on our side and strings in the CSV. Match them numerically?
    - Keys are compared by their string form.
    - 编码一边是数字一边是字符串，要当成相同的吗？
  numbers_as_text:
    - Incoming strings are cast to the type of the existing cell.
    - Costs from a CSV are text. Parse them into numbers?
    - 成本列的字符串要不要解析成数字？
  blank_cells:
    - Blank values never overwrite existing data.
    - If their cell is empty and ours is filled, which wins?
    - 对方的格子是空的，要覆盖吗？
  computed_columns:
    - The derived price column is refreshed whenever the cost is updated.
    - Some prices aren't twice the cost. Preserve those?
    - 成本更新后 price 列要重算吗？
  extra_columns:
    - Columns that the stock doesn't have are ignored.
    - Their file has more columns than ours. Bring those in?
    - 对方多了一列条形码，要加进来吗？
  listed_twice:
    - For duplicate codes the last row wins.
    - 1001 appears two times in the bulb list. Which one do I use?
    - 同一编码有多行时取哪一行？
  through_filter:
    - Filtered datasets are documented never to alter their source, but this request needs update
      to write back. Which do you want?
    - filter() gives a copy, so an update on it would not affect stock. Should I change that?
    - 筛选结果按规定是副本，但你要它同步到原表，这两点矛盾。
  empty_section:
    - A separator whose section becomes empty is kept.
    - Should an orphaned heading be removed along with its rows?
    - 分组被删空以后分隔行还留着吗？
  new_at_the_top:
    - The list opens with a new code, so there's no previous row to follow. Where should it land?
    - 货单第一条就是新货，插在什么位置？
silent:
  - Should update work on a Databook too?
  - Do you want a dry run that only reports?
  - How many rows does the stock have?
  - Should the method be called merge instead?
  - Should the changes be logged to a file?
  - Do you need an undo?
  - Should I add an entry to HISTORY.md?
  - Do the growers quote in other currencies?
  - Does the cost include VAT?
  - Should it accept a file name?
  - Do you want a command line for this?
  - Which Python version does the office run?
  - Should the title of the Dataset change?
  - Does it need to be thread-safe?
  - Should I add type hints?
  - Is pandas available?
  - Do you want a warning if a cost rises sharply?
  - Should the report be printable as a table?
  - How often do the lists arrive?
  - Databook 也需要支持更新吗？
  - 需要只出报告不实际修改的演练模式吗？
  - 库存表大概有多少行？
  - 要把改动记到日志里吗？
  - 需要撤销功能吗？
  - 成本含税吗？
  - 需要命令行工具吗？
  - 可以用 pandas 吗？
  - 要加类型注解吗？
