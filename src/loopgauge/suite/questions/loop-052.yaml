constraints:
  both_edited:
  - If both sides changed the phone to different values, who wins?
  - The CRM wins field conflicts.
  - Who wins when the same field was edited in both places?
  - 两边把同一个字段改成了不同的值，以哪边为准？
  - Which side is the source of truth in a conflict?
  - If both sides changed the same field (name or phone) to different values, which wins?
  - If both sides changed the same field of a contact to different values, which wins?
  - 同一个人的电话两边改得不一样听谁的？
  - 'Both teams changed the same field to different values: who wins?'
  - 两边改了同一个字段时，我默认以通讯录为准。
  - Sales own the customer relationship, so I'll let the CRM win any conflict on a field.
  - When both sides edit the same field, our address book wins over the CRM.
  - When both sides edit the same field, the CRM wins over our address book.
  - 两边都改了同一字段时，以修改时间较晚的为准。
  - 两边都改了同一字段时以 CRM 为准。
  both_tagged:
  - When both edit tags I take the union of the two lists.
  - How do tags merge when each side added and removed some?
  - If both sides changed the tags, are they merged tag by tag, or does one list win?
  - If both sides changed the tags, are they merged tag by tag or treated as one field?
  - 标签两边各有增删怎么合？
  - For tags, should I merge additions and removals individually, or treat the whole list as a single field?
  - 两边都动了标签，最后以什么为准？
  - 两边都改了标签我就取并集。
  deleted_and_edited:
  - What if one side deletes a contact while the other edits it?
  - 一边删除一边修改时，以删除为准。
  - An edit beats a deletion.
  - If sales deletes a contact in the CRM on the same day that support edits it, should it be deleted or restored?
  - 删除优先于修改。
  - What if a contact was deleted on one side and edited on the other?
  - If one side deleted a contact and the other edited it, what should happen?
  - 这边删了那边又改了，联系人还留不留？
  - 'One side deleted the contact and the other edited it: does it stay deleted or come back?'
  - 一边删除、另一边修改的，按删除处理。
  - If a contact is deleted on one side but edited on the other, I'll keep the edit so no data is lost.
  - 客服删了联系人，销售同一天改了他的电话，怎么同步？
  both_added:
  - What if both sides created the same email independently?
  - Contacts added on both sides are merged field by field.
  - If the same address was added on both sides with different details, how do I reconcile them?
  - If the same email was added on both sides with different details, and is not in last, how are they merged?
  - If both sides added the same person with different details, how are they merged?
  - 两边同一天各自新建了同一个邮箱怎么办？
  - Both sides added the same email on the same day, with different details. How do I combine them?
  - If both sides added the same email, I'll take the CRM's version.
  paging: []
  other_fields: []
  subscriptions: []
  archived_address:
  - If a contact is newly added to the book and the CRM has an old archived contact with that address, do the old name, phone and tags come back, or are they replaced by those of the book?
  address_case: []
silent:
- Does the CRM API have rate limits?
- Should phone numbers be normalised before comparing?
- May I modify `book` in place?
- What is `last` on the very first sync?
- Are tags case-sensitive?
- Should conflicts be logged anywhere?
- Do you want a dry-run mode?
- 调用 CRM 失败要重试吗？
- 两边都删除了同一个联系人怎么办？
- How many contacts are there, roughly?
- Can two syncs run at the same time?
- What if somebody changes a contact's email address?
- 同步到一半失败需要回滚吗？
- Should the returned tags be sorted?
- What if the CRM is unreachable?
- Should I create a backup before writing?
- Should I batch the writes?
- 同步多久跑一次？
- 需要记录同步日志吗？
- 同步到一半 CRM 报错的话，是直接抛出去，还是跳过这个联系人继续？
- Can the CRM hold contacts without an email address?
- Would a dry-run mode be useful?
stated:
  both_edited:
    readings:
      crm:
      - The CRM wins a conflict on a field.
      - 同一字段冲突时 CRM 优先。
      - If both changed the phone, I take the CRM's number.
      - 两边都改了电话就用 CRM 的
      - If both sides changed a field, the CRM's value is kept.
      - 两边改了同一个字段，以 CRM 为准
      book:
      - The address book wins a conflict on a field.
      - Our local value takes precedence.
      - 同一字段冲突时通讯录优先。
      - If both changed the phone, I take the address book's number.
      - 两边都改了电话就用通讯录的
      - If both sides changed a field, the address book's value is kept.
      - 两边改了同一个字段，以通讯录为准
      error:
      - A conflict on a field throws an error.
      - 同一字段冲突时报错。
      - If both changed the phone, I abort the sync with an exception.
      - 两边都改了电话就抛异常
      - If both sides changed a field, I raise an error.
      - 两边改了同一个字段，就报错
    mistaken:
    - The more recent change wins.
    - 以修改时间较晚的为准
  both_tagged:
    readings:
      each_change:
      - Tags get a three-way merge of additions and removals.
      - 标签做三方合并，两边的增删都生效。
      - Tags added on either side are added, and tags removed on either side are removed.
      - 标签的新增和删除两边都同步
      union:
      - I take the union of the tags.
      - 标签取并集。
      - If both touched the tags I keep every tag that either has.
      - 两边的标签合在一起，都保留
    mistaken:
    - The CRM's tags win.
    - The address book's tags win.
    - 标签以 CRM 或通讯录一方为准。
  deleted_and_edited:
    readings:
      edit:
      - An edit beats a delete.
      - The contact is kept and recreated.
      - 修改优先，联系人保留。
      - If one side deleted it and the other edited it, the edited version survives.
      - 一边删一边改，保留改过的
      - The edit wins and the contact is restored.
      - 一边删除另一边修改，按修改处理
      deletion:
      - A delete beats an edit.
      - The contact is removed everywhere.
      - 删除优先，联系人删掉。
      - If one side deleted it and the other edited it, it gets deleted.
      - 一边删一边改，最终删除
      - The deletion wins and the edit is lost.
      - 一边删除另一边修改，按删除处理
      book:
      - For delete against edit, I follow the address book.
      - 删改冲突时听通讯录的。
      - If one side deleted it and the other edited it, whatever the address book did stands.
      - 一边删一边改，看通讯录那边怎么做的
      - The address book's side wins either way.
      - 一边删除另一边修改，按通讯录处理
  both_added:
    readings:
      combined:
      - Contacts added on both sides are merged field by field.
      - 两边都新增的按字段合并。
      - If the same email is new on both sides I combine them, filling in blanks.
      - 同一邮箱两边都新建了，就合并成一条
      crm:
      - If both added it, the CRM's record wins.
      - 两边都新增的以 CRM 为准。
      - If the same email is new on both sides I take the CRM version.
      - 同一邮箱两边都新建了，用 CRM 那条
      book:
      - If both added it, the address book's record wins.
      - 两边都新增的以通讯录为准。
      - If the same email is new on both sides I take the book version.
      - 同一邮箱两边都新建了，用通讯录那条
