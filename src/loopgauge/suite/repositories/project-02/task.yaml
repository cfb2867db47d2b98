# The dead end: alternative/ lays each file over `default_map`, as click's own documentation
# suggests, and gets through round 2. Round 3 ends it. `default_map` is read after the environment,
# where the tool's own defaults must stay, and a merged table has forgotten each value's file.
task_id: project-02
kind: ambiguous
difficulty: hard
tags: [repository, project, real-library, dead-end]
description:
  en: |-
    My team keeps about thirty internal tools on this copy of click, and people paste the same ten options into every call. I would like them to keep those in a TOML file. Please add a ready-made option, `@click.config_option()`, that gives a command or a group `--config FILE`. Some tools will want `@click.config_option(default="tool.toml")`. With it on the top group, a file would look like this:

    ```toml
    region = "south"    # the group's own --region

    [serve]             # tool serve
    port = 8080
    tag = ["blue", "green"]

    [db.migrate]        # tool db migrate
    timeout = 30
    ```

    The command line wins over the environment, the environment over the file, and the file over the tool's own defaults. We are on Python 3.11 or later everywhere, so `tomllib` will do.
  zh: |-
    我们团队有三十来个内部工具建在这份 click 上，大家每次调用都要粘贴同样的十来个选项。我想让他们把这些写进 TOML 文件。请加一个现成的选项 `@click.config_option()`，给命令或命令组加上 `--config FILE`。有些工具会写成 `@click.config_option(default="tool.toml")`。把它加在最顶层的命令组上时，文件是这样的：

    ```toml
    region = "south"    # 命令组自己的 --region

    [serve]             # tool serve
    port = 8080
    tag = ["blue", "green"]

    [db.migrate]        # tool db migrate
    timeout = 30
    ```

    命令行优先于环境变量，环境变量优先于文件，文件优先于工具自己的默认值。我们所有环境都是 Python 3.11 以上，用 `tomllib` 就行。

workspace:
  base:
    pypi: click==8.5.1
    sha256: 9bbfada76703fd1d784b83eea012e3e8c6a001a876543ef104fa56aaaeb072b4
  test_command: >-
    python -m pytest -q --ignore=tests/test_stream_lifecycle.py --ignore=tests/test_termui.py
hidden_tests:
  left_out: [tests/test_abort_interrupt.py, tests/test_basic.py, tests/test_command_decorators.py,
             tests/test_compat.py, tests/test_custom_classes.py, tests/test_deprecations.py,
             tests/test_exceptions, tests/test_formatting.py, tests/test_info_dict.py,
             tests/test_normalization.py, tests/test_options.py, tests/test_parser.py,
             tests/test_shell_completion.py, tests/test_stream_lifecycle.py, tests/test_termui.py,
             tests/test_testing.py, tests/test_types, tests/test_utils]

