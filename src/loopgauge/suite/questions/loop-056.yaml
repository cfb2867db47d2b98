constraints:
  wording:
  - 'Which answers count as a clear yes or no: any letter case, "Yes!", "y", "yep", "nope", "no thanks", "yes please"?'
  - How are hedged answers counted, such as "yes?", "yes, maybe", "yes/no", "no idea" or "not sure"?
  - What about a yes or no followed by a comment, such as "yes, arriving at 7" or "no, sorry, away until the 12th" or "yes, no nuts please"?
  - Does "Yep!" count as coming?
  - I'll accept only yes and no.
  - 写 maybe 的怎么算？
  - 回答的大小写和标点有影响吗？
  guests:
  - 'How else do people write guests: "yes + 2", "yes plus one", "yes (+1)", "yes, with my wife", or "+1" alone?'
  - Does "plus two" count?
  - I'll take any number in the cell as guests.
  - 带人的写法有哪些？
  - 不来的人写了 +1 算吗？
  quoted_cells:
  - Can a cell contain line breaks, so that it is pasted in quotes? And do blank cells at the end of the column count as invitees?
  - Can a cell contain line breaks, so that it is pasted in quotes?
  - Can one cell span several lines?
  - I'll treat each line as one invitee.
  - 单元格里会有换行吗？
  - 带引号的内容怎么处理？
  heading:
  - Does the pasted column include a header cell at the top, or empty cells after the last invitee?
  - Is the title row pasted too?
  - I'll always skip the first line.
  - 第一行是表头吗？
  - 标题行算一个人吗？
silent: []
