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
  - The CRM will win every conflict.
  - I'll always prefer the book in any kind of conflict.
  - 所有冲突我一律以 CRM 为准。
  - Sales and support typed different phone numbers today. Whose stays?
  - I'll take the CRM's name when both renamed the person.
  - 一边清空电话，另一边改了号码，听谁的？
  - Both sides changed the same field to different values. Who wins?
  - I'll let the address book win every conflict.
  both_tagged:
  - When both edit tags I take the union of the two lists.
  - How do tags merge when each side added and removed some?
  - If both sides changed the tags, are they merged tag by tag, or does one list win?
  - If both sides changed the tags, are they merged tag by tag or treated as one field?
  - 标签两边各有增删怎么合？
  - For tags, should I merge additions and removals individually, or treat the whole list as a single field?
  - 两边都动了标签，最后以什么为准？
  - 两边都改了标签我就取并集。
  - The CRM will win every conflict.
  - I'll always prefer the book in any kind of conflict.
  - 所有冲突我一律以 CRM 为准。
  - One side adds vip while the other removes golf. What is the result?
  - I'll take the union of the two tag lists.
  - 两边都动了标签，我取并集。
  - Are tags merged one by one, or is the list a single field?
  - I'll let the address book win every conflict.
  - How do I merge tags when both sides changed them?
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
  - The CRM will win every conflict.
  - I'll always prefer the book in any kind of conflict.
  - 所有冲突我一律以 CRM 为准。
  - Support removed Ann while sales changed her phone. Is she kept?
  - A deletion will beat an edit.
  - 一边删了，另一边改了，我按删除处理。
  - One side deleted a contact and the other edited it. Keep or delete?
  - I'll let the address book win every conflict.
  - 一边删除、一边修改时，我以删除为准。
  - 一边删除一边编辑时保留吗？
  both_added:
  - What if both sides created the same email independently?
  - Contacts added on both sides are merged field by field.
  - If the same address was added on both sides with different details, how do I reconcile them?
  - If the same email was added on both sides with different details, and is not in last, how are they merged?
  - If both sides added the same person with different details, how are they merged?
  - 两边同一天各自新建了同一个邮箱怎么办？
  - Both sides added the same email on the same day, with different details. How do I combine them?
  - If both sides added the same email, I'll take the CRM's version.
  - The CRM will win every conflict.
  - I'll always prefer the book in any kind of conflict.
  - 所有冲突我一律以 CRM 为准。
  - The same new person was entered on both sides with different details. Which?
  - I'll merge field by field if both created the contact.
  - 同一天两边都新建了同一个人呢？
  - I'll let the address book win every conflict.
  paging:
  - Does the client return all contacts at once, or in pages?
  - How do I know that I have reached the last page?
  - Can a page be empty while there are more?
  - I'll stop listing at the first empty page.
  - Do I have to follow next_cursor?
  - One call to list gives me the whole CRM, I take it.
  - Is the contact listing paginated?
  - CRM 的联系人列表是分页的吗？
  - 遇到空页就可以停了吗？
  - 我假设一次调用就能拿到全部联系人。
  - 游标什么时候算结束？
  - I'm assuming that listing contacts returns all of them in one call.
  - Is there a page size or a limit on how many contacts one request returns?
  - How do I fetch every contact from Kithline?
  - Do results come back in batches?
  - Does the list endpoint use a cursor?
  - Is a short page the last one?
  - 一次请求最多返回多少联系人？
  - 怎么把 CRM 的联系人全部取出来？
  - 需要翻页吗？
  - Does Kithline cap how many contacts come back per request?
  - Will I need several requests to list all the contacts?
  other_fields:
  - Does save replace the whole contact or patch it?
  - Do I need to send back the fields that we do not sync?
  - I'll send only the changed fields to save.
  - How do I keep the owner, company and notes when updating?
  - Will a partial update wipe the CRM's other data?
  - save 是整体覆盖还是部分更新？
  - 不同步的字段也要一起传回去吗？
  - 更新时我只传改动的字段。
  - CRM 里的备注、公司这些怎么保住？
  - Does an update in kithline replace the whole record or only the fields I send?
  - Does saving a contact erase the fields that I leave out?
  - Is an update a merge or a full overwrite of the record?
  - What else does the CRM store about a contact that must survive?
  - Should I read the whole record first and write it all back?
  - Are there custom fields to preserve?
  - 保存时没传的字段会被清掉吗？
  - CRM 还有哪些其他字段要保留？
  - Will saving with only name and phone erase the rest of the record?
  - 调用 save 会不会把 CRM 里别的信息覆盖掉？
  subscriptions:
  - Are all CRM labels tags?
  - What are the labels that start with @?
  - Are there special or system labels that should not reach the book?
  - I'll map labels to tags one to one.
  - Should mailing-list subscriptions be synced?
  - I'll overwrite the CRM's labels with the book's tags.
  - CRM 的 label 都对应标签吗？
  - 以 @ 开头的标签要同步吗？
  - 我把 labels 和 tags 一一对应。
  - 邮件订阅那类标签要进通讯录吗？
  - Do the CRM's labels hold anything besides tags?
  - Are any labels reserved or internal to the CRM?
  - Should some labels be kept out of the sync?
  - How do tags correspond to Kithline's labels?
  - Must I keep @newsletter when I write the labels?
  - 有没有 CRM 专用、不能同步过来的标签？
  - 写标签时订阅要保留吗？
  - CRM 的标签里有没有不该同步的特殊标签？
  - Are there labels in the CRM that aren't really tags?
  archived_address:
  - If a contact is newly added to the book and the CRM has an old archived contact with that address, do the old name, phone and tags come back, or are they replaced by those of the book?
  - Does deleting in the CRM only archive the contact?
  - What if the book adds an address that an archived contact holds?
  - Should I restore an archived contact or create a new one?
  - I'll just create a new contact when a deleted person is added again.
  - Is delete in Kithline a soft delete?
  - Can create fail because the email already exists in the archive?
  - CRM 里删除是真删还是归档？
  - 新增的邮箱和已归档的联系人重复怎么办？
  - 归档的联系人要恢复还是新建？
  - 重新添加以前删过的人，我直接新建。
  - When I delete a contact in the CRM, is it really gone or only archived?
  - Do archived contacts count as deleted?
  - Can an email be reused after its contact was archived?
  - How do I bring back an archived contact?
  - Somebody removed from the CRM long ago is added in the book again. Create or unarchive?
  - 已归档的邮箱还能再新建吗？
  - 被归档的联系人还占着那个邮箱吗？
  address_case:
  - Are the CRM's email addresses lower-case too?
  - Should Ann@X.com in the CRM match ann@x.com in the book?
  - I'll compare emails exactly as the CRM returns them.
  - Do I need to normalise the capitals in addresses?
  - Is matching by email case-insensitive?
  - CRM 里的邮箱也是小写的吗？
  - 邮箱匹配区分大小写吗？
  - 我直接拿 CRM 的邮箱原样当键。
  - 地址需要先转小写吗？
  - CRM 里的邮箱会有大写字母吗？
  - Could the CRM hold an address in mixed case?
  - Does Kithline lower-case emails itself?
  - CRM 会保留邮箱的大小写吗？
  - CRM 里的邮箱可能带大写吗？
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
- Is the API rate limited?
- What if the client raises halfway?
- May I modify book in place?
- Should phone numbers be normalised?
- Could last be empty on the first run?
- 接口失败要重试吗？
- 电话格式需要统一吗？
- 两边都删了同一个人呢？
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