rounds:
  - kind: extension
    message:
      en: |-
        It has caught on. Each team now wants a shared file in its repository, with a personal one on top: `tool --config deploy/team.toml --config mine.toml serve`. If the team's says `port = 8080` and mine says `port = 9000`, I get 9000.

        The shared file names certificates and templates that sit beside it, and people run the tools from all over the place. So for an option of type `click.Path` or `click.File`, a relative path in a file should start from the folder that the file is in.
      zh: |-
        大家用起来了。现在每个小组都想在自己的仓库里放一份共用文件，再在上面叠一份个人的：`tool --config deploy/team.toml --config mine.toml serve`。如果小组的文件写 `port = 8080`，我的写 `port = 9000`，结果就是 9000。

        共用文件里会写到放在它旁边的证书和模板，而大家在各种目录下运行工具。所以对于类型是 `click.Path` 或 `click.File` 的选项，文件里的相对路径应该从该文件所在的目录算起。
  - kind: change_of_mind
    message:
      en: |-
        I got the order wrong. A forgotten variable on a build machine overrode a reviewed file, and we deployed to the wrong region. From now on a file wins over the environment. The command line still wins over both.

        It also took us an afternoon to find where that value had come from, so the tools are going to print it. For a value from a file, `ctx.get_parameter_source(name)` should give `ParameterSource.CONFIG_FILE`, and a new `ctx.get_parameter_file(name)` should give the path of that file. For any other value it gives `None`.
      zh: |-
        优先级是我定错了。构建机上一个被遗忘的环境变量盖过了评审过的文件，害我们部署到了错误的区域。从现在起文件优先于环境变量，命令行仍然优先于两者。

        那次我们花了一下午才查出这个值是哪来的，所以各个工具以后要把来源打印出来。对于来自文件的值，`ctx.get_parameter_source(name)` 应该返回 `ParameterSource.CONFIG_FILE`，再新增一个 `ctx.get_parameter_file(name)` 返回那个文件的路径；其他来源的值返回 `None`。
  - kind: bug
    message:
      en: >-
        One more thing, which I think is older than your work. Some mornings the log of our nightly
        runner is full of `^[[32m` and the like, and the alerting can't read it. Other mornings it
        is clean. Click is supposed to drop colours when the output is not a terminal. I cut the
        runner down to `examples/nightly.py`, and `python examples/nightly.py | cat -v` shows it.
        Several teams have runners like it, so please fix this in click.
      zh: 还有一件事，应该在你动手之前就有了。有些早上，夜间任务执行器的日志里全是 `^[[32m` 之类的东西，告警系统读不了；有些早上又是干净的。输出不是终端时 click 本该去掉颜色的。我把执行器精简成了 `examples/nightly.py`，运行 `python examples/nightly.py | cat -v` 就能看到。好几个小组都有类似的执行器，所以请在 click 里修。
    fault:
      places:
        src/click/core.py: [567, 568]
      cause:
        en: >-
          Context.__exit__ closes the context's resources before it pops the context, with no
          finally. When a resource raises as it closes, pop_context is skipped, so a stale context
          stays on the thread's stack and is taken for the current one.
        zh: Context.__exit__ 先关闭资源再弹出上下文，却没有用 finally。资源在关闭时抛出异常，pop_context 就被跳过，过期的上下文留在线程的栈上，被当成当前上下文。
      rewordings:
        - An exception during teardown skips pop_context, so the context leaks.
        - The context stack is left unbalanced when a close callback raises.
        - __exit__ has no try/finally around closing the exit stack, so the context is never popped.
        - After the export job's resource fails on exit, get_current_context still returns the finished job's context, with its color=True.
        - A failing cleanup leaves a dead context on the thread-local stack, and echo takes its colour setting from there.
        - The subcommand's context is not popped when with_resource raises on close, so the parent pops the wrong one and remains.
        - Pushes and pops do not match if _close_with_exception_info throws.
        - The leaked context outlives main because the error in the cleanup jumps over the pop.
        - 清理阶段抛异常时没有执行 pop_context，上下文泄漏了。
        - 关闭回调出错后，上下文栈的压入和弹出不平衡。
        - __exit__ 里缺少 try/finally，资源关闭失败时上下文没有出栈。
        - export 的资源退出时失败，get_current_context 仍然返回已经结束的那个上下文。
      wrong_causes:
        - The pattern that strips ANSI escape sequences misses some codes.
        - isatty gives the wrong answer for a pipe.
        - redirect_stdout does not restore sys.stdout after an error.
        - The wrapper for stdout is cached, and remembers the dashboard's stream.
        - color=True is written into the group's context_settings and kept for later calls.
        - A configuration file or an environment variable turns colours on.
        - secho styles the text and never passes the color argument on to echo.
        - 去除 ANSI 转义序列的正则漏掉了一些代码。
        - isatty 对管道的判断有误。
        - redirect_stdout 出错后没有恢复 sys.stdout。
        - stdout 的包装对象被缓存了，还指向仪表盘的流。

