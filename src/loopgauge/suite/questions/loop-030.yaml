constraints:
  speed:
  - 记录大概有多少条？
  - 两两比较会不会太慢？
  email_case:
  - Should e-mails be normalised before comparing (case, surrounding spaces, anything else)?
  - 邮箱大小写不同算同一个吗？
  phone_format:
  - Should phone numbers be normalised before comparing (spaces, dashes, country code)?
  - 电话号码格式不统一，带空格横线怎么比？
silent: []
stated:
  email_case:
    readings:
      folded:
      - Emails match case-insensitively.
      - 邮箱忽略大小写。
    mistaken:
    - Emails are case-sensitive.
    - 邮箱区分大小写。
  phone_format:
    readings:
      digits:
      - I strip non-digits from phone numbers.
      - 电话去掉非数字字符再比。
    mistaken:
    - Phone numbers are compared as exact strings.
    - 电话按原样精确比较。
