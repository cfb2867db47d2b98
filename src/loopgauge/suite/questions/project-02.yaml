constraints:
  key_names:
    - Keys are the parameter names, with underscores.
    - Should I normalise hyphens to underscores in keys?
    - Do keys match the CLI spelling or param.name?
    - 键使用带下划线的参数名。
    - 键里的横线要转换成下划线吗？
  unknown_keys:
    - Unknown keys are ignored.
    - Strict or lenient about keys that no command has?
    - Should an unrecognized setting fail the run?
    - 未知的键直接忽略。
    - 文件里出现没有对应选项的配置项，要报错吗？
  prompts:
    - A value from the file skips the prompt.
    - Should prompted options be treated as answered by the config?
    - Prompt or no prompt when it is configured?
    - 文件里有值时不再 prompt。
    - 带 prompt 的选项配置过了还问不问？
  lone_string:
    - A scalar for a multiple option becomes a one-item list.
    - Is tag = "blue" allowed, without an array?
    - Should a string be split on spaces for multiple=True?
    - multiple 选项的单个值当成一项。
    - tag = "blue" 不写成数组行不行？
  deprecated_options:
    - Deprecated options set in the file warn as usual.
    - Does a config value count as using a deprecated option?
    - 文件里的弃用选项照常警告。
    - 配置文件里用了废弃的选项算不算使用？
  missing_default:
    - A missing default file is silently skipped.
    - Should the tool fail if tool.toml is not found?
    - If the default config is absent, carry on?
    - 默认文件不存在时静默跳过。
    - 找不到 tool.toml 时要失败吗？
  repeated_lists:
    - Lists are replaced, not appended.
    - Does the later file win for arrays too, or are they combined?
    - For multiple=True options set in both files, override or extend?
    - 列表是覆盖而不是追加。
    - 两个文件都设置了可重复的选项，是覆盖还是合在一起？
  origin_path:
    - get_parameter_file returns the absolute path.
    - Relative or absolute from get_parameter_file?
    - Should the returned path be normalised?
    - get_parameter_file 返回绝对路径。
    - 返回的文件路径是相对的还是绝对的？
silent:
  - Do you want a changelog entry?
  - Should I write a page in the docs?
  - Should YAML or JSON files be supported too?
  - Do you want a command that writes a sample file?
  - Should the tools search the home folder for a file?
  - Can one file include another?
  - Should variables be interpolated in values?
  - What should the help text of the option say?
  - Should shell completion offer only .toml files?
  - Should the file's permissions be checked?
  - How large do the files get?
  - Should the file be reloaded while the tool runs?
  - Do you need profiles such as staging and production?
  - Which module should the code go in?
  - Should the settings be read from pyproject.toml?
  - Do you run the tools on Windows?
  - Should I bump the version?
  - Do the messages need translating?
  - Will you send this upstream?
  - Should the file be fetched from a URL?
  - 要写变更日志吗？
  - 也要支持 YAML 或 JSON 吗？
  - 需要一个生成示例文件的命令吗？
  - 要自动去主目录里找配置吗？
  - 一个文件能引用另一个文件吗？
  - 值里面要做变量插值吗？
  - 代码放在哪个模块里？
  - 你们在 Windows 上用这些工具吗？
  - 需要区分测试和生产的 profile 吗？
  - 运行期间要重新加载文件吗？
