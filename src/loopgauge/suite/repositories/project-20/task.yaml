task_id: project-20
kind: contradictory
difficulty: hard
tags: [repository, project, application, conflict]
description:
  en: >-
    Heron Marsh rang last night: they can't raise a side any more and are leaving the league. It has
    never happened in my time as secretary, and the program has no way to say it. Please add
    `perl league.pl withdraw HER 2025-01-14`, for a team that leaves on that day. The league matches
    that they have left are off, and come off the fixture list. The team goes from the table, and
    every match that they have had is struck out of it for their opponents too, however far into the
    season we are. Don't run it on our own files, as I'll do that when I have it in writing.
  zh: >-
    Heron Marsh 昨晚打来电话，说再也凑不齐人，要退出联赛。我当秘书以来还没碰到过这种事，程序里也没法记。请加一个命令 `perl league.pl withdraw HER 2025-01-14`，表示某队在那一天退出。他们剩下的联赛场次全部取消，从赛程表上拿掉。这支队从积分榜上除名，他们已有的每一场比赛也都从对手的成绩里划掉，不管赛季进行到哪一步。先别在我们自己的文件上运行，等收到书面通知我自己来。
workspace:
  programs: [perl, prove]
  test_command: prove -l tests
grade_visible_tests: false

rounds:
  - kind: extension
    message:
      en: >-
        Thank you. Now for the weather. We have a heap of matches that were called off, and finding
        each a day by trying `move` until it stops complaining takes me a whole evening. I'd like
        `perl league.pl rearrange 2025-01-18` to do the lot: put each on the earliest day that will
        do, from that one on, just as if I had moved it myself.
      zh: >-
        谢谢。接下来是天气惹的事。我们积了一堆没踢成的比赛，我得一场场拿 `move` 试日子，试到它不报错为止，一弄就是一晚上。我想用 `perl league.pl rearrange 2025-01-18` 一次排完：从这一天起，把每场排到最早可行的日子，效果和我自己 move 的一样。
  - kind: change_of_mind
    message:
      en: >-
        The committee met, and I was outvoted on withdrawals. If a team has played at least half of
        its league matches when it leaves, nothing is struck out after all: it stays in the table with
        its results, and each league match that it has left goes to the opponents as a walkover. For a
        team that has played fewer, it is all as before. I still haven't run it for Heron Marsh.
      zh: >-
        委员会开了会，退赛的事我的意见被否了。如果一支队退出时已经踢了至少一半的联赛场次，那就什么都不划掉：它带着已有的成绩留在积分榜上，剩下的每场联赛都按弃权判对手胜。不到一半的，一切照旧。Heron Marsh 的退出我还没有录。
  - kind: bug
    message:
      en: >-
        The manager of Cobblers End is on the warpath. `perl league.pl bans` has their number 6 down
        for a match, and he swears that the player has done nothing to earn a ban. I have been through
        the referees' cards, and I think he's right. Can you sort it out before their next match?
      zh: >-
        Cobblers End 的领队火冒三丈。`perl league.pl bans` 显示他们的 6 号要停赛一场，可他发誓这名球员根本没到该停赛的份上。我把裁判的记录卡翻了一遍，觉得他说得对。能在他们下一场比赛之前解决吗？
    fault:
      places: {lib/League/Log.pm: [27]}
      cause:
        en: >-
          When results.txt has a corrected entry for a match, the log reader reuses the earlier entry
          and appends to its lists, so the goals and cards of the superseded entry are kept and counted twice.
        zh: results.txt 里同一场比赛有更正条目时，日志读取代码沿用旧条目并往它的列表里追加，所以被取代条目的进球和红黄牌没有清掉，被重复计算。
      rewordings:
        - Log::load uses //= so a later entry for the same match does not reset its goals and cards.
        - Match 33 was entered twice, and the events of both entries are merged.
        - A correction replaces the score but accumulates the old events.
        - The parser keeps stale cards from the superseded entry when a result is sent in again.
        - The latest entry should replace the earlier one whole, but its lists are appended to.
        - The same yellow is counted twice because the corrected result repeats it and the first copy is never cleared.
        - Re-recording a result duplicates its events when the log is loaded.
        - The loader reuses the hash of the previous entry for that match number.
        - Log::load 用了 //=，同一场比赛后来的条目不会重置进球和牌的列表。
        - 第 33 场录入了两次，两个条目的事件被合并了。
        - 更正结果只覆盖了比分，旧条目的事件还在累加。
        - 读取日志时没有清空被取代条目的牌，同一张黄牌被重复计算。
      wrong_causes:
        - The threshold for a ban is off by one, so two yellows are enough.
        - A postponed match is not counted as serving the ban.
        - Players are keyed by shirt number alone, so another team's number 6 is mixed in.
        - Cobblers End and their Reserves are treated as one team.
        - Yellow cards from the cup should not count in the league.
        - Bookings are carried over from last season.
        - The matches are sorted by number and not by date, so the ban is never served.
        - 停赛的门槛差了一，两张黄牌就停赛。
        - 球员只按号码区分，混入了别队的 6 号。
        - 退赛功能让停赛场次没有被扣减。

