constraints:
  address_case:
  - Emails are lowercased entirely before comparing.
  - Are Ann@X.com and ann@x.com the same person?
  - 邮箱统一转成小写。
  - Should the returned email be normalised to lower case, or keep the spelling the person typed?
  - 邮箱比较时区分大小写吗？
  - Addresses that differ only in capitals are the same contact.
  - lowercase the emails or leave them?
  - 邮箱比对区分大小写吗？
  - Li@QQ.com 跟 li@qq.com 算不算同一个？
  - 我打算把邮箱整个转成小写再比较并输出，没问题吧？
  - Are Jo@Example.com and jo@example.com the same subscriber?
  - Should I lowercase the emails?
  - 邮箱区分大小写吗？
  - 用户填的是 Li@QQ.com，输出时保持原样还是统一成小写？
  - 我打算把整个邮箱转成小写再比较和返回，可以吧？
  - 比对邮箱要忽略大小写吗？名单大概有多少条？
  - 'When are two email addresses the same: should I ignore case, surrounding whitespace, plus tags or dots?'
  - Should the returned emails and names be cleaned up (trimmed, lowercased) or left as typed?
  - Are emails that differ only in case the same address, and should the returned email be lower-cased or kept as typed?
  - 只是大小写不一样的两个邮箱算同一个人吗？
  - 输出的地址要转小写吗？
  - should `Bob@Example.com` and `bob@example.com` be treated as one address?
  - 输出时邮箱统一转成小写
  - I'll treat addresses as case-insensitive and store them lower-cased.
  - '`Ann@Example.com` 和 `ann@example.com` 算重复吗？'
  surviving_contact:
  - When one address shows up under two names, which name do we keep?
  - The earliest sign-up is the one that survives.
  - For duplicates, the last entry is kept.
  - I keep the first occurrence of each address.
  - 同一个邮箱注册了多次且名字不同，保留哪一条？
  - For repeat sign-ups, do you prefer the newest name or the oldest?
  - Someone signs up twice with one email but under two different names. Which name do we use?
  - On dupes, earliest or newest entry?
  - I assume the earliest sign-up is the one to retain when there are duplicates, right?
  - Which of two duplicate records wins, and may I use pandas for this?
  - 同一邮箱登记了好几次、姓名还不一样，以哪条为准？
  - 去重时留前面的还是后面的
  - 重复的应该是后登记的覆盖先登记的，对吧？
  - Someone signed up as Rob and later as Robert with one email. Which name do we use?
  - On duplicates, earliest or latest entry?
  - I assume the earliest sign-up is the one we hold on to when an email repeats, right?
  - 1. Which record wins in a collision? 2. Should I log how many were removed?
  - 同一个邮箱登记了两个不同的名字，留哪个？
  - 去重时以先报名的为准，还是后面的覆盖前面的？
  - When an address appears several times, which contact do we keep, the first or the last?
  - When an address appears several times, which sign-up should be kept, the first or the last?
  - 邮箱重复时保留先报名的还是后报名的？
  - 重复记录的姓名不同或为空时用哪个？
  - when someone signed up under several names, do you want the earliest or the latest?
  - 重复的邮箱我会保留最早那条记录
  - Suppose a person's most recent sign-up has a blank name, but an older one has a proper name. Should I fall back to the older name?
  - 同一个人报了两次名但名字不一样，留哪个名字？
  - Where an address is repeated I'll go with the latest entry, as it's probably the most up to date.
  - For duplicates I'll keep whichever entry has the longest name.
  - 重复时不保留第一条，而是保留最后一条。
  - The first occurrence of each address is the one that stays.
  bad_addresses:
  - Malformed addresses are passed through without validation.
  - 没有 @ 的邮箱怎么处理？
  - Should I throw out entries whose email is obviously broken?
  - Since the form checks nothing, what should happen with blank or malformed addresses such as "n/a"?
  - Do you want any validation of the addresses, and if so are bad ones dropped or an error?
  - What should I do with a sign-up whose email is just "n/a" or an empty string?
  - need i check the email is real format?
  - Malformed emails should throw a ValueError, yes?
  - 有人乱填，邮箱连 @ 都没有，这种怎么处理？
  - email 是空字符串的话，跳过还是抛异常？
  - 名单大概多少条？邮箱格式要校验吗？
  - Do you want any email validation, and if it fails do I skip the row or throw?
  - What should happen to contacts with a blank or invalid email?
  - What should happen to contacts with a blank or invalid email address?
  - 邮箱是空的或者明显写错了怎么办？
  - 要校验地址格式吗？
  - what do I do with entries that plainly aren't addresses, like an empty string or something with no `@`?
  - Malformed addresses stay in, because validation wasn't part of the request.
  - 没有 `@` 的邮箱我直接跳过，不报错。
  - Invalid addresses are not dropped.
  - I'll drop anything that fails a full RFC 5322 check, such as a domain with no dot.
  - 有人把邮箱填成了 "abc"，这条要留着吗？
  - 邮箱为空的记录我会抛出异常。