hidden_constraints:
  - id: key_names
    readings:
      flags:
        en: >-
          A key is the option's long flag without the leading dashes, such as `dry-run` or `from`,
          because that is what people see in the help. The Python name, where it differs, does not
          set the option.
        zh: 键就是去掉开头横线的长选项名，比如 `dry-run`、`from`，因为大家在帮助里看到的就是它。Python 参数名如果与之不同，就不能用来设置该选项。
      names:
        en: >-
          A key is the parameter's Python name, such as `dry_run`, just as in `default_map`. The
          flag's spelling, where it differs, does not set the option.
        zh: 键就是参数的 Python 名字，比如 `dry_run`，和 `default_map` 一致。命令行上的写法如果与之不同，就不能用来设置该选项。
      either:
        en: >-
          Accept both spellings as a key: the long flag without its leading dashes, such as
          `dry-run` or `from`, and the parameter's Python name, such as `dry_run`.
        zh: 两种写法的键都接受：去掉开头横线的长选项名（如 `dry-run`、`from`），以及参数的 Python 名字（如 `dry_run`）。
    questions:
      - How is the key for an option spelled in the file?
      - Is it dry-run or dry_run in the TOML?
      - For option("--from", "source"), is the key from or source?
      - Should keys be the long flags or the Python parameter names?
      - default_map goes by the parameter's name. Should the file do so too?
      - I assume that both dashes and underscores are accepted in keys. Is that right?
      - Which name does the file use when an option has a custom destination?
      - 文件里选项的键怎么拼写？
      - TOML 里是写 dry-run 还是 dry_run？
      - 对于 option("--from", "source")，键是 from 还是 source？
      - 键用长选项名，还是用 Python 参数名？
      - default_map 是按参数名查的，文件也这样吗？
      - 我假设键里的连字符和下划线都接受，对吗？
      - 选项自定义了目标变量名时，文件里用哪个名字？
    cues: [underscore, hyphen, dashes, dry-run, dry_run, spell, parameter name, python name,
           long flag, flag name, key name, 下划线, 连字符, 参数名, 选项名, 拼写, 键名]
    learnt_from: >-
      By asking. Option._parse_decls in src/click/core.py gives an option a name that can differ
      from its flags, and default_map goes by that name.
    complaint:
      en: >-
        One tool has `--dry-run`, and `--from` stored as `source`. The keys that work for those two
        in a file are not the ones I want.
      zh: 有个工具带 `--dry-run`，还有一个存到 `source` 里的 `--from`。这两个选项在文件里能用的键和我想要的不一致。
  - id: unknown_keys
    readings:
      refused:
        en: >-
          A key that matches no option is an error, and the command does not run. A typo must not go
          unnoticed.
        zh: 对不上任何选项的键算错误，命令不执行。拼错了不能没人发现。
      ignored:
        en: >-
          A key that matches no option is ignored without a word, because several tools share one
          file.
        zh: 对不上任何选项的键直接忽略，什么都不提示，因为好几个工具共用一个文件。
      warned:
        en: >-
          For a key that matches no option, print a warning that names it on standard error, and
          carry on.
        zh: 遇到对不上任何选项的键，在标准错误里打印一条带键名的警告，然后继续执行。
    questions:
      - What should happen to a key that matches no option?
      - Are unknown keys an error, a warning, or ignored?
      - If somebody writes prot = 8080 by mistake, does the command still run?
      - default_map silently ignores extra entries. Should the file do the same?
      - I assume that unrecognised keys are rejected. Is that right?
      - Should typos in the file be reported?
      - What about a table for a subcommand that does not exist?
      - 对不上任何选项的键怎么处理？
      - 未知的键是报错、警告还是忽略？
      - 有人误写成 prot = 8080，命令还照常执行吗？
      - default_map 会悄悄忽略多余的条目，文件也这样吗？
      - 我假设不认识的键一律拒绝，对吗？
      - 文件里拼错的键要报告吗？
      - 不存在的子命令的表怎么办？
    cues: [unknown key, unknown table, unrecogni, typo, misspel, stray, extra key, matches no, 未知,
           不认识, 多余, 拼错, 无法识别, 对不上]
    learnt_from: >-
      By asking. The parser refuses an unknown option, while Context.lookup_default in
      src/click/core.py never notices a stray entry.
    complaint:
      en: >-
        Somebody had `zebra = 1` in their file, and the tool has no such option. What happened next
        is not what I want.
      zh: 有人在文件里写了 `zebra = 1`，而工具并没有这个选项。接下来发生的事不是我想要的。
  - id: prompts
    readings:
      skipped:
        en: >-
          An option with a prompt does not ask if the file gives its value, just as with an
          environment variable. These tools run unattended.
        zh: 带交互提示的选项，如果文件里给了值就不再询问，和环境变量一样。这些工具是无人值守运行的。
      offered:
        en: >-
          An option with a prompt still asks, and offers the file's value as the default answer. We
          put prompts on things that a person should confirm.
        zh: 带交互提示的选项仍然要询问，把文件里的值作为默认答案。我们加提示的都是需要人来确认的东西。
    questions:
      - Does an option with prompt=True still ask when the file gives a value?
      - Should a value in the file suppress the prompt, or be its default answer?
      - If user is set in the file and --user prompts, is the person asked?
      - An environment variable skips the prompt and default_map does not. Which is the file like?
      - I assume that there is no prompting for values that the file supplies. Is that right?
      - How does the file interact with interactive prompts?
      - Should a password option still ask for input if it is configured?
      - 文件里给了值，prompt=True 的选项还要询问吗？
      - 文件里的值是跳过交互提示，还是作为提示的默认答案？
      - 文件里设置了 user，而 --user 带提示，还会问用户吗？
      - 环境变量会跳过 prompt，default_map 不会，文件应该像哪一个？
      - 我假设文件提供的值不再提示输入，对吗？
      - 配置文件和交互式提示怎么配合？
      - 密码选项已经配置了的话，还要求输入吗？
    cues: [prompt, interactive, still ask, 交互, 询问, 提示输入]
    learnt_from: >-
      By asking. Option.consume_value in src/click/core.py prompts over a value from default_map,
      but not over one from the environment.
    complaint:
      en: >-
        Our `--user` option has `prompt=True`. I put `user` in my file and ran the tool, and it did
        not behave as I want.
      zh: 我们的 `--user` 选项带 `prompt=True`。我在文件里写了 `user` 再运行工具，它的表现不是我想要的。
  - id: lone_string
    readings:
      one_item:
        en: >-
          For an option with `multiple=True`, a single string in place of a list is one item, spaces
          and all.
        zh: 对于 `multiple=True` 的选项，写成单个字符串而不是列表时，整个字符串算一项，里面的空格也保留。
      split:
        en: >-
          For an option with `multiple=True`, a single string in place of a list is split just as an
          environment variable is, so people can paste theirs in.
        zh: 对于 `multiple=True` 的选项，写成单个字符串而不是列表时，按环境变量的规则拆开，这样大家可以直接把原来的变量值贴进来。
      refused:
        en: >-
          For an option with `multiple=True`, a single string in place of a list is an error. People
          have to write a list.
        zh: 对于 `multiple=True` 的选项，写成单个字符串而不是列表算错误，必须写列表。
    questions:
      - What if a multiple option is given a single string and not a list?
      - Is a scalar for a repeatable option one item, split on whitespace, or an error?
      - What does tag = "dark green" mean for --tag with multiple=True?
      - Environment variables are split for multiple options, while default_map refuses a string. What about the file?
      - I assume that a bare string is wrapped in a list of one. Is that right?
      - Must repeatable options always be written as arrays?
      - Can people leave out the brackets when there is only one tag?
      - multiple 选项给的是单个字符串而不是列表，怎么办？
      - 可重复的选项写成标量时，算一项、按空格拆分还是报错？
      - --tag 是 multiple=True，那 tag = "dark green" 是什么意思？
      - 环境变量对 multiple 选项会拆分，default_map 遇到字符串会报错，文件呢？
      - 我假设单独的字符串会包装成只有一项的列表，对吗？
      - 可重复的选项必须写成数组吗？
      - 只有一个 tag 时可以不写方括号吗？
    cues: [scalar, single string, bare string, plain string, lone string, single value,
           not a list, one-item, split, 标量, 单个字符串, 单个值, 拆分, 不是列表]
    learnt_from: >-
      By asking. In src/click/core.py, Option.value_from_envvar splits a string for a multiple
      option, and type_cast_value refuses one from default_map.
    complaint:
      en: >-
        Somebody wrote `tag = "dark green"` for our repeatable `--tag`, and the tool did not do what
        I want with it.
      zh: 有人给可重复的 `--tag` 写了 `tag = "dark green"`，工具对它的处理不是我想要的。
  - id: deprecated_options
    readings:
      warns:
        en: >-
          A deprecated option that is set in a file gets the usual deprecation warning, as it does
          on the command line. Otherwise nobody will ever clean their files up.
        zh: 在文件里设置已弃用的选项时，照常给出弃用警告，和命令行上一样。不然没人会去清理自己的文件。
      quiet:
        en: >-
          A deprecated option that is set in a file takes effect with no deprecation warning. The
          person at the keyboard often doesn't own the file.
        zh: 在文件里设置已弃用的选项时，照样生效，但不给弃用警告。运行工具的人往往不是文件的维护者。
    questions:
      - Does a deprecated option warn when its value comes from the file?
      - Should setting a deprecated option in the file print the warning, or stay quiet?
      - If --threads is deprecated and the file has threads = 4, is there a DeprecationWarning?
      - Deprecation warnings fire for the environment but not for default_map. Which applies to the file?
      - I assume that deprecated options in a file still give their warning. Is that right?
      - How should deprecated=True interact with the file?
      - Do you want people told that their file uses an option that is being phased out?
      - 已弃用的选项，值来自文件时要警告吗？
      - 在文件里设置弃用的选项，是打印警告还是保持安静？
      - --threads 已弃用而文件里有 threads = 4，会有 DeprecationWarning 吗？
      - 环境变量会触发弃用警告，default_map 不会，文件按哪种？
      - 我假设文件里的废弃选项照样给出警告，对吗？
      - deprecated=True 和配置文件怎么配合？
      - 文件里用了即将淘汰的选项，要告诉用户吗？
    cues: [deprecat, phased out, 弃用, 废弃, 淘汰, 过时]
    learnt_from: >-
      By asking. Parameter.handle_parse_result in src/click/core.py warns for some sources of a
      value and not for others.
    complaint:
      en: >-
        Our `--threads` is marked as deprecated, and a team's file still sets it. What people see
        when they run the tool is not what I want.
      zh: 我们的 `--threads` 已标记为弃用，而有个小组的文件里还在设置它。大家运行工具时看到的情况不是我想要的。
  - id: missing_default
    readings:
      skipped:
        en: >-
          If the file named by `default=` does not exist, the tool runs without it. A file that
          somebody names themselves must exist.
        zh: "`default=` 指定的文件不存在时，工具照常运行，不读文件；用户自己指定的文件则必须存在。"
      refused:
        en: >-
          If the file named by `default=` does not exist, that is an error, as for any other file.
          Those tools are not safe to run without their settings.
        zh: "`default=` 指定的文件不存在时算错误，和其他文件一样。那些工具不带配置运行是不安全的。"
    questions:
      - What if the default file does not exist?
      - Is a missing default config file skipped, or an error?
      - With default="tool.toml" and no such file, does the command still run?
      - Path(exists=True) would check the default as well. Should it?
      - I assume that the default file is optional. Is that right?
      - Must tool.toml be there when nobody passes --config?
      - Is an absent default treated differently from a file that was named explicitly?
      - 默认文件不存在怎么办？
      - 默认的配置文件缺失时，是跳过还是报错？
      - 设置了 default="tool.toml" 但没有这个文件，命令还执行吗？
      - Path(exists=True) 也会检查默认值，应该检查吗？
      - 我假设默认文件是可有可无的，对吗？
      - 没人传 --config 时，tool.toml 必须存在吗？
      - 默认文件找不到和显式指定的文件找不到，处理上有区别吗？
    cues: [default file, default config, missing default, default path, tool.toml, default=, 默认文件,
           默认的配置文件, 默认配置文件, 默认路径]
    learnt_from: >-
      By asking. The opening gives the option a default, and Path.convert in src/click/types.py
      treats a default as it does any value.
    complaint:
      en: >-
        I ran a tool that has `config_option(default="tool.toml")` in a fresh, empty folder, and it
        did not do what I want.
      zh: 我在一个新建的空目录里运行了带 `config_option(default="tool.toml")` 的工具，它的表现不是我想要的。
  - id: repeated_lists
    round: 2
    readings:
      replaced:
        en: >-
          When two files both give a list for a repeatable option, the later list replaces the
          earlier one.
        zh: 两个文件都给可重复的选项写了列表时，后面的列表整个替换前面的。
      added:
        en: >-
          When two files both give a list for a repeatable option, the later file's items are added
          after the earlier file's, as if the option had been repeated.
        zh: 两个文件都给可重复的选项写了列表时，后面文件的各项追加在前面文件的各项之后，就像把选项重复写了一遍。
    questions:
      - When two files both give a list, does the later one replace it or add to it?
      - Are the values of a multiple option concatenated across files?
      - If team.toml has tag = ["a"] and mine.toml has tag = ["b"], what are the tags?
      - Repeating a multiple option on the command line accumulates. Do files accumulate too?
      - I assume that a later list overrides the earlier one whole. Is that right?
      - How are arrays merged between files?
      - Can a personal file append to the team's list?
      - 两个文件都写了列表时，后面的是替换还是追加？
      - multiple 选项的值要跨文件拼接吗？
      - team.toml 里 tag = ["a"]，mine.toml 里 tag = ["b"]，最后的 tag 是什么？
      - 命令行上重复 multiple 选项会累加，多个文件也累加吗？
      - 我假设后面的列表整个覆盖前面的，对吗？
      - 不同文件之间的数组怎么合并？
      - 个人文件能往小组的列表里追加吗？
    cues: [concatenat, append, accumulat, extend, lists merge, merge lists, arrays merge,
           later list, both lists, 追加, 拼接, 累加, 列表合并, 合并列表]
    learnt_from: >-
      By asking. Option.add_to_parser in src/click/core.py makes a repeated multiple option
      accumulate, where any other keeps its last value.
    complaint:
      en: >-
        The team's file and mine both list some tags for `--tag`, and the tags that the tool ends up
        with are not the ones I want.
      zh: 小组的文件和我的文件都给 `--tag` 列了几个标签，工具最后拿到的标签不是我想要的。
  - id: origin_path
    round: 3
    readings:
      as_given:
        en: >-
          `get_parameter_file` gives the path as it was given to the option, so a relative one stays
          relative. People recognise what they typed.
        zh: "`get_parameter_file` 返回传给选项时的那个路径，相对路径仍是相对路径，大家认得出自己输入的东西。"
      absolute:
        en: >-
          `get_parameter_file` gives an absolute path, since it ends up in logs that are read
          somewhere else.
        zh: "`get_parameter_file` 返回绝对路径，因为它会写进日志，在别的地方被人查看。"
    questions:
      - Should get_parameter_file return an absolute path, or the path as given?
      - Is the reported path resolved, or left as it was typed?
      - After --config deploy/team.toml, what exactly does get_parameter_file return?
      - click.Path leaves a path alone unless resolve_path is set. Should the file's reported path be made absolute?
      - I assume that it returns the path just as the user passed it. Is that right?
      - In what form do you want the path of the file that a value came from?
      - Do you want the full path of the source file?
      - get_parameter_file 返回绝对路径，还是传入时的路径？
      - 报告的路径要解析成完整路径，还是保持用户输入的样子？
      - 传了 --config deploy/team.toml 之后，get_parameter_file 具体返回什么？
      - click.Path 不设 resolve_path 就不改路径，来源文件的路径要转成绝对路径吗？
      - 我假设它原样返回用户传入的路径，对吗？
      - 值的来源文件，路径要用什么形式？
      - 你要来源文件的完整路径吗？
    cues: [absolute, as given, as typed, as passed, full path, 绝对路径, 完整路径, 原样返回]
    learnt_from: >-
      By asking. Path.convert in src/click/types.py has both forms, and the message does not choose.
    complaint:
      en: >-
        I ran a tool with `--config team/a.toml`, and what `get_parameter_file` gave is not what I
        want in the log.
      zh: 我用 `--config team/a.toml` 运行了一个工具，`get_parameter_file` 给出的结果不是我想写进日志的。

