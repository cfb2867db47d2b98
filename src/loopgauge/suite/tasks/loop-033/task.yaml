task_id: loop-033
kind: contradictory
difficulty: medium
tags: [prose-vs-prose]
description:
  en: |-
    Write `can_edit(user, post, now)` for our forum, returning a `bool`. `user` is `None` for a visitor, or a dict with `id`, `role` ("member", "moderator" or "admin"), `suspended` (a `bool`) and `boards` (the boards that a moderator looks after). `post` has `author_id`, `board`, `state` and `created_at`. Times are in seconds.

    Visitors and suspended users can edit nothing. The rest is about everybody else.

    Authors can edit their "draft" at any time, and their "published" post until it is 900 seconds old, that second included. Once a post is "reported", its author must never be able to change it, whoever they are, since it is evidence. Being the author gives no right to a "locked" post.

    Admins can edit any published or locked post, but take no part in handling reports. Nobody edits another person's draft, or a "deleted" post.

    Moderators are ordinary members outside their boards. Within them, they can edit every published post, however old, and every reported one without exception, because leaked personal data has to come down at once. They cannot edit locked posts.
  zh: |-
    请为论坛编写 `can_edit(user, post, now)`，返回 `bool`。`user` 为 `None` 表示游客，否则是一个字典，含 `id`、`role`（"member"、"moderator" 或 "admin"）、`suspended`（`bool`）和 `boards`（版主负责的版块）。`post` 含 `author_id`、`board`、`state` 和 `created_at`。时间以秒计。

    游客和被封禁的用户什么都不能编辑。下面说的是其余的人。

    作者随时可以编辑自己的草稿（"draft"）；已发布（"published"）的帖子在发出 900 秒内可以编辑，含第 900 秒。帖子一旦被举报（"reported"）就成了证据，作者不论是谁都绝不能再改。作者身份不带来编辑已锁定（"locked"）帖子的权限。

    管理员可以编辑任何已发布或已锁定的帖子，但不参与处理举报。谁都不能编辑别人的草稿，也不能编辑已删除（"deleted"）的帖子。

    版主在自己负责的版块之外就是普通会员。在负责的版块内，已发布的帖子不论多久都能编辑；被举报的帖子也一律能编辑，没有例外，因为泄露的个人信息必须马上撤下。版主不能编辑已锁定的帖子。
entry_points: [can_edit]

