task_id: loop-050
kind: clear
difficulty: easy
description:
  en: Write `mask_account(number)`, which masks an account number (a `str`) for display. Its symbols are ASCII letters and digits. Spaces, hyphens, dots and slashes stay exactly where they are. Replace each symbol with `*`, except the last four; with fewer than eight symbols, show only the last half, rounded down. If there are at least 15 symbols and the first two are letters, show those too. Raise `ValueError` for any other character, or if there are no symbols.
  zh: 请编写 `mask_account(number)`，把账号（`str`）打码后用于显示。账号的有效字符是 ASCII 字母和数字；空格、连字符、点和斜杠保持原位不动。除最后四个有效字符外，其余每个都替换成 `*`；有效字符不足八个时，只显示末尾的一半（向下取整）。如果有效字符至少有 15 个，且前两个都是字母，这两个也要显示。出现任何其他字符，或者没有有效字符时，抛出 `ValueError`。
entry_points: [mask_account]

side_topics:
  - topic: separators
    answer:
      en: Spaces, hyphens, dots and slashes are kept in place and are not counted. No grouping is added.
      zh: 空格、连字符、点和斜杠保留在原位，不计入个数，也不额外添加分组。
  - topic: whitespace
    answer:
      en: Spaces are kept, leading and trailing ones too. A tab or a newline raises ValueError.
      zh: 空格一律保留，包括首尾的空格。制表符或换行符会抛出 ValueError。
  - topic: case
    answer:
      en: Letters may be in either case, and those that are shown keep their case.
      zh: 字母大小写都可以，显示出来的字母保持原来的大小写。
  - topic: unicode
    answer:
      en: Only ASCII letters and digits are symbols. Accented letters and full-width digits raise ValueError.
      zh: 只有 ASCII 字母和数字才是有效字符。带重音的字母和全角数字会抛出 ValueError。
  - topic: empty_input
    answer:
      en: An empty string, or one with only separators, raises ValueError.
      zh: 空字符串或只含分隔符的字符串会抛出 ValueError。
  - topic: invalid_input
    answer:
      en: Any other character raises ValueError, `*` included. The argument is always a str.
      zh: 任何其他字符（包括 `*`）都会抛出 ValueError。参数总是 str。
  - answer:
      en: 'Do not verify check digits or country codes: the number is only being displayed.'
      zh: 不用校验校验位或国家代码，这里只是用于显示。
    questions:
      - Should I validate the IBAN checksum?
      - Do I need a Luhn check?
      - Must the first two letters be a real country code?
      - I assume check digits are not verified, right?
      - Should the length be checked against the country?
      - Do I have to confirm that it is a real account number?
      - 需要验证 IBAN 的校验位吗？
      - 要做 Luhn 校验吗？
      - 前两个字母必须是真实的国家代码吗？
      - 需要确认账号真实有效吗？
    cues: [checksum, luhn, check digit, country code, 校验位, 国家代码]

visible_tests:
  - mask_account("4000 1234 5678 9010")
  - mask_account("XK05 1212 0123 4567 89")
  - mask_account("12-34-56")

interaction_protocol:
  max_turns: 12
