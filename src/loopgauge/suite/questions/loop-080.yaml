constraints:
  loose_times:
  - 'How can the timestamps themselves be written: a dot instead of the comma, missing hours, fewer millisecond digits?'
  - Can a time lack the hours?
  - I'll accept only the strict time format.
  - 毫秒前会用点号吗？
  - 时间位数不全怎么办？
  timing_lines:
  - Can there be coordinates after the end time?
  - I'll expect one space each side of the arrow.
  - 箭头两边的空格固定吗？
  - 时间行后面的位置参数要保留吗？
  layout:
  - Can the subtitle text itself contain times or something that looks like a timing line, and can cue numbers or blank lines between cues be missing?
  - What line endings, byte order marks, missing cue numbers or missing blank lines can files have?
  - Might files have CRLF or a BOM?
  - I'll split cues at blank lines.
  - 字幕会缺序号吗？
  - 换行符要保持原样吗？
silent: []