silent:
- Should Gmail dots in the local part be treated as the same address?
- Should I return new dicts or the original objects?
- Can two different addresses with the same name both stay?
- Might a contact have extra keys besides name and email?
- What if the name is empty?
- Should I fix common domain typos like gmial.com?
- 结果需要按邮箱排序吗？
- 名字需要转成首字母大写吗？
- Should the output keep the original sign-up order?
- Do you want ann+news@x.com merged with ann@x.com?
- Should the name be tidied, e.g. title-cased?
- 联系人列表为空怎么办？
- If the surviving contact has a blank name, should I borrow the name from another sign-up?
- Should unsubscribed people be filtered out?
- Does the order of the returned contacts matter?
- Should I trim whitespace anyway, to be safe?
- 联系人还有别的字段吗？
- 名单大概有多少人？
- 要不要改动传入的列表？
- 名字的大小写要不要顺手规范一下，比如改成首字母大写？
- Names are not changed.
- 邮箱前后的空格我会去掉。
stated:
  address_case:
    readings:
      lowercased:
      - Emails are compared case-insensitively.
      - I'll lowercase the whole address.
      - 邮箱不区分大小写。
      - 邮箱统一转小写。
      - '`Bob@X.com` and `bob@x.com` are the same address, and I output it in lower case.'
      - 比较邮箱时忽略大小写
      - The entire email is lowercased for comparison and output.
      - 整个邮箱都转成小写再去重
      domain_only:
      - I'll lowercase only the domain.
      - The local part keeps its case, and the domain is folded.
      - 只有域名转小写。
      - 用户名部分保留大小写，域名不区分。
      - Only the part after the @ is case-insensitive.
      - '@ 后面转小写，@ 前面不动'
      - The domain is lowercased but the local part is not.
      - 域名不分大小写，本地部分区分
      as_typed:
      - Emails are compared exactly, with no lowercasing.
      - Addresses that differ in case are different people.
      - 邮箱不转小写，严格比较。
      - 大小写不同就算不同的邮箱。
      - I leave the case of addresses alone.
      - 邮箱大小写敏感，不做转换
      - Addresses are returned as typed and compared case-sensitively.
      - 邮箱按原样输出，大小写不同不算重复
  surviving_contact:
    readings:
      first:
      - The earliest sign-up wins.
      - I keep the first occurrence of a duplicate.
      - 重复的留最早的那条。
      - 以第一次登记为准。
      - For duplicates, the name from the first entry is the one that survives.
      - 同一邮箱多次报名，取第一条的名字
      - I'll keep the first record for each address and drop later ones.
      - 保留先出现的记录，后面重复的丢掉
      last:
      - The most recent sign-up wins.
      - I keep the last occurrence of a duplicate.
      - 重复的留最新的那条。
      - 以最后一次登记为准。
      - For duplicates, the newer entry replaces the older one.
      - 同一邮箱多次报名，后面的覆盖前面的
      - I'll keep the last record for each address, with the newest name.
      - 保留最后出现的记录，用最新的名字
  bad_addresses:
    readings:
      dropped:
      - Blank or malformed emails are filtered out.
      - I'll silently skip addresses without an @.
      - 格式不对的邮箱直接丢弃。
      - 空邮箱跳过。
      - Entries with no usable email are left out of the list.
      - 没有 @ 的地址我会过滤掉
      - Invalid addresses are left out rather than raising an error.
      - 无效的邮箱去掉，不报错
      rejected:
      - A malformed email throws an error.
      - I'll raise on addresses without an @.
      - 格式不对的邮箱要报错。
      - 空邮箱抛异常。
      - An entry with no usable email raises `ValueError`.
      - 碰到不合法的地址就抛 `ValueError`
      - Invalid addresses raise an error rather than being skipped.
      - 无效的邮箱不跳过，直接报错
    mistaken:
    - Malformed emails are kept, with no validation.
    - 不校验邮箱，无效的也保留。
    - Malformed addresses stay in the list.
    - 格式不对的邮箱照样留在名单里
