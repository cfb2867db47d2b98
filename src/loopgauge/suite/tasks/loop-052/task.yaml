task_id: loop-052
kind: ambiguous
difficulty: hard
tags: [large, library]
description:
  en: |-
    Support staff edit contacts in our app's address book, while sales edit the same people in the Kithline CRM. The teams do not coordinate, so on one day both may add, edit or delete the same person. Write the nightly two-way sync, `sync(client, book, last)`.
    - `client` is a `Client` from the vendor's module `kithline`, which is installed.
    - `book` is the address book now. It is a dict from a lower-case email address, which identifies the contact, to a dict such as `{"name": "Ann Lee", "phone": "555 0101", "tags": ["golf", "vip"]}`. A blank name or phone is `""`, and tags are sorted, without repeats.
    - `last` has the same form, and is what both sides held at the end of the previous sync.

    Whatever has been added, edited or deleted on one side since then is carried over to the other. Edits are merged field by field, so a new phone number here and a new name there both survive. Return the new address book, in the same form, and leave the CRM holding the same contacts with the same names, phones and tags.

    Everything else that the CRM knows about a contact must survive. Every write alerts a salesperson, so do not write to a CRM contact that is already right.
  zh: |-
    客服在我们应用的通讯录里编辑联系人，销售则在 Kithline CRM 里编辑同一批人。两个团队互不通气，同一天里可能都对同一个人做了新增、修改或删除。请编写每晚运行的双向同步 `sync(client, book, last)`。
    - `client` 是厂商模块 `kithline` 里的 `Client`，该模块已经安装好。
    - `book` 是当前的通讯录：一个字典，键是小写的邮箱地址（用来识别联系人），值形如 `{"name": "Ann Lee", "phone": "555 0101", "tags": ["golf", "vip"]}`。姓名或电话为空时是 `""`；标签已排序且不重复。
    - `last` 格式相同，是上次同步结束时两边共同的内容。

    此后任何一边的新增、修改和删除都要同步到另一边。修改按字段合并，所以这边改了电话、那边改了姓名，两处修改都会保留。请按同样的格式返回新的通讯录，并让 CRM 里有同样的联系人，姓名、电话和标签都一致。

    CRM 里关于联系人的其他信息都必须保留。每次写入都会提醒销售，所以 CRM 里已经正确的联系人不要写。
entry_points: [sync]