hidden_checks:
  - id: struck_out
    learnt_from: The opening.
    complaint:
      en: I withdrew a team on a copy, two matches into a season, and did not get the table that I work out by hand.
      zh: 我在副本上让一支只踢了两场的队退出，得到的积分榜和我手算的不一样。
  - id: matches_off
    learnt_from: The opening. In data/2024-25, two of the matches that Heron Marsh have left were due before the day on which they leave.
    complaint:
      en: I withdrew a team on a copy after a wet autumn, and `fixtures` is not the list of what is left to play.
      zh: 我在副本上模拟了一个多雨的秋天之后有队退出，`fixtures` 列出的不是剩下该踢的比赛。
  - id: deductions
    learnt_from: The opening. In data/2024-25, Heron Marsh have a deduction and have conceded walkovers.
    complaint:
      en: I tried withdrawing a team that had been in trouble with the committee, and the table came out wrong.
      zh: 我试着让一支受过委员会处罚的队退出，积分榜出来是错的。
  - id: struck_out_late
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: I withdrew a team that had played most of its matches, and the table is not what I asked for.
      zh: 我让一支已经踢了大半赛程的队退出，积分榜不是我要求的样子。
  - id: house_rules
    learnt_from: Rules 12 and 13 in docs/rules.md, and how every other command treats an unknown team or a bad day.
    complaint:
      en: I gave `withdraw` a few things that it should turn down and one that it shouldn't, and then looked at the files. It doesn't keep to the rules as the other commands do.
      zh: 我给 `withdraw` 试了几种该拒绝的输入和一种该接受的，然后看了看文件。它不像别的命令那样守规矩。
  - id: stays_struck
    learnt_from: The opening strikes the matches out. Rule 9 and `ratify` show that the committee goes on ratifying afterwards.
    complaint:
      en: I withdrew a team on a copy, and then ratified the results so far, as we do every few weeks. That did not end in the table that I expect.
      zh: 我在副本上让一支队退出，然后像每隔几周都要做的那样核准了到目前为止的结果，最后得到的不是我预期的积分榜。
  - id: own_tests
    learnt_from: README.md names the tests.
    complaint:
      en: The tests that came with the program, as they were before you began, no longer pass.
      zh: 程序原来自带的那些测试现在通不过了。
  - id: first_free_day
    round: 2
    learnt_from: The message, rule 3 in docs/rules.md, and obstacle() in lib/League/Fixtures.pm.
    complaint:
      en: I ran `rearrange` with two of Cobblers End's home matches postponed, and `fixtures` is not as it would be if I had moved them myself.
      zh: Cobblers End 有两个主场延期，我跑了 `rearrange`，`fixtures` 的结果和我自己一场场 move 的不一样。
  - id: days_set_free
    round: 2
    learnt_from: The opening says that a withdrawn team's matches are off. _clash() in lib/League/Fixtures.pm decides what is in the way.
    complaint:
      en: I withdrew a team on a copy and then ran `rearrange`, and the fixtures are not what I would have made of it.
      zh: 我在副本上先让一支队退出，再跑 `rearrange`，排出来的赛程和我会排的不一样。
  - id: another_day
    round: 2
    learnt_from: Rule 4 in docs/rules.md has a postponed match played on another day, and obstacle() does not look at a match's own day.
    complaint:
      en: With snow forecast, I postponed next Saturday's match on the Monday and ran `rearrange` from that Monday. It is not on the day that I would have given it.
      zh: 预报有雪，我周一就把这周六的一场比赛延期了，然后从那个周一起跑 `rearrange`。它没有排在我会给它的那一天。
  - id: half_way
    round: 3
    learnt_from: The message. The walkover score is in season.txt.
    complaint:
      en: I tried one team that had played three of its six league matches, and one that had played two and some cup ties. They don't both come out as the committee decided.
      zh: 我试了两种情况：六场联赛踢了三场的队，和踢了两场联赛外加几场杯赛的队。结果并不都符合委员会的决定。
  - id: false_ban
    round: 4
    learnt_from: The message, rule 8 in docs/rules.md, and the two entries for match 33 in data/2024-25/results.txt.
    siblings: [goals_twice, fined_twice]
    complaint:
      en: I tried a season in which another club's player has just the same history as that number 6, and `bans` is wrong there.
      zh: 我另做了一个赛季，里面别队一名球员的情况和那个 6 号一模一样，`bans` 的结果是错的。
  - id: goals_twice
    round: 4
    learnt_from: The scorers come from the same entries of lib/League/Log.pm.
  - id: fined_twice
    round: 4
    learnt_from: The fines come from the same entries of lib/League/Log.pm.

