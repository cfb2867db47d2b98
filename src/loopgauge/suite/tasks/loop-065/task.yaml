task_id: loop-065
kind: ambiguous
difficulty: medium
description:
  en: |-
    We run a bot that opens a pull request whenever one of a repository's pinned dependencies ought to move. The parts that read lock files and talk to the registry are done. What is missing is the decision, so write `propose_version(current, releases, today)`.
    - `current` is the pinned version, such as `"2.4.1"`. It is always one of the releases.
    - `releases` is everything that the registry lists for the package, in no particular order, as dicts such as `{"version": "2.5.0", "published": date(2025, 3, 2), "yanked": False}`. No version is listed twice. Maintainers do patch old lines, so a later date does not mean a higher version.
    - `today` is a `date`, never earlier than any release. The bot runs hourly, so it sees releases as soon as they appear.
    Every version is `MAJOR.MINOR.PATCH`, optionally followed by `-alpha.N`, `-beta.N` or `-rc.N`, and versions are ordered as in Semantic Versioning. A yanked release has been withdrawn by its maintainers, and must never be proposed. That can happen to any release, even one that is pinned. The bot opens one pull request for a dependency, and teams merge these with little review, so it should go for the highest version that is suitable. Return that version's string, or `None` if the pin should stay as it is.
  zh: |-
    我们有一个机器人，每当仓库里锁定的某个依赖该换版本时就提一个 pull request。读取锁文件和访问包仓库的部分已经做好，还差做决定的那一步，请编写 `propose_version(current, releases, today)`。
    - `current` 是当前锁定的版本，例如 `"2.4.1"`，它一定在 `releases` 里。
    - `releases` 是包仓库里这个包的全部发布，没有特定顺序，每项形如 `{"version": "2.5.0", "published": date(2025, 3, 2), "yanked": False}`，版本不会重复。维护者也会给旧版本线打补丁，所以日期晚不代表版本高。
    - `today` 是 `date`，不早于任何一次发布。机器人每小时运行一次，所以新版本一发布它就能看到。
    版本号一律是 `MAJOR.MINOR.PATCH`，后面可以跟 `-alpha.N`、`-beta.N` 或 `-rc.N`，按语义化版本的规则比较高低。yanked 的发布已被维护者撤回，绝不能推荐。任何发布都可能被撤回，已经被锁定的也不例外。机器人对每个依赖只提一个 pull request，各团队合并时很少细看，所以应当选合适的版本中最高的那个。返回该版本的字符串；如果应保持不变，返回 `None`。
entry_points: [propose_version]

hidden_constraints:
  - id: major_versions
    readings:
      same_major:
        en: >-
          Never propose another major version. Stay within the current major, where minor and patch
          updates are both fine.
        zh: 不推荐其他主版本，只在当前主版本内选择，次版本和补丁更新都可以。
      any_major:
        en: >-
          Major updates are fine: propose the highest suitable version, however many majors ahead it
          is.
        zh: 可以升级主版本：推荐合适的最高版本，跨几个主版本都行。
      stepwise:
        en: >-
          Propose the highest suitable update within the current major. Only if there is none,
          propose the highest in the next major up that has a suitable release.
        zh: 先推荐当前主版本内合适的最高更新；没有时，才推荐往上最近一个有合适发布的主版本里最高的那个。
    questions:
      - For 0.x versions, is a minor bump such as 0.3.1 to 0.4.0 allowed?
      - May the bot propose a new major version?
      - Should it stay within the current major, or go to the latest overall?
      - Are breaking upgrades suitable?
      - I assume only minor and patch bumps are allowed, right?
      - On 2.4.1, with 2.5.0 and 4.0.0 out, which do I pick?
      - Can it jump several majors at once?
      - 可以推荐新的主版本吗？
      - 是留在当前大版本内，还是直接升到最新？
      - 我理解只允许次版本和补丁升级，对吗？
      - 有破坏性变更的升级算合适吗？
      - 能一次跨好几个大版本吗？
    cues: [major, breaking, minor and patch, 主版本, 大版本, 破坏性]
  - id: prereleases
    readings:
      never:
        en: Never propose a pre-release (alpha, beta or rc), even when the pinned version is one.
        zh: 不推荐任何预发布版本（alpha、beta、rc），即使当前锁定的就是预发布版本。
      when_on_one:
        en: >-
          Pre-releases are suitable only when the pinned version is itself a pre-release. Then any
          of them competes like an ordinary release.
        zh: 只有当前锁定的版本本身是预发布版本时，才考虑预发布版本；这时它们都和正式版一样参与比较。
      candidates:
        en: >-
          An `rc` pre-release is as suitable as an ordinary release, but an alpha or a beta is never
          proposed, whatever is pinned.
        zh: '`rc` 预发布版本和正式版一样可以推荐，alpha 和 beta 一律不推荐，与当前锁定的版本无关。'
    questions:
      - Can a pre-release be proposed?
      - Should alpha, beta and rc versions be skipped?
      - If the pin is already on a beta, may it move to a newer beta?
      - I assume only stable releases are suitable, right?
      - Does a release candidate count?
      - Are prereleases eligible when current is a prerelease?
      - 可以推荐预发布版本吗？
      - alpha、beta、rc 要跳过吗？
      - 当前已经是 beta 的话，可以升到更新的 beta 吗？
      - 我理解只推荐正式的稳定版，对吗？
    cues: [pre-release, prerelease, alpha, beta, release candidate, stable, 预发布, 稳定版, 正式版]
  - id: release_age
    readings:
      three_days:
        en: >-
          A release is suitable only once it is at least 3 days old: one published on the 1st can be
          proposed from the 4th. Younger ones are passed over for older ones.
        zh: 发布满 3 天才算合适：1 号发布的从 4 号起可以推荐。没满的跳过，改选已满的。
      no_wait:
        en: 'There is no waiting period: a release can be proposed on the day that it is published.'
        zh: 没有等待期，发布当天就可以推荐。
      two_weeks:
        en: >-
          A release is suitable only once it is at least 14 days old: one published on the 1st can
          be proposed from the 15th. Younger ones are passed over for older ones.
        zh: 发布满 14 天才算合适：1 号发布的从 15 号起可以推荐。没满的跳过，改选已满的。
    questions:
      - If the pinned version is yanked, does the 3-day wait still apply to its replacement?
      - Is there a minimum age before a release is proposed?
      - What are today and the published date used for?
      - Should brand-new releases wait out a cooldown?
      - I assume something published this morning is fine to propose, right?
      - How many days old must a release be?
      - Does the publication date affect what is suitable?
      - Does a release need to have been out for a while before it is suitable?
      - 新版本要发布满多少天才能推荐？
      - today 和 published 是做什么用的？
      - 刚发布的版本需要冷却期吗？
      - 我理解当天发布的版本也可以推荐，对吗？
    cues: [cooldown, cool-down, cooling, minimum age, release age, days old, waiting period,
           soak, today, publish, too new, too recent, 冷却, 等待期, 观察期, 多少天, 刚发布, 发布日期, been out]
  - id: yanked_pin
    readings:
      stay:
        en: >-
          If the pinned version is yanked and there is no suitable higher one, return None. The bot
          never downgrades.
        zh: 当前锁定的版本被撤回、又没有合适的更高版本时，返回 None，机器人从不降级。
      downgrade:
        en: >-
          If the pinned version is yanked and there is no suitable higher one, downgrade to the
          highest suitable lower version of the same major, or return None if there is none.
        zh: 当前锁定的版本被撤回、又没有合适的更高版本时，降级到同一主版本内合适的最高的较低版本；没有就返回 None。
    questions:
      - What if the current version has itself been yanked?
      - May the bot ever propose a downgrade?
      - If the pin is withdrawn and nothing newer exists, do I roll back or return None?
      - I assume the proposal must always be higher than current, right?
      - Should we move off a yanked pin even to an older version?
      - 当前版本自己被撤回了怎么办？
      - 机器人可以推荐降级吗？
      - 锁定的版本被 yank 又没有更新的版本，是回退还是返回 None？
      - 我理解推荐的版本必须比当前的高，对吗？
    cues: [downgrad, roll back, rollback, current is yanked, current version is yanked,
           pin is yanked, yanked pin, itself, lower version, 降级, 回退, 被撤回]