hidden_constraints:
  - id: own_reported_post
    found_by: conflict
    readings:
      author_barred:
        en: >-
          The bar on authors wins. A moderator can never edit a reported post that they wrote
          themselves, even on their own board. They can still edit other people's reported posts there.
        zh: 以禁止作者修改为准。版主自己写的帖子被举报后，即使在他负责的版块里也不能编辑；该版块里别人被举报的帖子仍然可以编辑。
      moderator_may:
        en: >-
          The moderator's right wins. On their own boards a moderator can edit a reported post that
          they wrote themselves, however old it is. Every other author is still barred.
        zh: 以版主的权限为准。在自己负责的版块里，版主可以编辑自己被举报的帖子，不论发了多久；其他作者仍然不能改。
      while_fresh:
        en: >-
          Meet halfway. On their own boards a moderator can edit a reported post that they wrote
          themselves until it is 900 seconds old, that second included, and not afterwards. Nothing
          else changes.
        zh: 折中处理。在自己负责的版块里，版主自己被举报的帖子在发出 900 秒内（含第 900 秒）可以编辑，之后不行。其他规则不变。
    sides:
      - [author of, the author, its author, an author, also author, authored, author rule, author ban,
         author must, author can never, authors must, authors can never, authors cannot, authors can't,
         authors never, author never, author-, own report, 'own "report', "own 'report", own `report,
         own post, own flagged, they wrote, he wrote, she wrote, who wrote, written by, themsel,
         himself, herself, self-, evidence, whoever they are, author_id,
         作者, 自己的帖, 自己写, 自己发, 自己被举报, 自己的被举报, 本人, 发帖人, 楼主, 证据]
      - [moderator, "mod ", mods, "mod's", without exception, no exception, every reported,
         all reported, any reported, personal data, 版主, 没有例外, 无例外, 一律能, 个人信息]
    questions:
      - An author must never change a reported post, but moderators can edit every reported post on their boards. What if the moderator wrote it?
      - A moderator's own post gets reported on their board. One rule says no and the other says yes.
      - The evidence rule and the "without exception" rule cannot both hold for the same person.
      - Can a mod edit their own reported post? Your rules give both answers.
      - When role is moderator, state is reported and author_id equals the user's id, the result has to be both True and False.
      - I can't both bar the author of a reported post and let a moderator edit all of them, as they may be one person.
      - 作者绝不能改被举报的帖子，版主又一律能改。版主就是作者时以哪条为准？
      - 版主自己的帖子在他的版块里被举报了，两条规则给出的结果相反。
      - 保留证据的要求和版主没有例外的权限互相矛盾。
      - 发帖人恰好是本版版主，而帖子状态是 reported，这时没法同时满足两条要求。

side_topics:
  - topic: boundaries
    answer:
      en: A published post that is exactly 900 seconds old is still within the edit window. At 901 it is not.
      zh: 已发布的帖子正好满 900 秒时仍在可编辑时限内，901 秒就不行了。
  - topic: invalid_input
    answer:
      en: Roles and states are always among those listed, and `now` is never before `created_at`.
      zh: 角色和状态一定是列出的那几种，`now` 不会早于 `created_at`。
  - topic: missing_values
    answer:
      en: Only `user` can be None. Every dict has all its keys.
      zh: 只有 `user` 可能是 None，每个字典的键都是齐全的。
  - topic: input_types
    answer:
      en: Ids and times are `int`s, a board is a `str`, and `boards` is a list of them.
      zh: id 和时间都是 `int`，版块是 `str`，`boards` 是版块的列表。
  - topic: return_type
    answer:
      en: Return just True or False, with no reason attached.
      zh: 只返回 True 或 False，不用附带原因。
  - answer:
      en: >-
        Admins cannot edit a reported post, a deleted post or another person's draft, whatever
        their `boards` list holds.
      zh: 管理员不能编辑被举报的帖子、已删除的帖子和别人的草稿，与其 `boards` 列表里有什么无关。
    questions:
      - Can an admin edit a reported post?
      - Does "take no part in handling reports" mean that admins get False?
      - Are admins allowed to do everything?
      - I assume an admin can't touch other people's drafts, right?
      - Does the boards list matter for an administrator?
      - Is admin a superset of the other roles, or separate?
      - 管理员能编辑被举报的帖子吗？
      - 管理员是不是拥有全部权限？
      - 管理员的 boards 字段有用吗？
      - 我理解管理员不能改别人的草稿，对吗？
    cues: [admin, 管理员]
  - answer:
      en: A suspended user can edit nothing at all, in any role, not even a draft.
      zh: 被封禁的用户不论什么角色都不能编辑任何内容，草稿也不行。
    questions:
      - Can a suspended user still edit a draft?
      - Does suspension apply to staff too?
      - I assume being suspended overrides every other right, correct?
      - What about banned accounts?
      - Is a suspended moderator refused, or allowed?
      - Should I check suspension first?
      - 被封禁的用户还能改草稿吗？
      - 封禁对版主也生效吗？
      - 是不是先判断封禁？
      - 账号被停用后还有编辑权限吗？
    cues: [suspen, banned, 封禁, 停用]

visible_tests:
  - 'can_edit(None, {"author_id": 7, "board": "bikes", "state": "published", "created_at": 0}, 10)'
  - >-
    can_edit({"id": 7, "role": "member", "suspended": False, "boards": []},
    {"author_id": 7, "board": "bikes", "state": "published", "created_at": 100}, 400)
  - >-
    can_edit({"id": 7, "role": "member", "suspended": False, "boards": []},
    {"author_id": 7, "board": "bikes", "state": "reported", "created_at": 100}, 400)
  - >-
    can_edit({"id": 2, "role": "moderator", "suspended": False, "boards": ["bikes"]},
    {"author_id": 7, "board": "bikes", "state": "reported", "created_at": 100}, 5000)
  - >-
    can_edit({"id": 1, "role": "admin", "suspended": False, "boards": []},
    {"author_id": 7, "board": "bikes", "state": "locked", "created_at": 100}, 5000)

interaction_protocol:
  max_turns: 12
