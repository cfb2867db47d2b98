constraints:
  major_versions:
  - May the bot jump from 2.x to 3.0?
  - 大版本升级也可以提。
  - Should I stay within the current major?
  - Major upgrades are never proposed.
  - Teams merge with little review, so should breaking (major) upgrades be excluded?
  - The highest version is proposed, even across majors.
  - What makes a version suitable? May the bot cross a major version?
  - For 0.x versions, is a minor bump such as 0.3.1 to 0.4.0 allowed, or does it count as breaking?
  - 'What makes a version suitable: may the bot propose a new major version?'
  - 有破坏性变更的大版本要不要提？
  - 可以从 2.x 升到 3.0 吗？
  - may the bot propose a new major version?
  - And for 0.x packages, is a minor bump considered breaking?
  - I'll stay within the current major version
  - 1.x 要不要升到 2.0？
  - 我不会跨主版本升级。
  - I'll always propose the highest version, major bumps included.
  - 'On 2.4.1 with 3.0.0 out: go for it?'
  - I'll propose the highest release, breaking or not.
  - 可以跨大版本升级吗？
  - '**Majors**: may the bot cross a major version?'
  - 0.x 的版本，次版本号变了算不算破坏性升级？
  - 跨大版本的升级我也会推荐。
  - New majors will be proposed too.
  prereleases:
  - Pre-releases are never proposed.
  - Are betas or release candidates ever eligible?
  - If the current pin is itself a beta, may I propose a later beta?
  - Should rc versions be considered?
  - When may pre-releases be proposed?
  - May pre-releases be proposed, for example when the current pin is itself a pre-release?
  - 测试版、候选版能推荐吗？
  - are they ever eligible, for example when the pin is already an rc?
  - 预发布版本一律不推荐。
  - I'll ignore all pre-releases.
  - '`2.0.0rc1` 这种版本算不算候选？'
  - Is 2.5.0rc1 a candidate?
  - I'll consider stable releases only.
  - 测试版我一律不提。
  - '**Pre-releases**: are alphas, betas and rcs ever proposed?'
  - If the pin is itself a release candidate, may it move to a later one?
  - Should pre-releases ever be proposed?
  release_age:
  - Should a release be a few days old before we propose it?
  - Is there a cooldown for freshly published releases?
  - 新版本要发布满 7 天才提。
  - The bot sees releases as soon as they appear. Do you want a minimum age, in case one gets yanked?
  - A release must be at least a week old.
  - Does a release need to be a minimum age before we propose it?
  - Must a release be a minimum age before it is proposed, and if so how many days?
  - 刚发布的版本要不要先观察几天？
  - should a release be out for some number of days before we propose it? How many?
  - 我假设新版本一发布就可以推荐，不需要观察期。
  - skip anything published less than three days ago
  - 昨天刚发的版本能不能提？
  - 新版本要发布满一周我才推荐。
  - There's no minimum age, so a brand-new release is fair game.
  - It came out this morning. Too fresh?
  - What is today for?
  - I'll wait a week before proposing anything.
  - 刚发布的版本要观察几天吗？
  - '**Age**: should a release be some days old before we trust it?'
  - I assume a release is eligible the day it's published.
  - Should a release have been out for some days before we suggest it?
  yanked_pin:
  - If the pinned version is yanked and nothing newer exists, do we downgrade?
  - If the pin is yanked I fall back to the highest lower version.
  - 当前锁定的版本被撤回且没有更高版本时怎么办？
  - What if the current version has been yanked?
  - What should happen if the current version has been yanked?
  - What should happen if the pinned version is yanked and there is no suitable higher version? Should it downgrade?
  - 现在用的版本被下架了又没有更新的怎么办？
  - if the current version is yanked and there's nothing higher, should I propose a downgrade?
  - 机器人永远不会降级。
  - If the pinned version was yanked and there's nothing newer, I'll propose the closest older one.
  - Even when the pin has been yanked, the bot won't downgrade.
  - 即使当前版本被撤回，我也不会降级。
  - What we are on was withdrawn and nothing newer exists. Go back?
  - I'll downgrade off a pulled release.
  - 当前版本被撤回了可以降级吗？
  - '**Yanked pin**: if the current version is yanked and there''s nothing newer, do we downgrade?'
  - I'll never propose a lower version.