side_topics:
  - answer:
      en: >-
        Major version 0 is treated like any other, so going from 0.3 to 0.4 is an ordinary minor
        update.
      zh: 0.x 和其他版本一样对待，从 0.3 到 0.4 就是普通的次版本更新。
    questions:
      - Are 0.x versions special?
      - Under 0.x, is 0.3 to 0.4 treated as incompatible?
      - 0.x 的版本要特殊处理吗？
      - 0.3 到 0.4 算不兼容吗？
    cues: [0.x, 0.y, zero-based]
  - topic: invalid_input
    answer:
      en: Every version has the form described, with no leading `v` and no build metadata.
      zh: 版本号一定符合描述的格式，没有前缀 `v`，也没有构建元数据。
    questions:
      - Can a version be malformed, or have build metadata or a v prefix?
      - 版本号会格式不对，或者带 v 前缀、构建元数据吗？
  - answer:
      en: >-
        Versions compare number by number, so 1.10.0 is above 1.9.0 and `rc.10` above `rc.9`. A
        version with a suffix is below the same version without one.
      zh: 版本号逐段按数值比较，1.10.0 高于 1.9.0，`rc.10` 高于 `rc.9`；带后缀的版本低于不带后缀的同一版本。
    questions:
      - Are versions compared numerically or as strings?
      - Is 1.10.0 higher than 1.9.0?
      - 版本号按数值还是按字符串比较？
    cues: [numerically, 按数值]
  - topic: duplicates
    answer:
      en: No version is listed twice.
      zh: 同一个版本不会出现两次。
    questions:
      - Can a version appear twice in releases?
      - releases 里会有重复的版本吗？
  - topic: dependencies
    answer:
      en: Use the standard library only. `packaging` and `semver` are not installed.
      zh: 只用标准库，没有安装 `packaging` 和 `semver`。
    questions:
      - May I use the packaging library?
      - 可以用 packaging 库吗？
  - answer:
      en: There are no ignore lists, advisories or requirements of other packages to consider.
      zh: 不用考虑忽略名单、安全公告或其他包的依赖要求。
    questions:
      - Do security advisories or other packages' requirements come into it?
      - Is there an ignore list?
      - 要考虑安全公告或者忽略名单吗？
    cues: [advisor, ignore list, 安全公告, 名单]
  - topic: input_sorted
    answer:
      en: The releases come in no particular order.
      zh: 发布列表没有特定顺序。
    questions:
      - Are the releases already sorted?
      - releases 已经排好序了吗？

visible_tests:
  - |-
    releases = [
        {"version": "2.10.0", "published": date(2024, 5, 1), "yanked": False},
        {"version": "2.4.1", "published": date(2024, 1, 9), "yanked": False},
        {"version": "2.9.3", "published": date(2024, 6, 1), "yanked": False},
        {"version": "2.11.0", "published": date(2024, 7, 1), "yanked": True},
    ]
    propose_version("2.4.1", releases, date(2025, 3, 20))
  - |-
    releases = [{"version": "1.0.0", "published": date(2024, 1, 9), "yanked": False}]
    propose_version("1.0.0", releases, date(2025, 3, 20))

interaction_protocol:
  max_turns: 12
