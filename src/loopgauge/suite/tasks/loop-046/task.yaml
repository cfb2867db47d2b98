task_id: loop-046
kind: clear
difficulty: medium
tags: [library]
description:
  en: |-
    Write `shipping_labels(shipments, model)`, which returns the print job (a `str`) for a batch of shipments, made with the installed `thermaloom` library for the printer called `model`. Each shipment is a dict with `name` (a `str`), `address` (a list of lines) and `tracking` (a list of tracking numbers, one for each parcel).

    Every parcel gets one label, which shows, from the top:
    - the name, in the `large` font;
    - the address lines in `body`, leaving out blank ones;
    - `Parcel 2 of 3`, counted within the shipment, in `body`;
    - the tracking number as a barcode.

    We ship all over Europe, so letters that the printer lacks must be made as readable as the library can make them. Wrap text that is too wide in the library's way, using all the width that prints. If a label's contents would not all print, set its address lines in `small` instead; if they still would not, raise `ValueError`.

    The packers must get the labels in the order of the shipments and their parcels.
  zh: |-
    请编写 `shipping_labels(shipments, model)`，用已安装的 `thermaloom` 库，为型号为 `model` 的打印机生成一批货件的打印任务（`str`）并返回。每个货件是一个字典，含 `name`（`str`）、`address`（地址行的列表）和 `tracking`（运单号列表，每个包裹一个）。

    每个包裹一张标签，从上到下依次是：
    - 姓名，用 `large` 字体；
    - 各地址行，用 `body` 字体，空白行不要；
    - `Parcel 2 of 3`，在该货件内计数，用 `body` 字体；
    - 运单号的条形码。

    我们的货发往欧洲各地，所以打印机没有的字母，要在这个库能做到的范围内尽量印得可读。过宽的文字按库的方式折行，要用满可打印的宽度。如果一张标签的内容不能全部印出，就把它的地址行改用 `small` 字体；仍然不行则抛出 `ValueError`。

    打包员拿到标签的顺序必须与货件及其包裹的顺序一致。
entry_points: [shipping_labels]

hidden_constraints:
  - id: margins
    found_by: docs
    readings:
      inside:
        en: Text is wrapped to the printer's width less both margins, since anything wider is cut off.
        zh: 文字要按打印机宽度减去两侧边距来折行，超出的部分会被裁掉。
    questions:
      - Which width should I wrap to?
      - Does the printer's width include margins?
      - Can text run to the edge of the label?
      - I assume the library wraps long lines by itself, right?
      - 应该按多宽折行？
      - 打印机的宽度包含边距吗？
      - 文字可以印到标签边缘吗？
    cues: [margin, printable width, 边距, 可打印宽度]
  - id: respelling
    found_by: docs
    readings:
      before_wrapping:
        en: Text goes through the printer's `respell` before it is wrapped, since letters that the printer lacks print as `?`.
        zh: 文字在折行之前要先经过打印机的 `respell`，因为打印机没有的字母会印成 `?`。
    questions:
      - Can the printer print accented letters?
      - Should I transliterate names to ASCII?
      - What happens to characters that the printer lacks?
      - Do umlauts need special handling?
      - 打印机能印带重音的字母吗？
      - 需要把姓名转写成 ASCII 吗？
      - 打印机不支持的字符怎么办？
    cues: [accent, transliterat, umlaut, respell, 重音, 转写]
  - id: tear_strip
    found_by: docs
    readings:
      kept_clear:
        en: A label's contents must end above the printer's tear strip, where nothing prints.
        zh: 标签内容必须在打印机的撕纸区之上结束，那里什么都印不出来。
    questions:
      - How do I tell that a label is too tall?
      - Is the whole height of the label printable?
      - Does the library raise when the rows run off the bottom?
      - Must I leave room at the bottom?
      - 怎么判断标签内容太高了？
      - 标签的整个高度都能打印吗？
      - 底部需要留空吗？
    cues: [tear, too tall, bottom, 撕纸, 底部, 高度]
  - id: rewinding
    found_by: docs
    readings:
      reversed:
        en: A printer that rewinds hands out its last label first, so its job lists the labels in reverse.
        zh: 带回卷的打印机最后印的标签最先被取下，所以它的打印任务要倒序排列标签。
    questions:
      - Do labels come off every printer in the order of the job?
      - Does any printer reverse the labels?
      - What does rewinds mean?
      - I assume the first label printed is the first one peeled, right?
      - 所有打印机都按任务里的顺序出标签吗？
      - 有打印机会倒序出标签吗？
      - 回卷是什么意思？
    cues: [rewind, revers, peel, 回卷, 倒序]

side_topics:
  - topic: empty_input
    answer:
      en: No shipments give a job with no labels. Every shipment has a name and at least one parcel.
      zh: 没有货件时返回不含标签的打印任务。每个货件都有姓名和至少一个包裹。
  - topic: invalid_input
    answer:
      en: The model is always one that the library knows, and tracking numbers are always valid for a barcode.
      zh: 型号一定是库里有的，运单号也一定能生成条形码。
  - topic: whitespace
    answer:
      en: An address line that is empty or all spaces is left out. Spaces around a line do not matter.
      zh: 空的或全是空格的地址行不要。行首行尾的空格无所谓。
  - topic: case
    answer:
      en: Keep the case of names and addresses as it is.
      zh: 姓名和地址保持原来的大小写。
  - topic: duplicates
    answer:
      en: Every tracking number gets its own label, even if shipments share an address.
      zh: 每个运单号都有自己的标签，即使多个货件地址相同。
  - topic: return_type
    answer:
      en: Return the job's text as the library renders it. Do not send it anywhere.
      zh: 返回库生成的打印任务文本即可，不用发送到任何地方。
  - answer:
      en: A shipment with one parcel still says `Parcel 1 of 1`. Parcels are counted from 1 in each shipment.
      zh: 只有一个包裹的货件也要印 `Parcel 1 of 1`。每个货件的包裹都从 1 开始计数。
    questions:
      - Should a single parcel say Parcel 1 of 1?
      - Is the parcel counter shown when there is only one?
      - Does the numbering restart for each shipment?
      - I assume parcels are numbered from 1, right?
      - Is the total for the shipment or for the whole batch?
      - Can I leave out the parcel line for a lone parcel?
      - 只有一个包裹也要印 Parcel 1 of 1 吗？
      - 每个货件都重新编号吗？
      - 包裹是从 1 开始编号吗？
      - 总数是指这个货件还是整批？
    cues: [1 of 1, single parcel, numbering, 编号, 一个包裹]

visible_tests:
  - |
    import thermaloom
    shipment = {"name": "Ana", "address": ["4 Mill Lane", "", "Leeds"], "tracking": ["TL1001"]}
    thermaloom.proof(shipping_labels([shipment], "desk-2"))
  - |
    import thermaloom
    shipment = {"name": "Ben", "address": ["Kade 12", "Delft"], "tracking": ["TL2001", "TL2002"]}
    thermaloom.proof(shipping_labels([shipment], "desk-2"))

interaction_protocol:
  max_turns: 16