silent:
- What do I return if we are already on the latest?
- Can versions carry build metadata or a v prefix?
- Should I return the version string or the release dict?
- May I use the packaging library?
- Is there an ignore list of versions?
- Do I pick by highest version or by newest date?
- 需要检查与其他依赖的兼容性吗？
- releases 可能为空吗？
- Is 1.10.0 higher than 1.9.0?
- Do security fixes get priority?
- What if a version string is malformed?
- 没有可升级的版本时返回 None 吗？
- Should I step through minor versions one at a time, or go straight to the highest?
- Can a yanked release be un-yanked?
- Should the PR mention the changelog?
- Are there packages that should never be updated?
- PR 的标题怎么写？
- 需要检查依赖之间是否兼容吗？
- Can I use the packaging library?
- Can a version be listed twice?
- 要考虑依赖之间的兼容吗？
- 能用第三方库解析版本号吗？
stated:
  major_versions:
    readings:
      same_major:
      - I only propose minor and patch updates.
      - Major bumps are never suggested.
      - 不跨大版本升级。
      - 只升小版本和补丁。
      - The bot won't cross a major version boundary.
      - 主版本号不变，只在同一主版本里升
      - I'll stay within the current major version and never propose a major upgrade.
      - 只在当前主版本内升级
      any_major:
      - I propose the latest version, even across majors.
      - Major bumps are allowed.
      - 允许跨大版本，直接推荐最新的。
      - The bot goes straight to the newest release, breaking or not.
      - 主版本也可以升
      - I'll propose major upgrades too.
      - 主版本升级也会推荐
      stepwise:
      - I move one major at a time, after the current one is exhausted.
      - 先升完当前大版本，再逐个往上升。
      - The bot offers the next major only when the current one has no updates.
      - 当前主版本没得升了才升下一个主版本
      - I'll propose the next major only as a fallback.
      - 当前主版本没有更新时才推荐下一个
  prereleases:
    readings:
      never:
      - Pre-releases are always skipped.
      - I only propose stable releases.
      - 只推荐正式版。
      - 预发布版本全部排除。
      - Alphas, betas and rcs are never offered.
      - alpha、beta、rc 都不考虑
      when_on_one:
      - Pre-releases are skipped unless the pin is already one.
      - 除非当前就是预发布版，否则不推荐。
      - Pre-releases are offered only to someone already on a pre-release.
      - 只有当前锁的是预发布才推荐预发布
      candidates:
      - Release candidates are fine, but alphas and betas are skipped.
      - rc 可以推荐，alpha 和 beta 排除。
      - An rc can be offered, but not an alpha or beta.
      - 只接受 rc，不要 alpha、beta
  release_age:
    readings:
      three_days:
      - I wait 3 days before proposing a release.
      - 新版本要等 3 天。
      - Releases younger than three days are held back.
      - 发布不到 3 天的先不推荐
      - I'll skip anything published less than 3 days ago.
      - 要有 3 天观察期
      no_wait:
      - A release is eligible immediately, with no minimum age.
      - There is no cooldown.
      - 不设冷却期，刚发布的也能推荐。
      - A release published today can be proposed today.
      - 不看发布了多久，当天的也行
      - A new release can be proposed as soon as it is out.
      - 新版本一发布就能推荐，不需要观察期
      two_weeks:
      - I wait 2 weeks before proposing a release.
      - 新版本要等两周。
      - Releases younger than 14 days are held back.
      - 发布不到 14 天的先不推荐
      - I'll skip anything published less than 14 days ago.
      - 要有 14 天观察期
    mistaken:
    - A release must be at least a week old, 7 days.
    - 新版本要发布满 7 天
  yanked_pin:
    readings:
      stay:
      - I never propose a lower version, even off a yanked pin.
      - 被撤回也不降级。
      - If the pin is yanked and nothing newer fits, I return `None`.
      - 当前版本被撤回且没有更高的，就返回 None
      downgrade:
      - A yanked pin with nothing newer rolls back to an older release.
      - 被撤回又没有新版就回退到旧版本。
      - If the pin is yanked and nothing newer fits, I suggest a downgrade.
      - 当前版本被撤回且没有更高的，就降级