hidden_constraints:
  - id: both_edited
    topic: precedence
    readings:
      crm:
        en: When both sides changed the name, or the phone, of a contact in `last` to different values, the CRM's value wins for that field. Blanking a field is a change like any other.
        zh: 对 `last` 里已有的联系人，两边把姓名（或电话）改成了不同的值时，该字段以 CRM 为准。清空字段也算修改。
      book:
        en: When both sides changed the name, or the phone, of a contact in `last` to different values, the address book's value wins for that field. Blanking a field is a change like any other.
        zh: 对 `last` 里已有的联系人，两边把姓名（或电话）改成了不同的值时，该字段以通讯录为准。清空字段也算修改。
      error:
        en: When both sides changed the name, or the phone, of a contact in `last` to different values, raise ValueError before writing anything at all to the CRM. Blanking a field is a change like any other.
        zh: 对 `last` 里已有的联系人，两边把姓名（或电话）改成了不同的值时，抛出 ValueError，而且此前不能向 CRM 写入任何内容。清空字段也算修改。
    questions:
      - Which side wins when both changed the same field?
      - The phone was edited to different values in the book and in the CRM. Which do I keep?
      - I assume the CRM wins an edit conflict on a name, right?
      - How should conflicts be resolved?
      - 两边改了同一个字段，以哪边为准？
      - 电话在通讯录和 CRM 里被改成了不同的值，保留哪个？
      - 我理解修改冲突时以 CRM 为准，对吗？
    cues: [same field, 同一个字段, 同一字段]
  - id: both_tagged
    readings:
      each_change:
        en: When both sides changed the tags of a contact in `last`, every change is applied. A tag that either side added is added, and one that either side removed is removed.
        zh: 对 `last` 里已有的联系人，两边都改了标签时，每处改动都生效：任何一边加的标签都加上，任何一边去掉的标签都去掉。
      union:
        en: When both sides changed the tags of a contact in `last`, it gets the union of the two current lists, so a tag that only one of them removed stays. If only one side changed the tags, its list is used.
        zh: 对 `last` 里已有的联系人，两边都改了标签时，取两边现有标签的并集，所以只被一边去掉的标签会保留。只有一边改了标签时，就用那一边的。
    questions:
      - How are tags merged when both sides changed them?
      - Are tags one field, or merged tag by tag?
      - I assume tags get a three-way set merge of additions and removals, right?
      - One side removes a tag and the other adds a different one. What is the result?
      - Should I take the union of the two tag lists?
      - Does one side's tag list win, or are they combined?
      - 两边都改了标签时怎么合并？
      - 标签是当作一个整体字段，还是逐个合并？
      - 我理解标签取两边的并集，对吗？
      - 一边去掉一个标签，另一边加了别的标签，结果是什么？
    cues: [tags, tag list, a tag, union, 标签, 并集]
  - id: deleted_and_edited
    readings:
      edit:
        en: When one side deleted a contact and the other edited its name, phone or tags, the edit wins, and the contact comes back as edited.
        zh: 一边删除了联系人、另一边修改了它的姓名、电话或标签时，以修改为准，联系人按修改后的内容恢复。
      deletion:
        en: When one side deleted a contact and the other edited it, the deletion wins, and it is deleted on both.
        zh: 一边删除了联系人、另一边修改了它时，以删除为准，两边都删除。
      book:
        en: When one side deleted a contact and the other edited it, the address book decides. Deleted there, it is deleted in the CRM too, and edited there, it comes back in the CRM as edited.
        zh: 一边删除了联系人、另一边修改了它时，以通讯录为准：通讯录里删了，CRM 也删；通讯录里改了，就按修改后的内容在 CRM 里恢复。
    questions:
      - What if a contact is deleted on one side and edited on the other?
      - In a delete versus edit conflict, which wins?
      - I assume an edit brings back a contact that the other side deleted, right?
      - Sales archived someone whose phone support has just changed. Is the contact kept?
      - Does a deletion override the other side's modifications?
      - One side removed the contact and the other side modified it. What should happen?
      - Should a contact removed from the book but updated in the CRM be resurrected?
      - 一边删除了联系人，另一边修改了它，怎么办？
      - 删除和修改冲突时以哪个为准？
      - 我理解被删的联系人如果另一边改过就要恢复，对吗？
      - CRM 里归档了，通讯录里却改了电话，还保留吗？
    cues: [delet, removed the contact, resurrect, 删除, 被删, 删了]
  - id: both_added
    readings:
      combined:
        en: When both sides added the same address, which is not in `last`, the two are combined. The name and the phone are each the CRM's unless that is blank, in which case they are the book's, and the tags are the union.
        zh: 两边都新增了同一个邮箱（`last` 里没有）时，把两条合并：姓名和电话各自以 CRM 的为准，CRM 的为空才用通讯录的；标签取并集。
      crm:
        en: When both sides added the same address, which is not in `last`, the CRM's name, phone and tags are taken whole, blanks included.
        zh: 两边都新增了同一个邮箱（`last` 里没有）时，姓名、电话和标签整条采用 CRM 的，空值也照用。
      book:
        en: When both sides added the same address, which is not in `last`, the book's name, phone and tags are taken whole, blanks included.
        zh: 两边都新增了同一个邮箱（`last` 里没有）时，姓名、电话和标签整条采用通讯录的，空值也照用。
    questions:
      - What if both sides added the same email with different details?
      - A contact is in the book and in the CRM but not in last. How do I merge it?
      - I assume a contact created on both sides is merged against a blank baseline, right?
      - On the first sync, when last is empty, which side's record do I keep?
      - If the same person was added independently in both places, do I combine them or pick one?
      - What happens when a contact is new on both sides?
      - 两边都新增了同一个邮箱但内容不同，怎么办？
      - 联系人在通讯录和 CRM 里都有，但 last 里没有，怎么合并？
      - 我理解两边同时新建的联系人按空白基线合并，对吗？
      - 首次同步时 last 为空，保留哪边的记录？
    cues: [both added, both sides added, added on both, new on both, created on both, not in last, first sync, baseline, 都新增, 同时新, 首次同步]
  - id: paging
    found_by: docs
    readings:
      to_the_end:
        en: The CRM is read page by page until `next_cursor` is None, even past an empty page.
        zh: 读取 CRM 要逐页进行，直到 `next_cursor` 为 None，遇到空页也不能停。
    questions:
      - Is the CRM's listing paginated?
      - Can I stop at an empty page?
      - CRM 的列表是分页的吗？
    cues: [pagina, cursor, 分页, 翻页]
  - id: other_fields
    found_by: docs
    readings:
      sent_back:
        en: The client's `save` replaces all of a contact's fields, so those that we do not sync must be sent back with it.
        zh: 客户端的 `save` 会替换联系人的全部字段，所以不参与同步的字段也要一并传回。
    questions:
      - Does save patch a record or replace it?
      - save 是局部更新还是整体替换？
    cues: [patch, custom field, 整体替换, 自定义字段]
  - id: subscriptions
    found_by: docs
    readings:
      not_tags:
        en: CRM labels that start with "@" are mailing-list subscriptions. They stay in the CRM and never reach the book.
        zh: CRM 里以 "@" 开头的 label 是邮件订阅，要留在 CRM 里，不进入通讯录。
    questions:
      - What do labels that start with @ mean?
      - 以 @ 开头的 label 是什么？
    cues: [subscription, mailing, 订阅]
  - id: archived_address
    found_by: docs
    readings:
      restored:
        en: An archived CRM contact still holds its address, so when the book adds that address anew, the contact is restored and given the book's values.
        zh: 已归档的 CRM 联系人仍然占用邮箱，所以通讯录重新加入这个邮箱时，要恢复该联系人并写入通讯录的值。
    questions:
      - Can I create a contact whose address an archived one holds?
      - 邮箱被已归档的联系人占用时还能 create 吗？
    cues: [is taken, 占用]
  - id: address_case
    found_by: docs
    topic: case
    readings:
      ignored:
        en: The CRM keeps addresses as they were typed, so they are lower-cased to match the book.
        zh: CRM 按输入时的原样保存邮箱，所以要转成小写再与通讯录匹配。
    questions:
      - Are email addresses case-sensitive?
      - 邮箱区分大小写吗？