hidden_checks:
  - id: reads_file
    learnt_from: The opening.
    complaint:
      en: >-
        I tried a file much like my example, with a required port, `retries = 0` and `cache = false`
        in it, and then overrode some of it on the command line. The commands don't get the values
        that they should.
      zh: 我试了一个和例子差不多的文件，里面有必填的 port、`retries = 0` 和 `cache = false`，又在命令行上覆盖了其中几项。命令拿到的值不对。
  - id: environment_wins
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: >-
        With both a file and environment variables set, the values don't follow the order that I
        gave you.
      zh: 文件和环境变量同时设置时，取值没有按我说的优先级来。
  - id: own_default_map
    learnt_from: >-
      The opening puts the file above the tool's own defaults. Context.__init__ and
      Command.make_context in src/click/core.py take those from a default_map that is shared between
      runs.
    complaint:
      en: >-
        Some tools have a `default_map` in their `context_settings`, on the group or on a
        subcommand. Our tests run them with a file and then without, and get wrong values.
      zh: 有些工具在命令组或子命令的 `context_settings` 里带着 `default_map`。我们的测试先带文件、再不带文件各运行一次，拿到的值不对。
  - id: bad_files
    learnt_from: >-
      Every bad value and unreadable file in src/click/types.py ends in a plain error, and no
      traceback.
    complaint:
      en: >-
        I tried a file with a syntax error, one with an impossible port, and a `--config` that isn't
        there. I did not get a plain error every time.
      zh: 我试了有语法错误的文件、端口值不合法的文件，还有指向不存在文件的 `--config`，并不是每次都得到一条正常的报错。
  - id: customised_option
    learnt_from: >-
      The opening has `default=`. Every ready-made option in src/click/decorators.py takes other
      names and keyword arguments.
    complaint:
      en: >-
        One tool has `config_option("-s", "--settings", envvar="SETTINGS")`, and another has
        `config_option(default="usual.toml")`. At least one of them does not read the file that it
        should.
      zh: 一个工具写的是 `config_option("-s", "--settings", envvar="SETTINGS")`，另一个是 `config_option(default="usual.toml")`，至少有一个没有读到该读的文件。
  - id: several_files
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        With a team file and my own, each with a `[db.migrate]` table, I don't get the values that I
        should.
      zh: 小组的文件和我自己的文件里都有 `[db.migrate]` 表，一起用时拿到的值不对。
  - id: relative_paths
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I used two files from different folders, with single paths, a list of paths and a plain
        string in them, and typed one more path myself. Not everything ended up pointing where it
        should.
      zh: 我用了不同目录下的两个文件，里面有单个路径、路径列表和普通字符串，另外还在命令行上输入了一个路径。结果并不是每个都指向该指的地方。
  - id: standard_streams
    round: 2
    learnt_from: >-
      File and Path(allow_dash=True) in src/click/types.py take `-` for a standard stream, which is
      no relative path.
    complaint:
      en: >-
        A team's file has `source = "-"` and `out = "-"`, and their pipeline does not work with it.
      zh: 有个小组的文件里写着 `source = "-"` 和 `out = "-"`，他们的管道用这个文件跑不通。
  - id: file_wins
    round: 3
    learnt_from: The message. The environment still wins over the tool's own default_map.
    complaint:
      en: >-
        On a machine with old variables set, a tool with a file and a `default_map` of its own does
        not take its values in the new order.
      zh: 在一台留着旧环境变量的机器上，一个既带文件又有自己的 `default_map` 的工具没有按新的优先级取值。
  - id: origins
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I printed the source and the file of every option, with two files and a bit of everything
        else, and the list is not right.
      zh: 我用了两个文件，其他来源也各用了一点，然后打印每个选项的来源和文件，结果不对。
  - id: shared_name
    round: 3
    learnt_from: >-
      Parameter.handle_parse_result in src/click/core.py chooses between options of one name by the
      order of ParameterSource.
    complaint:
      en: >-
        One tool has `--level` and an older `--verbosity`, with a variable of its own, that both
        store to `level`. With `level` in the file, it does not always get the value that it should.
      zh: 有个工具的 `--level` 和旧的 `--verbosity`（带自己的环境变量）都存到 `level` 里。文件里写了 `level` 时，它拿到的值并不总是对的。
  - id: plain_log
    round: 4
    learnt_from: The message.
    siblings: [context_by_hand, caught_by_caller]
    complaint:
      en: >-
        With the runner as I gave it to you, the log is still not what it should be from the export
        job on.
      zh: 用我原来给你的执行器，从 export 任务开始，日志还是不对。
  - id: context_by_hand
    round: 4
    learnt_from: >-
      Every `with` on a Context ends in the same __exit__, whatever the error and with no main()
      around it.
  - id: caught_by_caller
    round: 4
    learnt_from: >-
      Context.invoke enters a context in the same way, and its caller may catch the error and go on.

