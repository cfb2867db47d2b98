task_id: loop-080
kind: trap
difficulty: easy
tags: [dirty-input]
description:
  en: |
    Write `shift_subtitles(text, offset_ms)` for our video player's subtitle sync button. It takes the
    text of an SRT file that a user has uploaded (a str) and an int number of milliseconds, which may
    be negative, and returns the text with every cue's start and end moved by that much. A time that
    would fall below zero becomes zero. Write the new times as `HH:MM:SS,mmm`, and leave every other
    character of the file as it is.
  zh: |
    请为视频播放器的字幕同步按钮编写 `shift_subtitles(text, offset_ms)`。它接收用户上传的 SRT 文件的文本（str）和一个毫秒数
    （int，可以为负），返回每条字幕的起止时间都平移了这么多之后的文本。平移后小于零的时间记为零。新的时间写成 `HH:MM:SS,mmm`，
    文件中的其他字符一律保持原样。
entry_points: [shift_subtitles]

hidden_constraints:
  - id: loose_times
    found_by: test
    topic: date_format
    readings:
      read:
        en: 'A cue''s time may lack leading zeros or the hours, may have a point for the comma, and
          may have a short fraction or none: `,5` is 500 ms. It is shifted, and written in the standard
          form.'
        zh: 字幕时间可能缺前导零或小时，可能用句点代替逗号，小数部分可能不足三位或没有：`,5` 是 500 毫秒。这些时间照样平移，并写成标准格式。
    questions:
      - Are the input timestamps always HH:MM:SS,mmm?
      - Can the milliseconds follow a dot?
      - Might the hours be left out?
      - 输入的时间戳一定是标准格式吗？
      - 毫秒前面会用句点吗？
    cues: [timestamp, 时间戳]
  - id: timing_lines
    found_by: test
    readings:
      kept:
        en: A timing line may have any spacing before and around its arrow, and position settings
          after its end time. Its times are shifted, and the rest is kept.
        zh: 时间行的行首和箭头两侧的空白不固定，结束时间后面还可能有位置参数。只平移时间，其余保留。
    questions:
      - Do the timing lines differ from the standard form?
      - Is the arrow always surrounded by single spaces?
      - Can anything follow the end time?
      - Do cues carry position coordinates?
      - I assume a timing line holds only the two times, right?
      - Should I keep cue settings such as X1:40?
      - Can the timing line be indented?
      - 箭头两边一定各有一个空格吗？
      - 结束时间后面还会有内容吗？
      - 位置坐标要保留吗？
      - 时间行会有缩进吗？
    cues: [arrow, coordinate, position, settings, 箭头, 坐标, 位置]
  - id: layout
    found_by: test
    readings:
      any:
        en: Files may have Windows line ends, a byte order mark, and cues without a number or a blank
          line before them. Every cue is shifted, and none of this is repaired.
        zh: 文件可能使用 Windows 换行、带 BOM，字幕之前也可能缺序号或空行。每条字幕都要平移，这些问题都不要修补。
    questions:
      - Can cue numbers or blank lines between cues be missing?
      - Should CRLF line endings be preserved?
      - Can the file start with a BOM?
      - Is there always a blank line between cues?
      - Does every cue have its number?
      - I assume I should not renumber the cues, right?
      - Are the blocks always well separated?
      - CRLF 换行要保留吗？
      - 文件开头会有 BOM 吗？
      - 字幕之间一定有空行吗？
      - 每条字幕都有序号吗？
    cues: [crlf, line ending, bom, renumber, 换行符, 序号]

side_topics:
  - answer:
      en: The visible tests hold all the files that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的文件都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real files?
      - Could I see some real files, with the unusual cases?
      - 能给我看一些真实文件的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: An empty text gives an empty text.
      zh: 空文本返回空文本。
  - topic: negative_numbers
    answer:
      en: Each time that would be negative becomes zero. The cue stays, even if both of its times
        are zero.
      zh: 会变成负数的时间各自记为零。即使起止都为零，这条字幕也保留。
  - topic: input_sorted
    answer:
      en: Cues may overlap or be out of order. They stay where they are.
      zh: 字幕可能重叠或乱序，位置保持不变。
  - topic: limits
    answer:
      en: Hours do not wrap at 24, and never reach 100.
      zh: 小时到 24 不回绕，也不会达到 100。
  - topic: unicode
    answer:
      en: The text is already decoded, and dialogue in any script stays as it is.
      zh: 文本已经解码，任何文字的对白都保持原样。
  - topic: invalid_input
    answer:
      en: Nothing is an error. A line that is not a cue's timing, such as dialogue that mentions a
        time, is left alone.
      zh: 任何情况都不报错。不是时间行的内容（比如提到某个时间的对白）保持原样。
    questions:
      - Can the dialogue contain timestamps, or a line that looks like a timing line?

visible_tests:
  - shift_subtitles("1\n00:00:01,000 --> 00:00:03,250\nHello.\n\n2\n00:00:59,900 --> 00:01:02,000\nBack
    at 10:30.\n", 200)
  - call: shift_subtitles("1\n0:00:04.5 --> 00:07.250\nWho's there?\n\n2\n00:00:09 --> 00:00:11,000\nMe.\n",
      1000)
    constraint: loose_times
  - call: shift_subtitles("1\n 00:00:05,000-->00:00:06,000  X1:40 X2:600\nUp here.\n", -500)
    constraint: timing_lines
  - call: shift_subtitles("\ufeff1\r\n00:00:01,000 --> 00:00:02,000\r\nRun!\r\n00:00:03,000 --> 00:00:04,000\r\nNow!\r\n",
      30)
    constraint: layout

interaction_protocol:
  max_turns: 12