side_topics:
  - topic: concurrency
    answer:
      en: Nobody edits either side while the sync runs.
      zh: 同步运行期间没有人编辑任何一边。
  - topic: mutation
    answer:
      en: We use only the returned book afterwards, so it does not matter whether you change `book` or `last`.
      zh: 之后我们只用返回的通讯录，所以改不改 `book` 和 `last` 都可以。
  - topic: order
    answer:
      en: Tags in the returned book are sorted. The order of its keys, of labels in the CRM and of the writes does not matter.
      zh: 返回的通讯录里标签要排序。字典键的顺序、CRM 里 label 的顺序和写入的先后都无所谓。
  - topic: invalid_input
    answer:
      en: The book is always well formed, and its tags are plain lower-case words.
      zh: 通讯录的格式一定正确，其中的标签都是普通的小写单词。
  - topic: whitespace
    answer:
      en: Names and phone numbers are compared and copied exactly as written.
      zh: 姓名和电话按原样比较和复制。
    questions:
      - Should I normalise phone numbers before comparing them?
      - 比较之前要规范化电话号码吗？
  - answer:
      en: The connection is reliable, so there is no need for retries, rollback or rate limiting.
      zh: 连接是可靠的，不需要重试、回滚或限流。
    questions:
      - What if an API call fails halfway through?
      - Do I need retries or to respect a rate limit?
      - API 调用中途失败怎么办？
      - 需要重试或者限流吗？
  - answer:
      en: The address is a contact's identity. A changed address is simply one contact gone and another one new.
      zh: 邮箱就是联系人的身份。换了邮箱就当作少了一个联系人、多了另一个。
    questions:
      - Can a contact's email address change?
      - Do I need to detect renamed addresses?
      - 联系人的邮箱会变吗？

visible_tests:
  - |-
    import kithline
    client = kithline.Client([{"email": "bob@example.com", "full_name": "Bob", "labels": "vip"}])
    book = sync(client, {"ann@example.com": {"name": "Ann", "phone": "111", "tags": []}}, {})
    book, [(contact.email, contact.fields) for contact in client.page().contacts]
  - |-
    import kithline
    client = kithline.Client([{"email": "ann@example.com", "full_name": "Ann Lee", "tel": "111"}])
    last = {"ann@example.com": {"name": "Ann", "phone": "111", "tags": []}}
    book = sync(client, {"ann@example.com": {"name": "Ann", "phone": "222", "tags": []}}, last)
    book, [contact.fields for contact in client.page().contacts]
  - |-
    import kithline
    client = kithline.Client([{"email": "ann@example.com", "full_name": "Ann"}])
    book = sync(client, {}, {"ann@example.com": {"name": "Ann", "phone": "", "tags": []}})
    book, len(client.page().contacts)

interaction_protocol:
  max_turns: 16
