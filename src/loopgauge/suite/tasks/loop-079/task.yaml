task_id: loop-079
kind: trap
difficulty: medium
tags: [dirty-input]
description:
  en: |
    We are moving twenty years of drinking-water test results into a database. The result column was
    free text, filled in by many technicians, with entries such as `12.5 ug/L`, `0.3 mg/L` or
    `<0.5 ug/L`. Write `read_result(entry, detection_limit)`, which takes one entry (a str) and the
    test method's detection limit (a float, in micrograms per litre).

    Return a tuple `(relation, value)`: the relation is `"="`, `"<"` or `">"`, and the value is a float
    in micrograms per litre, not rounded. When nothing was detected, the result is less than the limit
    that the technician wrote down or, failing that, less than `detection_limit`. Return `None` for an
    entry that reports no result.
  zh: |
    我们要把二十年的饮用水检测结果迁入数据库。结果一栏原来是自由文本，由许多技术员填写，内容如 `12.5 ug/L`、`0.3 mg/L`、`<0.5 ug/L`。
    请编写 `read_result(entry, detection_limit)`，接收一条记录（str）和该检测方法的检出限（float，单位为微克每升）。

    返回元组 `(relation, value)`：relation 是 `"="`、`"<"` 或 `">"`，value 是以微克每升为单位的 float，不舍入。未检出时，结果是小于技术员写下的限值；
    没写的话就是小于 `detection_limit`。没有报告结果的记录返回 `None`。
entry_points: [read_result]

hidden_constraints:
  - id: units
    found_by: test
    topic: units
    readings:
      any_spelling:
        en: A unit is ng, ug, mg or g per L or mL, in any letter case and spacing, with micro written
          u, µ, μ or mc. Besides, ppm is mg/L and ppb is ug/L.
        zh: 单位是 ng、ug、mg 或 g 每 L 或每 mL，大小写和空格不限，“微”可写成 u、µ、μ 或 mc。另外 ppm 即 mg/L，ppb 即 ug/L。
    questions:
      - Which units can occur?
      - Do I need to handle ppm and ppb?
      - Can micro be written with the Greek letter?
      - 会出现哪些单位？
      - 需要处理 ppm 和 ppb 吗？
    cues: [ppm, ppb, mcg]
  - id: numbers
    found_by: test
    topic: separators
    readings:
      any_notation:
        en: A number may have a decimal comma, no leading zero, or an exponent written as 1.2e-3 or
          1.2 x 10^-3. Nobody groups thousands.
        zh: 数字可能用逗号作小数点、省略前导零，或带有 1.2e-3、1.2 x 10^-3 形式的指数。没有人使用千分位。
    questions:
      - Can numbers have a decimal comma?
      - Is scientific notation used?
      - Is 1,200 twelve hundred?
      - 数字会用逗号作小数点吗？
      - 会有科学计数法吗？
    cues: [scientific, exponent, decimal comma, 科学计数, 指数]
  - id: non_detects
    found_by: test
    readings:
      recognised:
        en: ND, not detected, BDL, below detection limit and <LOD all say that nothing was detected,
          in any letter case, with or without dots and spaces. A quantity beside them is the limit.
        zh: ND、not detected、BDL、below detection limit 和 <LOD 都表示未检出，大小写不限，有没有句点和空格都一样。旁边写的量就是限值。
    questions:
      - How do technicians write that nothing was detected?
      - Does ND mean not detected?
      - What do BDL and <LOD stand for?
      - Which non-detect spellings must I recognise?
      - I assume n.d. is a non-detect, right?
      - What if ND comes with a limit in brackets?
      - 未检出是怎么写的？
      - ND 表示未检出吗？
      - BDL 和 <LOD 是什么意思？
      - ND 后面带限值怎么办？
    cues: [non-detect, nondetect, not detected, bdl, lod, 未检出]
  - id: relations
    found_by: test
    readings:
      words_too:
        en: Less than, <= and ≤ are all "<". Greater than, more than, >= and ≥ are all ">".
        zh: less than、<= 和 ≤ 都记为 "<"；greater than、more than、>= 和 ≥ 都记为 ">"。
    questions:
      - How should <= be reported?
      - Can the relation be spelt out in words?
      - Does less than 5 count as <?
      - Is ≥ the same as >?
      - I assume only < and > occur as signs, right?
      - Which comparison operators appear?
      - <= 怎么处理？
      - 比较关系会用文字写吗？
      - ≥ 等同于 > 吗？
      - 会出现哪些比较符号？
    cues: [less than, greater than, operator, ≤, ≥, 比较符]
  - id: remarks
    found_by: test
    readings:
      ignored:
        en: Remarks may stand before or after the result, with numbers of their own, and an uncertainty
          may follow the value after ± or +/-. Both are ignored. An entry that is only a remark has
          no result.
        zh: 结果前后可能有备注，备注里也可能有数字；数值后面还可能用 ± 或 +/- 写出不确定度。这些都忽略。只有备注的记录没有结果。
    questions:
      - Which entries report no result, and what should happen to an entry that cannot be understood?
      - Can entries contain comments?
      - What about an uncertainty such as 12 ± 2?
      - Is the first number always the result?
      - Might there be notes like rerun or a bottle number?
      - I assume the entry holds nothing but the result, right?
      - Should extra text be ignored?
      - 记录里会有备注吗？
      - 12 ± 2 这样的不确定度怎么办？
      - 第一个数字一定是结果吗？
      - 多余的文字要忽略吗？
    cues: [remark, comment, uncertaint, notes, ±, 备注, 不确定度]