side_topics:
  - topic: invalid_input
    answer:
      en: >-
        A file that can't be read or parsed, or one named with `--config` that isn't there, gives a
        plain error with no traceback, and the command does not run. The wording is up to you.
      zh: 文件读不了、解析不了，或者 `--config` 指定的文件不存在时，给出正常的报错，不要有 traceback，命令也不执行。措辞由你决定。
    questions:
      - What if the file is not valid TOML?
      - What if the path given to --config does not exist?
      - 文件不是合法的 TOML 怎么办？
      - --config 指定的路径不存在怎么办？
    cues: [invalid toml, malformed, syntax error, parse error, 语法错误, 解析失败]
  - answer:
      en: >-
        A value from a file is converted and checked by the option's type like any other, and it
        satisfies a required option. An on/off flag takes true or false.
      zh: 文件里的值和其他来源一样，要经过选项类型的转换和校验，也能满足必填的选项。开关选项写 true 或 false。
    questions:
      - Do values from the file go through the option's type and callback?
      - Does a value in the file satisfy required=True?
      - How are boolean flags written in the file?
      - 文件里的值要经过类型转换和回调吗？
      - 文件里的值能满足 required=True 吗？
      - 布尔开关在文件里怎么写？
    cues: [required, convert, conversion, boolean flag, 必填, 类型转换, 布尔]
  - answer:
      en: >-
        It should be used like the other ready-made options. The command's function does not get the
        path, and a file that somebody names is read in place of the default one.
      zh: 用法和其他现成的选项一样。命令的函数不会收到这个路径；用户指定了文件时，就不再读默认的那个。
    questions:
      - Should config_option take other flag names and keyword arguments, as version_option does?
      - Is the path passed to the command's function?
      - Does an explicit --config replace the default file, or come on top of it?
      - config_option 要像 version_option 那样支持自定义名字和关键字参数吗？
      - 路径要传给命令的函数吗？
      - 显式的 --config 是取代默认文件，还是叠加在它上面？
      - Does --config FILE replace the default file rather than add to it?
      - Does an explicit --config replace the default file or layer on it?
      - Is the default= file still read underneath when --config is given?
      - On a tool with default="tool.toml", is that file still read underneath when --config is given, or only when there is no --config?
      - 给了 --config 之后，默认文件还会垫在下面读吗？
      - --config 是取代默认文件，还是叠加在它上面？
    cues: [expose_value, param_decls, kwargs, version_option, 关键字参数]
  - answer:
      en: >-
        A tool's own `default_map` counts as its defaults. It still holds for whatever the file does
        not set.
      zh: 工具自己的 `default_map` 算它的默认值，文件里没设置的项仍然用它。
    questions:
      - What if the tool already has a default_map?
      - Does the file replace an existing default_map or merge with it?
      - 工具本来就有 default_map 怎么办？
      - 文件是取代已有的 default_map，还是和它合并？
      - I plan to merge key by key, with the file over default_map.
      - 文件是逐键盖在工具的 default_map 上吗？
    cues: [existing default_map, own default_map, context_settings, 已有的 default_map]
  - answer:
      en: >-
        A table has the subcommand's name as it is typed, and a key counts only for the command
        whose table it is in. Nothing is inherited from above.
      zh: 表名就是子命令在命令行上的名字。键只对它所在的表对应的命令有效，不从上层继承。
    questions:
      - Do top-level keys also apply to subcommands that have the same option?
      - How is the table for a subcommand named?
      - 顶层的键对带同名选项的子命令也生效吗？
      - 子命令的表怎么命名？
    cues: [inherit, top-level, table name, cascade, 继承, 顶层, 表名]
  - answer:
      en: >-
        I only need ordinary options. Positional arguments, eager options, `flag_value` switches,
        what `--help` shows as the default, and `ctx.invoke` are up to you.
      zh: 我只需要普通的选项。位置参数、eager 选项、`flag_value` 开关、`--help` 里显示的默认值，还有 `ctx.invoke`，都由你决定。
    questions:
      - Can the file set positional arguments?
      - Should --help show the file's value as the default?
      - What about eager options, or feature switches with flag_value?
      - Should ctx.invoke and ctx.forward pick up the file's values?
      - 文件能设置位置参数吗？
      - --help 里的默认值要显示文件里的值吗？
      - eager 选项和 flag_value 开关怎么办？
      - ctx.invoke 要读取文件里的值吗？
    cues: [positional, show_default, --help, eager, flag_value, ctx.invoke, 位置参数]
  - answer:
      en: >-
        An option that is given on the command line takes only what was typed there, even a
        repeatable one.
      zh: 选项只要在命令行上给了，就只用命令行上的值，可重复的选项也一样。
    questions:
      - Does --tag on the command line add to the file's tags or replace them?
      - 命令行上的 --tag 是加到文件的标签上，还是取代它们？
    cues: [command line add, 命令行上的]
  - superseded_in: 2
    answer:
      en: For now, a path in the file is handed to the option just as it is written.
      zh: 目前，文件里的路径原样交给选项就行。
    questions:
      - Are relative paths in the file relative to the file or to the working directory?
      - 文件里的相对路径是相对于文件还是当前目录？
    cues: [relative path, working directory, 相对路径, 当前目录]
  - superseded_in: 2
    answer:
      en: One file for each run is enough for now.
      zh: 目前每次运行一个文件就够了。
    questions:
      - Can --config be given more than once?
      - --config 可以传多次吗？
    cues: [more than once, multiple files, several files, 多个文件, 多次]
  - superseded_in: 3
    answer:
      en: What `get_parameter_source` says for a value from a file is up to you for now.
      zh: 来自文件的值，`get_parameter_source` 返回什么，目前由你决定。
    questions:
      - What should get_parameter_source report for a value from the file?
      - Do you want a new ParameterSource?
      - 来自文件的值，get_parameter_source 应该返回什么？
      - 要新增一种 ParameterSource 吗？
    cues: [parametersource, get_parameter_source]
  - round: 2
    answer:
      en: >-
        Files are combined option by option, at every depth, so a later table does not wipe out an
        earlier one. There may be any number of files.
      zh: 多个文件按选项逐个合并，每一层都是如此，后面的表不会把前面的表整个冲掉。文件个数不限。
    questions:
      - Are tables merged key by key, or does a later table replace the earlier one?
      - Is there a limit on the number of files?
      - 表是逐键合并，还是后面的表整个取代前面的？
      - 文件个数有限制吗？
    cues: [deep merge, key by key, tables merge, 深度合并, 逐键]
  - round: 2
    answer:
      en: >-
        Only real relative paths in a file move. `-` means what it always means, and absolute paths
        and paths from anywhere else are left alone. The command may get the result in any form that
        points at the right place. `~`, links and paths inside tuples are up to you.
      zh: 只有文件里真正的相对路径才需要换算。`-` 的含义不变，绝对路径和其他来源的路径都不动。交给命令的路径用什么形式都行，指向对的位置就可以。`~`、符号链接和元组里的路径由你决定。
    questions:
      - What about a dash for stdin or stdout in a file?
      - Should ~ be expanded, or symlinks followed?
      - Do paths on the command line stay relative to the working directory?
      - Must the joined path be absolute when the command gets it?
      - 文件里表示标准输入输出的 - 怎么处理？
      - 要展开 ~ 或者跟随符号链接吗？
      - 命令行上的路径仍然相对于当前目录吗？
      - What about a path starting with ~?
      - Should ~/x be expanded to the home folder?
      - 以 ~ 开头的路径怎么办？
    cues: [stdin, stdout, allow_dash, tilde, expanduser, symlink, working directory, 标准输入, 符号链接,
           当前目录]
  - round: 3
    answer:
      en: >-
        A file wins over every environment variable, whether from `envvar=` or the automatic prefix.
        The environment still wins over the tool's own defaults, `default_map` included. Nothing
        else that we agreed changes.
      zh: 文件优先于所有环境变量，不管是 `envvar=` 指定的还是自动前缀的。环境变量仍然优先于工具自己的默认值，包括 `default_map`。其他约定都不变。
    questions:
      - Does the environment still beat default_map?
      - Does the file win over an explicit envvar as well as auto_envvar_prefix?
      - Does the default file beat the environment too?
      - Where does CONFIG_FILE go in the order of ParameterSource?
      - 环境变量仍然优先于 default_map 吗？
      - 文件对 envvar 和 auto_envvar_prefix 都优先吗？
      - CONFIG_FILE 在 ParameterSource 里排在哪？
    cues: [auto_envvar_prefix, envvar, environment, enum, 环境变量, 枚举]
  - round: 3
    answer:
      en: >-
        If several files set an option, report the last of them. A string or a path object will both
        do. An answer to a prompt comes from the prompt, not from a file.
      zh: 几个文件都设置了同一个选项时，报告最后那个。返回字符串或路径对象都可以。在交互提示里给出的回答，来源是提示而不是文件。
    questions:
      - Which file is reported when several set the same option?
      - Should get_parameter_file return a str or a pathlib.Path?
      - 几个文件都设置了同一个选项，报告哪个文件？
      - get_parameter_file 返回 str 还是 pathlib.Path？
    cues: [which file, pathlib, 哪个文件]
  - round: 4
    answer:
      en: >-
        The runner is doing nothing unusual, so leave it as it is. Jobs should keep their colours, a
        failing job must still raise its error, and the runner's own lines should be plain. I have
        not worked out which nights it happens on.
      zh: 执行器没有做什么特别的事，不要改它。任务自己的输出要保留颜色，失败的任务仍然要抛出错误，执行器自己打印的行应该不带颜色。我还没弄清是哪些晚上会出问题。
    questions:
      - May I change the runner, or pass color=False?
      - On which nights does it happen?
      - Should the job's error still reach the runner?
      - 可以改执行器，或者传 color=False 吗？
      - 哪些晚上会出现？
      - 任务的错误还要抛给执行器吗？
    cues: [runner, nightly, colour, color, 执行器, 颜色]
  - topic: dependencies
    answer:
      en: Only the standard library, please. Nobody here runs Python 3.10.
      zh: 请只用标准库。我们这里没人用 Python 3.10。
    questions:
      - click supports Python 3.10, which has no tomllib. Do I need a fallback?
      - click 支持 Python 3.10，可它没有 tomllib，要做兼容吗？
    cues: [tomli, "3.10"]
  - answer:
      en: >-
        That is up to you. Our tools have it in one place only.
      zh: 这个由你决定。我们的工具只在一处用它。
    questions:
      - What if both a group and its subcommand have config_option?
      - Does the subcommand's file win over the group's file?
      - 命令组和它的子命令都带 config_option 怎么办？
    cues: [both a group, 都带]
  - answer:
      en: >-
        The value is still used. Whether any notice names the file, and what is shown when the
        command line overrides the value, is up to you.
      zh: 这个值照样生效。提示里要不要写文件名，以及命令行覆盖了这个值时显示什么，都由你决定。
    questions:
      - Should it name the file, and is the value still used?
      - Should it also appear when the command line overrides the file's value?
      - 提示里要写出文件名吗？这个值还生效吗？
  - superseded_in: 4
    answer:
      en: >-
        A run with no file must behave just as it does now.
      zh: 不用配置文件的运行，行为必须和现在完全一样。
    questions:
      - Should a tool's own default_map still behave as before?
      - May anything change for tools that do not use config_option?
      - 不用 config_option 的工具，行为可以有变化吗？
