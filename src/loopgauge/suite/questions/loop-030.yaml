constraints:
  speed:
  - 记录大概有多少条？
  - 两两比较会不会太慢？
  - Is comparing every pair acceptable?
  - How large can one account get?
  - 两两比较可以吗？
  - 对性能有什么要求？
  email_case:
  - Should e-mails be normalised before comparing (case, surrounding spaces, anything else)?
  - 邮箱大小写不同算同一个吗？
  - Is Ann@x.com the same as ann@x.com?
  - I'll compare e-mails exactly.
  - 邮箱区分大小写吗？
  - 邮箱里的点和加号要处理吗？
  phone_format:
  - Should phone numbers be normalised before comparing (spaces, dashes, country code)?
  - 电话号码格式不统一，带空格横线怎么比？
  - Is 555-0101 the same as 555 0101?
  - I'll compare numbers as typed.
  - 电话里的空格和横线要忽略吗？
  - 会带国家区号吗？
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