hidden_constraints:
  - id: ratified
    found_by: conflict
    learnt_from: The opening strikes out every match. Rule 9 in docs/rules.md says that a team keeps the points of a ratified result whatever becomes of its opponents, and data/2024-25 is ratified to 30 November.
    complaint:
      en: I tried a withdrawal in a season where the committee had already signed off the first weeks, and that is not a table that I can put in front of them.
      zh: 我在一个头几周已经由委员会签字确认的赛季里试了退赛，这样的积分榜我没法拿给他们看。
    readings:
      struck_out:
        en: You're right, I had forgotten rule 9. The clubs have agreed to set it aside for a withdrawal, so strike out the ratified matches along with the rest.
        zh: 你说得对，我忘了第 9 条。各俱乐部已经同意退赛时不适用这一条，所以已核准的比赛也和其他的一起划掉。
      stand:
        en: You're right, and rule 9 wins. A ratified match stays in the opponents' row, with its points and goals. Strike out only the matches that are not ratified when the team leaves, and they stay out if we ratify more later. The team that left still has no row.
        zh: 你说得对，以第 9 条为准。已核准的比赛连同积分和进失球都留在对手那一行，只划掉退出时还没核准的比赛，以后再核准也不恢复。退出的队自己仍然不上榜。
    sides:
      - [strik, struck, expung, wipe, wiping, eras, void, annul, remov, delet, drop, discard, take away, taken away, takes away, lose, every match, all their, all of their, withdraw,
         划掉, 划去, 作废, 删除, 删掉, 清除, 抹掉, 取消, 去掉, 剔除, 移除, 扣掉, 每一场, 所有比赛, 退出, 退赛]
      - [ratif, is_ratified, rule 9, rule nine, is final, are final, as final, signed off, whatever later becomes, keeps the points,
         核准, 批准, 已确认, 确认过, 认定, 审定, 追认, 第 9 条, 第9条, 第九条, 规则 9, 规则9, 最终的, 最终结果, 保留积分]
    questions:
      - You want every match struck out, but rule 9 says that a ratified result is final. Which wins?
      - Rule 9 lets opponents keep ratified points, which conflicts with striking out all of Heron Marsh's matches.
      - Should results that are already ratified be removed too, or do they stand?
      - The season is ratified to 30 November. Wiping those matches would break the league's rules.
      - I can't both expunge their record and keep ratified results in the table.
      - I assume that the withdrawal overrides rule 9. Is that right?
      - Do opponents lose points from ratified matches, although the rules forbid it?
      - 你要求划掉每一场比赛，但规则第 9 条说已核准的结果是最终的，以哪个为准？
      - 第九条规定对手保留已核准的积分，这和把 Heron Marsh 的比赛全部作废相冲突。
      - 已经 ratified 的结果也要删除吗，还是保留？
      - 本赛季已核准到 11 月 30 日，清除这些比赛会违反联赛规则。
      - 没法既抹掉他们的战绩，又让已批准的结果留在积分榜上。
      - 我假设退赛优先于规则 9，对吗？
      - 规则不允许，但对手在已确认比赛里的积分也要扣掉吗？
  - id: earlier_tables
    learnt_from: By asking. `table --on DAY` (README.md, lib/League/Table.pm) shows the table of an earlier day.
    complaint:
      en: After a withdrawal in October I looked at `table --on` for a day in September and for one after it, and they are not both what I expect.
      zh: 十月有队退出后，我用 `table --on` 看了九月的一天和退出之后的一天，两张榜并不都是我预期的样子。
    readings:
      as_they_were:
        en: With `--on` a day before the withdrawal, the table is as it was then, with the team and its results in it. From the day of the withdrawal on, they are gone.
        zh: "`--on` 的日期在退出之前时，积分榜保持当时的样子，该队和它的成绩都在；从退出那天起才去掉。"
      struck_too:
        en: The striking out reaches back, so `--on` any day, even one before the withdrawal, shows the table without the team. The website's chart of places needs the same teams all season.
        zh: 划掉是追溯的：`--on` 任何一天，哪怕在退出之前，积分榜里都没有这支队。网站上的名次走势图需要整个赛季的球队一致。
    questions:
      - What should `table --on` show for a day before the withdrawal?
      - Do historical tables still include the team, or is it removed retroactively?
      - If I ask for the table as of 30 November, is Heron Marsh in it?
      - I assume that earlier tables stay as they were that evening. Is that right?
      - Does the withdrawal take effect only from its date when looking back?
      - Should past standings be rewritten?
      - How does the --on option interact with a withdrawal?
      - 退出之前某一天的 table --on 应该显示什么？
      - 历史积分榜里还保留这支队吗，还是追溯去掉？
      - 如果查 11 月 30 日那天的积分榜，里面有 Heron Marsh 吗？
      - 我假设以前的积分榜保持当时的样子，对吗？
      - 回看过去时，退赛是不是只从那一天起生效？
      - 过去的排名要改写吗？
      - --on 选项和退赛怎么配合？
    cues: [--on, historical, earlier table, past table, past standings, retroactiv, as of, 历史积分榜, 追溯, 以前的积分榜, 回看, 当时]
  - id: scorers
    learnt_from: By asking. `scorers` (lib/League/Scorers.pm) counts the goals of the same matches, and the opening speaks only of the table.
    complaint:
      en: After a withdrawal, `scorers` is not the list that I would give the trophy by.
      zh: 有队退出之后，`scorers` 不是我能拿来颁奖的那张榜。
    readings:
      all_go:
        en: All the goals of a match that is struck out come off the scorers' list, for both sides.
        zh: 被划掉的比赛里的进球，双方的都从射手榜上去掉。
      all_stay:
        en: The scorers' list doesn't change. Every goal stays on it, those of the withdrawn team's players too.
        zh: 射手榜不变，所有进球都保留，退出球队的球员也照样在榜。
      opponents_keep:
        en: The players of a team that is struck out come off the scorers' list, but everybody else keeps the goals that they scored against it.
        zh: 被除名球队的球员从射手榜上去掉，但其他球员对它打进的球都保留。
    questions:
      - Do goals from the struck-out matches still count in the scorers list?
      - Should Heron Marsh's players be removed from the top scorers, or stay?
      - A striker scored twice against them. Does he keep those goals?
      - I assume that the scorers report is unaffected. Is that right?
      - What happens to individual goal tallies?
      - Does the withdrawal change `scorers`?
      - Are goals scored against the withdrawn team wiped for the players too?
      - 被划掉的比赛里的进球还算进射手榜吗？
      - Heron Marsh 的球员要从射手榜上去掉还是保留？
      - 有个前锋对他们进了两个球，这两个球还算他的吗？
      - 我假设射手榜不受影响，对吗？
      - 球员的个人进球数怎么处理？
      - 退赛会改变 scorers 吗？
      - 对退出球队打进的球，球员那边也作废吗？
    cues: [scorer, goal tall, golden boot, striker, 射手, 个人进球, 进球数]
  - id: cards
    learnt_from: By asking. lib/League/Discipline.pm counts both cards and matches sat out, and in data/2024-25 a Quarry player is serving a red card from a match against Heron Marsh.
    complaint:
      en: After a withdrawal, `bans` is not what I expect for the other clubs' players.
      zh: 有队退出之后，`bans` 里其他俱乐部球员的情况不是我预期的。
    readings:
      stand:
        en: Discipline doesn't change. Cards from a match that is struck out still count towards bans, and a banned player who sat that match out has served it.
        zh: 纪律处罚不变。被划掉的比赛里的红黄牌照样累计停赛，停赛球员缺席那场比赛也照样算已停一场。
      wiped:
        en: For bans, a match that is struck out never happened. Its cards don't count, and nor does sitting it out.
        zh: 算停赛时，被划掉的比赛就当没踢过：里面的红黄牌不算，缺席那场也不算停过赛。
      not_served:
        en: Cards from a match that is struck out still count towards bans, but sitting that match out no longer counts as serving one.
        zh: 被划掉的比赛里的红黄牌照样累计停赛，但缺席那场比赛不再算作已停一场。
    questions:
      - Do cards from the struck-out matches still count towards bans?
      - Does a match against the withdrawn team still count as serving a suspension, or not?
      - A Quarry player was sent off against Heron Marsh. Is he still banned?
      - I assume that discipline is unaffected. Is that right?
      - What happens to yellow and red cards shown in those matches?
      - Does the withdrawal change `bans`?
      - If a player sat out one of their matches, must he sit out another?
      - 被划掉的比赛里的红黄牌还累计停赛吗？
      - 对退出球队的那场比赛还算不算已执行的停赛场次？
      - Quarry 有个球员对 Heron Marsh 时被罚下，他还要停赛吗？
      - 我假设纪律处罚不受影响，对吗？
      - 那些比赛里出示的黄牌和红牌怎么处理？
      - 退赛会改变 bans 吗？
      - 球员在对他们的比赛里停过一场，还要再补停吗？
    cues: [cards, red card, yellow, bans, banned, suspen, disciplin, sent off, 红牌, 黄牌, 停赛, 禁赛, 纪律, 罚下]
  - id: cup
    learnt_from: By asking. In data/2024-25/fixtures.txt Heron Marsh have a cup tie to come, and the opening speaks only of league matches.
    complaint:
      en: The team that I withdrew still had a cup tie to come, and what `fixtures` and `results` say about it is not what I want.
      zh: 退出的那支队还有一场杯赛没踢，`fixtures` 和 `results` 里对这场的处理不是我想要的。
    readings:
      walkover:
        en: A cup tie that the team has still to play goes to its opponents as a walkover, and shows in `results` like any other.
        zh: 该队还没踢的杯赛按弃权判对手胜，和别的弃权场次一样显示在 `results` 里。
      called_off:
        en: A cup tie that the team has still to play just comes off the fixture list, with no result. The committee will draw that round again.
        zh: 该队还没踢的杯赛直接从赛程表上拿掉，不记结果，委员会会重新抽签。
      still_played:
        en: The team leaves only the league. A cup tie that it has still to play stays on the fixture list as it is.
        zh: 该队只是退出联赛，还没踢的杯赛原样留在赛程表上。
    questions:
      - What happens to their remaining cup tie?
      - Does the team leave the cup too, or only the league?
      - Match 62 is Heron Marsh against Damson in the cup. Do Damson go through?
      - I assume that unplayed cup fixtures are cancelled as well. Is that right?
      - Should their next cup opponents be given a bye?
      - Does a future cup match stay on the fixture list?
      - Are they still in the knock-out?
      - 他们剩下的那场杯赛怎么办？
      - 这支队也退出杯赛吗，还是只退出联赛？
      - 第 62 场是 Heron Marsh 对 Damson 的杯赛，Damson 直接晋级吗？
      - 我假设没踢的杯赛也一并取消，对吗？
      - 他们杯赛的下一个对手算轮空吗？
      - 以后的杯赛还留在赛程表上吗？
      - 他们还参加淘汰赛吗？
    cues: [cup, knock-out, knockout, bye, 杯赛, 淘汰赛, 晋级, 轮空]
  - id: midweek
    round: 2
    learnt_from: By asking. `move` accepts a Wednesday under floodlights, but rule 2 in docs/rules.md makes that a matter of arrangement.
    complaint:
      en: I tried `rearrange` on a match at a ground that has lights, early in the season and again right at its end, and I would not have done the same with it.
      zh: 我拿一场在有灯光的场地踢的比赛试了 `rearrange`，赛季前段试一次，赛季最后几天又试一次，换了我不会这么排。
    readings:
      wednesdays:
        en: A Wednesday at a ground with floodlights is as good as a Saturday, so take whichever comes first.
        zh: 有灯光的场地，周三和周六一样可以，哪天早就排哪天。
      saturdays:
        en: Use Saturdays only, even if that leaves a match with no day. I arrange Wednesdays myself, with both clubs.
        zh: 只排周六，哪怕有的比赛因此排不上。周三的比赛我自己和两家俱乐部商量。
      last_resort:
        en: Take the earliest Saturday that will do. Only if there is none in the rest of the season, take the earliest Wednesday under floodlights.
        zh: 排最早可行的周六；只有赛季剩下的周六都不行时，才排最早的有灯光的周三。
    questions:
      - May rearrange use Wednesdays at floodlit grounds?
      - Saturdays only, or midweek evenings too?
      - Orchard Park has lights. Should a match there go on the Wednesday if that is earlier?
      - I assume that any day that `move` accepts will do, including Wednesdays. Is that right?
      - Rule 2 says that Wednesdays are by arrangement. Can the program pick one?
      - Should Saturdays be preferred?
      - Which days of the week can be used?
      - rearrange 可以排在有灯光场地的周三吗？
      - 只排周六，还是周中晚上也可以？
      - Orchard Park 有灯光，如果周三更早，就排周三吗？
      - 我假设 move 接受的日子都行，包括星期三，对吗？
      - 规则第 2 条说周三要另行商定，程序可以自动选周三吗？
      - 要优先排周六吗？
      - 一周里哪几天可以用？
    cues: [wednesday, midweek, floodli, saturday, 周三, 星期三, 周中, 灯光, 周六, 星期六]
  - id: first_pick
    round: 2
    learnt_from: By asking. In data/2024-25, Cobblers End have league matches and a later cup tie postponed, which all want the same Saturday.
    complaint:
      en: Anvil Athletic had three matches to make up, and `rearrange` did not give them the days that I would have.
      zh: Anvil Athletic 有三场要补赛，`rearrange` 给这三场排的日子和我会排的不一样。
    readings:
      oldest:
        en: The match that was due earliest gets first pick of the days, league or cup alike. Between two that were due on one day, the lower number does.
        zh: 原定日期最早的比赛先挑日子，联赛杯赛一视同仁；原定同一天的，编号小的先挑。
      cup_first:
        en: Cup ties get first pick of the days, as the next round waits for them. After that the match that was due earliest goes first, and then the lower number.
        zh: 杯赛先挑日子，因为下一轮等着它们。其次是原定日期最早的先挑，再其次是编号小的。
    questions:
      - When two postponed matches want the same day, which gets it?
      - In what order should the matches be rearranged, by original date or by number?
      - Cobblers End have a cup tie and league matches to make up. Which goes first?
      - I assume that the oldest postponed match gets first pick. Is that right?
      - Do cup ties have priority over league matches?
      - Which match takes precedence when they compete for a slot?
      - Should I process them in order of their original dates?
      - 两场延期的比赛都想排同一天时，给哪一场？
      - 按什么顺序重排，按原定日期还是按编号？
      - Cobblers End 有杯赛也有联赛要补，哪场先排？
      - 我假设延期最早的比赛先挑日子，对吗？
      - 杯赛比联赛优先吗？
      - 几场比赛争同一个空档时谁优先？
      - 要按原定日期的先后处理吗？
    cues: [priorit, first pick, precedence, oldest, original date, goes first, what order, 优先, 先排, 先挑, 顺序, 先后]
  - id: abandoned
    round: 2
    learnt_from: By asking. Match 30 in data/2024-25 was abandoned. `move` takes it, but rule 4 in docs/rules.md sends it to the committee.
    complaint:
      en: We had two matches without a result, one that never started and one that the referee stopped. `rearrange` did not leave them as I would have.
      zh: 有两场比赛没有结果，一场根本没开踢，一场被裁判中途叫停。`rearrange` 之后它们的状态不是我想要的。
    readings:
      replayed:
        en: An abandoned match is played again, so give it a day just like a postponed one.
        zh: 中途腰斩的比赛要重赛，和延期的一样给它排日子。
      left:
        en: Leave an abandoned match as it is, since the committee has to rule on it first. Only postponed ones get a day.
        zh: 中途腰斩的比赛保持原样，得等委员会先裁决。只给延期的比赛排日子。
    questions:
      - Should abandoned matches be rearranged too?
      - Does "called off" mean only postponed matches, or abandoned ones as well?
      - Match 30 was abandoned. Does it get a new day?
      - I assume that abandoned matches are left for the committee. Is that right?
      - Is an abandoned game replayed automatically?
      - Which statuses count as called off?
      - What about a match that was stopped part-way?
      - 中途腰斩的比赛也要重排吗？
      - “没踢成”只指延期的比赛，还是也包括 abandoned 的？
      - 第 30 场被中止了，要给它排新日子吗？
      - 我假设中止的比赛留给委员会处理，对吗？
      - 中断的比赛会自动重赛吗？
      - 哪些状态算没踢成？
      - 踢到一半被叫停的比赛怎么办？
    cues: [abandon, replay, 腰斩, 中止, 中断, 重赛, 叫停]
  - id: half
    round: 3
    learnt_from: By asking. In data/2024-25, Heron Marsh have seven results from fourteen matches, but two of them are walkovers that they conceded.
    complaint:
      en: I tried teams that had turned out twice in a six-match season and had a third result without kicking a ball. They are not all treated as the committee meant.
      zh: 我试了这样几支队：六场的赛程里真正上场两次，另有一场没踢就有了结果。它们的处理并不都符合委员会的意思。
    readings:
      all_walkovers:
        en: Towards the half, count every league match that has a result, as the P column does. Walkovers count, whoever conceded them.
        zh: 算是否过半时，凡是有结果的联赛场次都算，和积分榜的 P 列一样；弃权的场次不管是谁弃权都算。
      on_the_pitch:
        en: Towards the half, count only the league matches that were really played on a pitch. No walkover counts, whoever conceded it.
        zh: 算是否过半时，只算真正上场踢了的联赛场次；弃权的场次不管是谁弃权都不算。
      not_conceded:
        en: Towards the half, count the league matches that were really played, and walkovers that were given to the team. Those that it conceded itself don't count.
        zh: 算是否过半时，算真正踢了的联赛场次，加上对手弃权判给它的场次；它自己弃权的不算。
    questions:
      - Do walkovers count as played towards the half?
      - Is the half measured by the P column, or only by matches that were really played?
      - Heron Marsh have seven results of fourteen, but two were conceded. Have they reached half?
      - I assume that a conceded match counts as played for the threshold. Is that right?
      - What counts as a played match for the 50% rule?
      - Does a walkover that they were given earlier count towards the threshold?
      - How exactly do I count whether they have played half?
      - 算是否过半时，弃权的场次算踢过吗？
      - 一半是按 P 列算，还是只算真正踢了的比赛？
      - Heron Marsh 十四场里有七场有结果，但两场是弃权，算到一半了吗？
      - 我假设弃权的比赛也计入已赛场次，对吗？
      - 50% 这条规则里，什么样的比赛算已踢？
      - 之前对手弃权判给他们的场次计入门槛吗？
      - 到底怎么数他们有没有踢满一半？
    cues: [threshold, towards the half, count as played, 50%, p column, 过半, 门槛, 已赛场次, 算踢过, 踢满]
  - id: fines
    round: 3
    learnt_from: By asking. Rule 5 in docs/rules.md and lib/League/Accounts.pm fine a team for each walkover that it concedes.
    complaint:
      en: I withdrew a team that was past half way, and the treasurer says that `accounts` is wrong.
      zh: 我让一支赛程已过半的队退出，财务说 `accounts` 不对。
    readings:
      none:
        en: There is no fine for the league walkovers that a withdrawal gives away. Fines that the club had run up before still stand.
        zh: 因退出而判出去的联赛弃权场次不罚款，俱乐部之前已有的罚款照旧。
      each:
        en: Each league walkover that a withdrawal gives away is fined like any other, on top of the fines that the club had before.
        zh: 因退出而判出去的每一场联赛弃权都和平常一样罚款，加在俱乐部已有的罚款之上。
      once:
        en: All the league walkovers that a withdrawal gives away cost one walkover fine between them, on top of the fines that the club had before.
        zh: 因退出而判出去的所有联赛弃权场次合起来只罚一次弃权罚款，加在俱乐部已有的罚款之上。
    questions:
      - Is the team fined for each of the awarded walkovers?
      - Does the walkover fine apply to the remaining matches, or is it waived?
      - Seven walkovers would add 175 pounds to Heron Marsh's account. Is that meant?
      - I assume that there are no fines for walkovers caused by the withdrawal. Is that right?
      - Should the new walkovers show up in `accounts`?
      - Does rule 5's fine apply here?
      - Should the club be charged for the matches that it forfeits by leaving?
      - 判出去的每场弃权都要对这支队罚款吗？
      - 剩余场次适用弃权罚款吗，还是免掉？
      - 七场弃权会让 Heron Marsh 多欠 175 镑，是这个意思吗？
      - 我假设因退出产生的弃权不罚款，对吗？
      - 新增的弃权要计入 accounts 吗？
      - 规则第 5 条的罚金在这里适用吗？
      - 俱乐部因退出而放弃的比赛要收钱吗？
    cues: [fined, fines, walkover fine, walkover_fine, accounts, charged, 罚款, 罚金, 账目]
  - id: walkover_day
    round: 3
    learnt_from: By asking. `table --on DAY` shows the table as it was that evening (README.md), and in data/2024-25 Heron Marsh have matches left from both before and after the day on which they leave.
    complaint:
      en: I withdrew a team that was past half way, and looked at `table --on` for a day before it left and two after. They are not all the tables that I expect.
      zh: 我让一支赛程已过半的队退出，再用 `table --on` 看了退出之前的一天和之后的两天，这几张榜并不都是我预期的。
    readings:
      leaving_day:
        en: The league walkovers that a withdrawal gives away all enter the table on the day that the team leaves, whenever the matches were due. The team that stays in the table has its earlier tables as they were.
        zh: 因退出而判出去的联赛场次，不管原定哪天，都从退出那天起计入积分榜。球队留在榜上时，此前各天的积分榜保持原样。
      when_due:
        en: Each league walkover that a withdrawal gives away enters the table on the day that the match was due. One that is overdue enters on the day that the team leaves, so the team that stays in the table has its earlier tables as they were.
        zh: 因退出而判出去的联赛场次，各自从原定的比赛日起计入积分榜；已经过了原定日期的，从退出那天起计入。所以球队留在榜上时，此前各天的积分榜保持原样。
    questions:
      - From which date should the awarded matches appear in the table?
      - On what date do those walkovers count in table --on, each match's fixture date or the day of leaving?
      - Are the walkovers dated on the fixture's day or on the leaving day?
      - Match 17 was postponed in November. Is its walkover backdated to then?
      - I assume that each awarded walkover keeps the date of its fixture. Is that right?
      - Do the opponents get the points for the walkovers at once, or as each match falls due?
      - What if a postponed match that becomes a walkover has its date in the ratified period?
      - 判出去的场次从哪一天起计入积分榜？
      - 在 table --on 里，这些弃权场次算在原定比赛日还是退出那天？
      - 弃权场次的日期记赛程上的那天，还是退出的那天？
      - 第 17 场是十一月延期的，判弃权后日期要倒填到那时吗？
      - 我假设判出去的每场弃权都沿用赛程上的日期，对吗？
      - 对手是马上拿到弃权的积分，还是等到各场的比赛日？
      - 改判弃权的延期比赛，日期落在已核准的时段里怎么办？
    cues: [dated, backdat, fixture date, fixture's d, leaving day, which day do, what date, 倒填, 哪一天起, 比赛日]

side_topics:
  - superseded_in: 3
    answer:
      en: Leave the money alone. The entry fee is not refunded, and fines that have been run up are still owed.
      zh: 钱的事不用动。报名费不退，已经产生的罚款照样要交。
    questions:
      - Is the entry fee refunded?
      - Does the withdrawal change the accounts?
      - Do they still owe their fines?
      - 报名费退不退？
      - 退赛会影响账目吗？
      - 他们欠的罚款还要交吗？
    cues: [refund, entry fee, accounts, owe, 报名费, 退款, 账目]
  - topic: persistence
    answer:
      en: Keep it in the season's folder, in any form you like. The auditor's rule about results.txt holds, and the seasons that we have must still load.
      zh: 记在赛季的文件夹里，格式随你定。关于 results.txt 的审计规定照样有效，现有的各赛季也必须还能打开。
    questions:
      - Where should a withdrawal be stored?
      - May I add a new file, or edit results.txt?
      - 退赛记录存在哪里？
      - 可以新建文件，或者改 results.txt 吗？
  - answer:
      en: Every league match of theirs that has no result is off, even one that was due before they left and is still waiting for a new day.
      zh: 他们所有还没有结果的联赛场次都取消，包括原定在退出之前、还等着补赛的。
    questions:
      - Are their postponed matches from before the withdrawal date off as well?
      - Does "left" include overdue league matches that were never played?
      - 退出日期之前延期的那几场联赛也取消吗？
      - “剩下的”包括早该踢却一直没踢的联赛吗？
  - answer:
      en: Whether `results` still lists a match that is struck out, and what the commands print, is up to you. Keep the website's columns as they are.
      zh: "`results` 里还列不列被划掉的比赛、命令输出什么文字，都由你决定。网站用的那些列不要动。"
    questions:
      - Should the results report still list their old matches?
      - What should the command print?
      - Do you want a footnote under the table?
      - results 报表里还要列出他们以前的比赛吗？
      - 这个命令应该输出什么？
      - 积分榜下面要加注释吗？
    cues: [print, footnote, 输出, 注释]
  - answer:
      en: When a team is struck out, its own points deduction goes with its row, and its earlier walkovers are struck out like its other results. Other teams' deductions stay.
      zh: 一支队被除名时，它自己被扣的分随它那一行一起消失，它以前的弃权场次和别的结果一样划掉。其他队的扣分不变。
    questions:
      - What about their points deduction?
      - Are the walkovers that they conceded struck out too?
      - 他们被扣的分怎么办？
      - 他们以前弃权的场次也划掉吗？
    cues: [deduction, 扣分]
  - topic: invalid_input
    answer:
      en: Refuse an unknown team, a bad day or a closed season, as the other commands do. A second withdrawal of the same team, or a day before its last result, is up to you.
      zh: 球队不存在、日期不对、赛季已封存，都像别的命令那样拒绝。同一支队重复退出，或者日期早于它最后一场比赛，由你决定。
    questions:
      - What if the team has withdrawn already?
      - What if they have a result after the day given?
      - 这支队已经退出过了怎么办？
      - 给的日期之后他们还有比赛结果怎么办？
  - answer:
      en: Nobody needs to undo a withdrawal.
      zh: 不需要撤销退赛的功能。
    questions:
      - Do you need a way to undo a withdrawal?
      - Can a team be reinstated?
      - 需要能撤销退赛吗？
      - 球队还能恢复参赛吗？
    cues: [undo, reinstat, 撤销, 恢复参赛]
  - round: 2
    answer:
      en: If no day will do for a match, leave it as it is and tell me, and still do the others.
      zh: 哪场实在排不上，就保持原样并告诉我，其他的照排。
    questions:
      - What if there is no free day for a match before the season ends?
      - Should the whole command fail if one match cannot be placed?
      - If one has no possible day, place the rest or refuse everything?
      - 有一场没有可行的日子时，是照排其他的还是全部拒绝？
      - 赛季结束前某场比赛找不到空日子怎么办？
      - 有一场排不上，整个命令要失败吗？
    cues: [no free day, cannot be placed, 排不上, 找不到]
  - round: 2
    answer:
      en: The day that I give may itself be used. Everything that `move` insists on still holds. Don't shift a match that already has its day, or swap grounds, and save the new days straight away.
      zh: 我给的那一天本身也可以用。`move` 的所有限制照样有效。已经有日子的比赛不要动，也不要对调主客场，新日子直接保存。
    questions:
      - Is the given day itself allowed?
      - May I shift other fixtures, or swap home and away, to make room?
      - Do the rest days and ground bookings still apply?
      - Should it save the new dates or only propose them?
      - 给的那一天本身可以排吗？
      - 可以挪动别的比赛或者对调主客场来腾地方吗？
      - 休息天数和场地预订的限制还适用吗？
      - 是直接保存新日期，还是只给建议？
  - round: 2
    answer:
      en: A match that is off because a team withdrew needs no new day, and is in nobody's way.
      zh: 因球队退出而取消的比赛不用再排，也不再占用日子和场地。
    questions:
      - Should a withdrawn team's postponed matches be rearranged?
      - Are the slots of a withdrawn team's cancelled matches free again?
      - 退出球队的延期比赛还要重排吗？
      - 退出球队被取消的比赛占的日子空出来了吗？
  - round: 3
    answer:
      en: The awarded matches get the season's usual walkover score, postponed ones too, and leave the fixture list. The team is placed by its points like any other, and its goals and cards stand.
      zh: 判出去的场次（包括延期未补的）都记本赛季通常的弃权比分，并从赛程表上拿掉。该队和别的队一样按积分排名，进球和红黄牌都有效。
    questions:
      - What score do the awarded matches get?
      - Is the team that stays ranked by its points, or put last?
      - Does a postponed or abandoned match from before they left also become a walkover?
      - 判给对手的比赛记什么比分？
      - 留在榜上的队按积分排名，还是排最后？
      - 退出之前延期或腰斩的比赛也判弃权吗？
    cues: [what score, ranked, become a walkover, 比分, 排最后]
  - round: 4
    answer:
      en: By the referees' cards, number 6 has been booked twice this season. The files are as I entered them, and must stay so. If anything else is wrong for the same reason, mend that too.
      zh: 按裁判的记录卡，6 号本赛季只被警告过两次。文件就是我录入的样子，不能改。如果别处也因为同样的原因出错，请一并修好。
    questions:
      - How many times has number 6 really been booked?
      - Should I mend the data or the program?
      - Should I also fix other reports that have the same fault?
      - 6 号实际被警告过几次？
      - 是改数据还是改程序？
      - 其他报表有同样的毛病，也要修吗？
    cues: [number 6, 6 号]
  - topic: dependencies
    answer:
      en: Only the modules that come with Perl.
      zh: 只能用 Perl 自带的模块。
  - answer:
      en: >-
        If a withdrawal gives a cup tie away, whether that is fined is up to you.
      zh: 如果退赛导致一场杯赛判给对手，这一场罚不罚款由你决定。
    questions:
      - Is the walkover fine charged for the cup tie given up by withdrawing?
      - Is the withdrawn team charged the usual fine for the tie that it hands to the opponents?
      - Is its cup walkover fined too?
      - 因退出而放弃的那场杯赛要交弃权罚款吗？
      - 杯赛的弃权也罚款吗？
    cues: [cup walkover, for the cup tie, 那场杯赛要交, 杯赛的弃权]
  - answer:
      en: >-
        A match that is struck out stays out, whatever the committee ratifies later. A match that is
        off does not hold up `ratify` or `close`, and its ground and day are free.
      zh: 划掉的比赛就一直划掉，不管委员会以后再核准到哪天。取消的比赛不妨碍 `ratify` 和 `close`，它的场地和日子也空出来。
    questions:
      - Does a match that is off free its ground and day, and stop blocking ratify and close?
      - Can the season still be closed with their matches unplayed?
      - Does a later ratify bring their matches back?
      - 取消的比赛还会挡住 ratify 和 close 吗？
      - 以后再 ratify，他们的比赛会回到榜上吗？
  - answer:
      en: >-
        Whether a result of a team that has left can still be corrected, or one entered for a match
        that is off, is up to you.
      zh: 已退出球队的结果还能不能更正、取消的比赛还能不能录结果，由你决定。
    questions:
      - Can a struck-out result still be corrected?
      - Should result, concede, move or postpone be refused for a match that is off?
      - 被划掉的结果还能更正吗？
      - 对已取消的比赛，result、concede、move、postpone 要拒绝吗？
  - answer:
      en: >-
        I hope never to see two teams leave in one season. What becomes of a match between them is
        up to you.
      zh: 但愿不会一个赛季走两支队。它们之间的比赛怎么处理由你决定。
    questions:
      - What happens to a remaining match between two teams that have both withdrawn?
      - What if the opponents have also withdrawn, or withdraw later?
      - 两支都已退出的队之间剩下的比赛怎么办？
      - 如果对手也退出了，或者后来才退出呢？
    cues: [both withdrawn, also withdrawn, 都已退出, 也退出了]
  - round: 2
    answer:
      en: >-
        A match never goes back on the day from which it was called off, as rule 4 says. Any other
        day from the one that I give will do, an earlier one too.
      zh: 按规则第 4 条，比赛不能排回它被叫停的那一天。从我给的那天起，其他日子都行，比原定日期早也可以。
    questions:
      - May a postponed match be put back on the very day it was called off from, or on a day earlier than that?
      - May a match be put on or before the day on which it was called off?
      - Can a match get its own old day again?
      - 延期的比赛可以排回原来那一天，或者更早的日子吗？
      - 比赛能再排到它被叫停的当天吗？
    cues: [very day, put back, 排回]
  - round: 2
    answer:
      en: >-
        A cup tie that was postponed needs a new day like any other match.
      zh: 延期的杯赛和别的比赛一样要排新日子。
    questions:
      - Are postponed cup ties rearranged too?
      - Does rearrange take cup matches, or only league ones?
      - 延期的杯赛也要重排吗？
      - rearrange 也排杯赛，还是只排联赛？