side_topics:
  - answer:
      en: The visible tests hold all the entries that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的记录都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real entries?
      - Could I see some real entries, with the unusual cases?
      - 能给我看一些真实记录的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: An empty or blank entry has no result, and gives None.
      zh: 空白记录没有结果，返回 None。
  - topic: invalid_input
    answer:
      en: Nothing raises an error. An entry with no result in it gives None.
      zh: 任何情况都不抛异常，没有结果的记录返回 None。
  - topic: rounding
    answer:
      en: Do not round. Ordinary floating-point error is fine.
      zh: 不要舍入，普通的浮点误差没有关系。
  - topic: negative_numbers
    answer:
      en: No result is zero or negative.
      zh: 结果不会是零或负数。
  - topic: missing_values
    answer:
      en: Every measured value has its unit, and the detection limit is always given.
      zh: 每个测量值都带单位，检出限也总会传入。
    questions:
      - What if a number has no unit?
      - 数字没有单位怎么办？
    cues: [no unit, without a unit, 没有单位]
  - answer:
      en: A measured value is reported as written, even if it is below the method's limit. An entry
        never holds a range or two results.
      zh: 测得的数值照写，即使低于方法检出限也一样。一条记录里不会有范围或两个结果。
    questions:
      - What if the measured value is lower than detection_limit?
      - Should small values be censored?
      - Can an entry give a range like 3-5?
      - Could there be two results in one entry?
      - I assume I never compare the value with the limit, right?
      - Do I average replicates?
      - 测量值低于检出限怎么办？
      - 会出现 3-5 这样的范围吗？
      - 一条记录里会有两个结果吗？
      - 平行样要取平均吗？
    cues: [range, censor, replicate, 范围, 两个结果]

visible_tests:
  - '[read_result(entry, 0.1) for entry in [''12.5 ug/L'', ''0.3 mg/L'', ''<0.5 ug/L'', ''>2 mg/L'',
    '''']]'
  - call: '[read_result(entry, 0.1) for entry in [''4µg/l'', ''4 μg / L'', ''7 mcg/L'', ''0.2 PPM'',
      ''3 ng/mL'']]'
    constraint: units
  - call: '[read_result(entry, 0.1) for entry in [''0,125 mg/L'', ''.5 ug/L'', ''1.2E-3 mg/L'', ''4
      x 10^2 ug/L'']]'
    constraint: numbers
  - call: '[read_result(entry, 0.1) for entry in [''n.d.'', ''Not detected'', ''BDL'', ''<LOD'', ''ND
      (0.002 mg/L)'']]'
    constraint: non_detects
  - call: '[read_result(entry, 0.1) for entry in [''less than 5 ug/L'', ''≥ 80 ug/L'', ''<=1 ug/L'']]'
    constraint: relations
  - call: '[read_result(entry, 0.1) for entry in [''bottle 3: 12 ug/L (2nd run)'', ''9.5 ± 0.4 ug/L'',
      ''sample 14 lost'']]'
    constraint: remarks

interaction_protocol:
  max_turns: 12
