constraints:
  chain:
    - 'Chained conditions: A controls B, and B controls C. If B is off, is C off?'
    - I will make applies recursive through the controller.
    - The certificate depends on fuel, which depends on cooking. Should both have to hold?
    - A 控制 B，B 控制 C，B 不适用时 C 呢？
    - 链式条件我打算递归判断。
  several_selected:
    - goods is a multiple select. Does "has that value" mean contains?
    - For list data I will check membership.
    - goods 是多选，“是这个值”是指包含吗？
    - 列表类型的数据我打算按包含判断。
  form_data:
    - You mention populate_obj but not form.data. Should junk show up there?
    - I will leave such fields out of form.data.
    - 你只提了 populate_obj，那 form.data 里还要有这些垃圾值吗？
    - 我打算在 form.data 里去掉这些字段。
  required_attribute:
    - >-
      The browser's own validation would hold up the application on a hidden required control.
      What do you want?
    - I will suppress the required flag in the HTML of fields with only_if.
    - 浏览器自带的校验会被隐藏的必填控件卡住，怎么办？
    - 带 only_if 的字段我打算不输出 required。
    - Should required be replaced by something else, such as data-required?
    - required 要换成 data-required 之类的吗？
  radio_marks:
    - A conditional RadioField has several elements. Container or inputs?
    - I will mark the ul of a radio field.
    - 条件字段是单选框时，标容器还是标每个按钮？
    - 单选字段我打算标在 ul 上。
  checkbox_value:
    - A checkbox always has value y in the page. What should False look like?
    - Booleans will be written as true and false.
    - 复选框在页面里的值总是 y，False 该写成什么？
    - 布尔条件我打算写成 true 和 false。
  wiped_to:
    - Should defaults be ignored when wiping?
    - Scalars will be set to None.
    - 清除时要不要理会默认值？
    - 普通字段我打算置为 None。
    - Is a wiped attribute set to None, also for a multiple select or a field with a default?
    - 多选字段或有默认值的字段，清除后也是 None 吗？
  subform_object:
    - 'For a subform: None, or an emptied object?'
    - A FormField's object will stay, with its fields cleared.
    - 子表单是置 None 还是留一个空对象？
    - FormField 的对象我打算保留，只清字段。
  read_only:
    - Wiping would change a ReadOnly field. Is that intended?
    - I will leave read-only fields alone.
    - 清除会改到只读字段，这是你想要的吗？
    - 只读字段我打算不动。
silent:
  - Which web framework do you use?
  - Should I raise the version number?
  - Do you plan to send this upstream?
  - Which Python versions must it support?
  - Do any messages need translating?
  - Should labels be hidden along with their fields?
  - Does the CSRF token need anything?
  - Should I add type hints?
  - How many forms do you have?
  - Is performance a concern?
  - Should the library add a CSS class?
  - Do you need ARIA attributes for screen readers?
  - Which ORM stores the applications?
  - Should wiping be logged for an audit?
  - Should applicants be warned before answers are lost?
  - Do you use file uploads?
  - Can I add a new module?
  - Should iterating over a form skip anything?
  - Do your templates use Jinja macros?
  - Should I edit the example form?
  - Do you have custom widgets?
  - Are forms split over several pages?
  - 你们用的是什么 Web 框架？
  - 要改版本号吗？
  - 有需要翻译的提示信息吗？
  - 标签也要跟着字段一起隐藏吗？
  - 清除操作要记审计日志吗？
  - 你们用什么 ORM？
  - 需要加 CSS 类吗？
  - 表单会分成多页吗？
