task_id: project-09
kind: ambiguous
difficulty: hard
tags: [repository, project, real-library]

workspace:
  base:
    pypi: wtforms==3.3.2
    sha256: 49bb51d10b7832d497e758736da4d56f7d129a015db24756f36f28992f175404
  requirements: [markupsafe==3.0.4, babel==2.19.0, email-validator==2.4.0]
  test_command: python -m pytest -q --ignore=tests/test_locale_babel.py
hidden_tests:
  left_out:
    - tests/validators
    - tests/test_locale_babel.py
    - tests/test_i18n.py
    - tests/test_datalist.py
    - tests/test_webob.py

description:
  en: >-
    I run the online forms of a town council, on our own copy of WTForms. Half of our questions
    are for some applicants only (examples/market_permit.py is typical), and every form has grown
    its own tangle of code to excuse the others. I'd like that in the library. Any field should
    take `only_if`, as in `StringField(validators=[InputRequired()], only_if=("trader", Trader.COMPANY))`:
    the field applies only when the form's `trader` field has that value, and `field.applies`
    says whether it does. Our pages render all the fields and hide some in the browser, so there
    may be anything in one that doesn't apply. It must never hold up an application, and `populate_obj`
    should leave that attribute as it was. I'll convert our forms myself.
  zh: 我负责镇政府的网上表单，用的是我们自己维护的一份 WTForms。我们的问题有一半只针对部分申请人（examples/market_permit.py 就很典型），为了让其他人不用填，每张表单都长出了一堆各不相同的代码。我想把这件事做进库里。任何字段都可以带 `only_if`，比如 `StringField(validators=[InputRequired()], only_if=("trader", Trader.COMPANY))`：只有表单的 `trader` 字段是这个值时，该字段才适用，`field.applies` 表示它是否适用。我们的页面会渲染所有字段，再在浏览器里隐藏一部分，所以不适用的字段里填着什么都有可能。它绝不能卡住申请，`populate_obj` 也应该让对应的属性保持原样。我们自己的表单我自己来改。

rounds:
  - kind: extension
    message:
      en: >-
        That has deleted a lot of code. Two more things. A field in a subform sometimes depends
        on an answer in the form around it, like each stall's collection tins, so I'd like to
        write `only_if=("../trader", Trader.CHARITY)`. And our web designer wants to replace the
        hand-written show-and-hide scripts with a single one. For that, a field with `only_if`
        should be rendered with two attributes: `data-only-if`, the name of the control that it
        depends on, and `data-only-if-value`, the value that it waits for, both as the script
        will find them in the page.
      zh: 这一下删掉了不少代码。还有两件事。子表单里的字段有时取决于外层表单的回答，比如每个摊位的募捐箱，所以我想这样写：`only_if=("../trader", Trader.CHARITY)`。另外，我们的网页设计师想把各处手写的显示隐藏脚本换成统一的一个。为此，带 `only_if` 的字段渲染时要加两个属性：`data-only-if` 是它所依赖的控件的名字，`data-only-if-value` 是它等待的值，两者都要和脚本在页面里看到的一致。
  - kind: change_of_mind
    message:
      en: >-
        Our data protection officer has overruled me. A trader who changed from a company to a
        sole trader still has a company number and an insurance policy on file, because I told
        you to leave those attributes as they were, and we may not keep answers to questions that
        no longer apply. From now on `populate_obj` must wipe the stored answer of a field that
        doesn't apply. A `FieldList` should end up as an empty list.
      zh: 数据保护专员把我的决定否了。有位商户从公司改成了个体户，档案里却还留着公司注册号和保单，因为我之前让你保持这些属性不变；可是问题一旦不再适用，我们就不能再保留它的答案。从现在起，`populate_obj` 必须清除不适用字段已存的答案。`FieldList` 要变成空列表。
  - kind: bug
    message:
      en: >-
        The help desk has a pile of calls about the market permit, some from before your work.
        Anybody who picks "No generator" is sent back with "Invalid Choice: could not coerce.",
        and several have claimed a generator that they don't own just to get through. It happens
        in every browser, yet our own tests, which post the form with no generator, pass. Please
        find the cause and fix it in the library. The form is the one in examples/market_permit.py.
      zh: '服务台接到一堆关于集市摊位许可的电话，有些还是你动手之前的。凡是选了“No generator”的人都会被退回来，提示“Invalid Choice: could not
        coerce.”，有几位为了过关，只好谎报自己有发电机。所有浏览器都这样，可我们自己的测试直接提交没有发电机的表单，却是通过的。请查出原因，在库里修好。表单就是 examples/market_permit.py
        里的那张。'
    fault:
      places:
        src/wtforms/widgets/core.py: [85]
      cause:
        en: >-
          html_params tests `v in (None, False)`, which compares by equality, and 0 == False.
          So an attribute whose value is zero is omitted, and the option, having no value attribute,
          submits its label.
        zh: html_params 用 `v in (None, False)` 判断，这是按相等比较，而 0 == False。于是值为 0 的属性被省略，option 没有 value 属性，浏览器就提交了它的标签文字。
      rewordings:
        - 0 equals False in Python, so html_params drops value=0 from the rendered option.
        - The membership test in html_params uses == rather than identity, and treats zero as
          False.
        - >-
          The option is rendered without a value attribute because zero is skipped like a false
          boolean attribute.
        - Attributes that are 0 are left out of the HTML, so the browser sends the label text
          instead.
        - It should be `v is False`. With `in`, the integer 0 matches too and is omitted.
        - The attribute renderer swallows any number equal to False.
        - html_params confuses 0 with False and omits the attribute.
        - The value 0 never reaches the markup, since the check for False also catches it.
        - Python 里 0 等于 False，所以 html_params 把 option 的 value=0 丢掉了。
        - html_params 的成员判断用的是相等而不是 is，把零当成了 False。
        - 值为 0 的属性没有渲染到 HTML 里，浏览器于是提交了标签文字。
        - 渲染属性时 0 被当作假的布尔属性省略了。
      wrong_causes:
        - process_formdata treats the submitted string as empty and returns early.
        - coerce=int is not applied to the choices before they are compared.
        - pre_validate rejects the choice as it is not marked as selected.
        - InputRequired stops the validation chain on this field.
        - The only_if condition hides the select, so the browser does not submit it.
        - The choices are cached and stale when the form is posted.
        - The form's prefix changes the name under which the select is posted.
        - process_formdata 把提交的字符串当成空的，提前返回了。
        - 比较之前没有对选项调用 coerce。
        - only_if 条件把下拉框隐藏了，所以浏览器没有提交它。

hidden_constraints:
  - id: chain
    learnt_from: >-
      By asking. In examples/market_permit.py, the gas certificate depends on the fuel, which
      depends on cooking.
    complaint:
      en: >-
        An applicant chose gas and then unticked cooking. Whether the gas certificate was demanded
        is not what I expect.
      zh: 有位申请人先选了燃气，后来又取消了“现场烹饪”的勾选。表单是否要求燃气证书，和我预期的不一样。
    readings:
      cascades:
        en: >-
          Conditions cascade. If the controlling field does not itself apply, neither does any
          field that depends on it, whatever was left in it.
        zh: 条件是级联的。控制字段自己不适用时，不管它里面留着什么值，依赖它的字段都不适用。
      own_value:
        en: >-
          Conditions do not cascade. A field goes by its controlling field's value alone, even
          if that one does not itself apply. Whoever has mentioned gas must show a certificate.
        zh: 条件不级联。字段只看控制字段的值，哪怕控制字段自己并不适用。只要提到过燃气，就得出示证书。
    questions:
      - What if the controlling field does not itself apply?
      - Do conditions cascade along a chain?
      - If cooking is unticked but fuel still says gas, does gas_certificate apply?
      - Is only_if transitive?
      - Can a hidden field's leftover value switch another field on?
      - I assume that a field whose controller doesn't apply doesn't apply either. Is that right?
      - How should a field that depends on another conditional field behave?
      - 控制字段自己不适用时怎么办？
      - 条件会沿着依赖链级联吗？
      - 没勾 cooking 但 fuel 还是 gas，gas_certificate 适用吗？
      - only_if 有传递性吗？
      - 隐藏字段里残留的值能让另一个字段生效吗？
      - 我假设控制字段不适用，依赖它的字段也不适用，对吗？
      - 依赖另一个条件字段的字段该怎么表现？
    cues: [cascad, chain, transitiv, gas_certificate, itself apply, itself conditional, 级联, 链式,
      依赖链, 传递, 自己不适用, 本身不适用]
  - id: several_selected
    learnt_from: >-
      By asking. SelectMultipleField's data is a list (fields/choices.py), and in examples/market_permit.py
      the hygiene rating depends on one.
    complaint:
      en: >-
        I made the hygiene rating depend on `("goods", "food")` and tried a few selections of
        goods. It is not demanded of the applicants that I expect.
      zh: 我让卫生评级依赖 `("goods", "food")`，试了几种商品的选法，被要求填写的申请人和我预期的不一样。
    readings:
      among:
        en: >-
          When the controlling field is a multiple select, the condition is met if the value is
          among those selected.
        zh: 控制字段是多选时，只要这个值在选中的项里，条件就成立。
      alone:
        en: >-
          When the controlling field is a multiple select, the condition is met only if the value
          is the one and only thing selected. Mixed stalls are inspected in person instead.
        zh: 控制字段是多选时，只有这个值是唯一选中的一项，条件才成立。混合经营的摊位改为现场检查。
    questions:
      - What if the controlling field is a SelectMultipleField?
      - For a multi-select, is it enough that the value is among those selected?
      - If goods is food and crafts, does hygiene_rating apply?
      - When the controller's data is a list, do I test membership or equality?
      - Must food be the only selection for the condition to hold?
      - I assume that ("goods", "food") means that goods contains food. Is that right?
      - How does only_if match a field with several selected values?
      - 控制字段是 SelectMultipleField 时怎么办？
      - 多选时，这个值在选中的项里就够了吗？
      - goods 同时选了 food 和 crafts，hygiene_rating 适用吗？
      - 控制字段的数据是列表时，判断包含还是相等？
      - 必须只选了 food，条件才成立吗？
      - 我假设 ("goods", "food") 表示 goods 包含 food，对吗？
      - only_if 怎么匹配选了多个值的字段？
    cues: [selectmultiple, multi-select, multiselect, multiple select, membership, contains, goods,
      hygiene, 多选, 包含]
  - id: form_data
    learnt_from: >-
      By asking. Besides `populate_obj`, answers leave a form through BaseForm.data (form.py),
      which the opening does not mention.
    complaint:
      en: >-
        Our export reads `form.data`. For a sole trader, what it has for the company number is
        not what I expect.
      zh: 我们的导出程序读的是 `form.data`。对个体户来说，里面关于公司注册号的内容和我预期的不一样。
    readings:
      left_out:
        en: A field that does not apply is left out of `form.data` altogether.
        zh: 不适用的字段完全不出现在 `form.data` 里。
      none:
        en: A field that does not apply keeps its key in `form.data`, with None as its value.
        zh: 不适用的字段在 `form.data` 里保留键，值为 None。
    questions:
      - What should form.data hold for a field that doesn't apply?
      - Is an inapplicable field omitted from form.data, or None?
      - Does the data dict still have the key company_number for a sole trader?
      - Should form.data expose what was typed into a hidden field?
      - Do I need to change the form's data property too?
      - I assume that form.data is unchanged. Is that right?
      - Should the data dictionary filter out fields that are switched off?
      - 不适用的字段在 form.data 里应该是什么？
      - 不适用的字段是从 form.data 里省略，还是设为 None？
      - 个体户的 data 字典里还有 company_number 这个键吗？
      - form.data 要暴露隐藏字段里填的内容吗？
      - 表单的 data 属性也需要改吗？
      - 我假设 form.data 保持不变，对吗？
      - data 字典要过滤掉没生效的字段吗？
    cues: [form.data, data dict, data property, data 字典, data 属性]
  - id: required_attribute
    learnt_from: >-
      By asking. InputRequired sets the `required` flag (validators.py), which the widgets render,
      and a browser will not submit a hidden control that has it.
    complaint:
      en: >-
        Our web designer has looked at the HTML of the conditional fields, and says that `required`
        is not on the controls where our scripts expect it.
      zh: 网页设计师看了条件字段的 HTML，说 `required` 属性出现的位置和我们脚本预期的不一样。
    readings:
      never:
        en: >-
          A field with `only_if` is never rendered with the HTML `required` attribute, on any
          of its inputs, whether it applies or not. The server checks it.
        zh: 带 `only_if` 的字段不管是否适用，它的任何输入控件都不渲染 HTML 的 `required` 属性，由服务器来检查。
      while_applies:
        en: >-
          A field with `only_if` has the HTML `required` attribute on its inputs only if it applies
          when it is rendered. Our scripts look after it from there.
        zh: 带 `only_if` 的字段只有在渲染那一刻适用时，输入控件上才带 HTML 的 `required` 属性，之后由我们的脚本接手。
      always:
        en: >-
          Render the HTML `required` attribute just as now, whether the field applies or not.
          Our scripts disable whatever they hide, so the browser won't object.
        zh: 不管字段是否适用，HTML 的 `required` 属性都和现在一样渲染。我们的脚本会禁用被隐藏的控件，浏览器不会拦。
    questions:
      - Should a conditional field be rendered with the HTML required attribute?
      - A hidden input with required blocks the browser from submitting. Should I drop it?
      - Is required never rendered, or only left off while the field doesn't apply?
      - InputRequired sets flags.required. What should the widget do with it?
      - Does client-side validation matter for hidden fields?
      - I assume that rendering stays as it is, required included. Is that right?
      - Do your scripts toggle the required attribute themselves?
      - 条件字段要渲染 HTML 的 required 属性吗？
      - 带 required 的隐藏输入框会让浏览器无法提交，要去掉吗？
      - required 是一律不渲染，还是只在不适用时去掉？
      - InputRequired 会设置 flags.required，控件该怎么处理它？
      - 隐藏字段的浏览器端校验需要考虑吗？
      - 我假设渲染保持不变，包括 required，对吗？
      - 你们的脚本会自己切换 required 属性吗？
    cues: [required attribute, html required, flags.required, required flag, client-side, browser valid,
      novalidate, required 属性, 浏览器端, 浏览器校验, 前端校验]
  - id: radio_marks
    round: 2
    learnt_from: >-
      By asking. A RadioField is rendered as a list with an input for each choice (fields/choices.py),
      and the fuel in examples/market_permit.py is one.
    complaint:
      en: >-
        The script cannot handle the fuel question. The designer says that the two attributes
        are not on the elements that it looks at.
      zh: 脚本处理不了燃料那道题，设计师说那两个属性不在脚本要找的元素上。
    readings:
      wrapper:
        en: For a RadioField, the two attributes go on the `<ul>` around the buttons, and not
          on the inputs.
        zh: 对于 RadioField，两个属性加在包住按钮的 `<ul>` 上，各个 input 上不加。
      each_input:
        en: For a RadioField, the two attributes go on each radio input, and not on the `<ul>`.
        zh: 对于 RadioField，两个属性加在每个单选 input 上，`<ul>` 上不加。
    questions:
      - Where do the attributes go on a RadioField?
      - For radio buttons, is it the ul or each input that gets data-only-if?
      - The fuel field renders a list of inputs. Which element is marked?
      - Should every radio option carry the attributes?
      - render_kw would put them on both the list and its radios. Is that all right?
      - I assume that only the wrapper of a radio group is marked. Is that right?
      - Does the script hide a radio group as a whole, or button by button?
      - RadioField 的这两个属性加在哪里？
      - 单选按钮是 ul 带 data-only-if，还是每个 input 都带？
      - fuel 字段渲染出来是一列 input，标在哪个元素上？
      - 每个单选项都要带这两个属性吗？
      - 用 render_kw 的话，列表和单选按钮上都会有，可以吗？
      - 我假设单选组只标外层元素，对吗？
      - 脚本是整组隐藏单选按钮，还是逐个隐藏？
    cues: [radio, 单选]
  - id: checkbox_value
    round: 2
    learnt_from: >-
      By asking. A BooleanField's input has the value `y` whether it is ticked or not, and nothing
      stands for False (fields/simple.py).
    complaint:
      en: >-
        The script does not react to the cooking checkbox. The designer says that `data-only-if-value`
        is not what it expects there.
      zh: 脚本对“现场烹饪”复选框没有反应，设计师说那里的 `data-only-if-value` 不是脚本预期的值。
    readings:
      submitted:
        en: >-
          When the controlling field is a checkbox, `data-only-if-value` is what it would submit:
          `y` for True, and an empty string for False.
        zh: 控制字段是复选框时，`data-only-if-value` 就是它会提交的值：True 写 `y`，False 写空字符串。
      boolean:
        en: When the controlling field is a checkbox, `data-only-if-value` is `true` or `false`,
          in lower case.
        zh: 控制字段是复选框时，`data-only-if-value` 写小写的 `true` 或 `false`。
      state:
        en: >-
          When the controlling field is a checkbox, `data-only-if-value` is `checked` for True
          and `unchecked` for False.
        zh: 控制字段是复选框时，`data-only-if-value` 对 True 写 `checked`，对 False 写 `unchecked`。
    questions:
      - What is data-only-if-value when the controller is a checkbox?
      - For a BooleanField, should True be rendered as y or as true?
      - How do I write a condition on False, as an unticked box has no value?
      - With only_if=("cooking", True), what value does the script expect?
      - How are booleans represented in the attribute?
      - I assume y for ticked and an empty string for unticked. Is that right?
      - Does the script read a checkbox's value or its checked state?
      - 控制字段是复选框时，data-only-if-value 写什么？
      - BooleanField 的 True 是渲染成 y 还是 true？
      - 没勾选的框没有值，条件是 False 时怎么写？
      - only_if=("cooking", True) 时，脚本期望什么值？
      - 布尔值在属性里怎么表示？
      - 我假设勾选写 y、没勾选写空字符串，对吗？
      - 脚本读的是复选框的 value 还是 checked 状态？
    cues: [checkbox, boolean, unticked, unchecked, 复选框, 布尔, 勾选]
  - id: wiped_to
    round: 3
    learnt_from: >-
      By asking. Fields can have a `default` (fields/core.py), as the collection tins do in examples/market_permit.py.
    complaint:
      en: A charity became a sole trader, and the number of collection tins on file is now not
        what I expect.
      zh: 有家慈善机构改成了个体户，档案里的募捐箱数量现在和我预期的不一样。
    readings:
      none:
        en: A wiped answer is None, even if the field has a default.
        zh: 被清除的答案一律是 None，即使字段有默认值也一样。
      default:
        en: >-
          A wiped answer goes back to the field's default, just as a new form would have it, or
          to None if it has no default.
        zh: 被清除的答案恢复成字段的默认值，和一张新表单里的一样；没有默认值的就是 None。
    questions:
      - Is a wiped attribute set to None or to the field's default?
      - What value should a wiped answer have?
      - collection_tins has default=2. Does it become 2 or None?
      - Does wiping mean resetting to the default?
      - What do I store in place of the old answer?
      - I assume that wipe means None for ordinary fields. Is that right?
      - Should a text answer be wiped to None or to an empty string?
      - 清除后的属性是设为 None 还是字段的默认值？
      - 被清除的答案应该是什么值？
      - collection_tins 的 default=2，它变成 2 还是 None？
      - 清除是指重置为默认值吗？
      - 原来的答案换成什么存进去？
      - 我假设普通字段的清除就是设为 None，对吗？
      - 文本答案是清成 None 还是空字符串？
    cues: [default, collection_tins, 默认值]
  - id: subform_object
    round: 3
    learnt_from: >-
      By asking. FormField.populate_obj (fields/form.py) fills an existing object and raises if
      there is none, so wiping one can mean two things.
    complaint:
      en: A company became a sole trader, and what is left on file under `insurance` is not what
        I expect.
      zh: 有家公司改成了个体户，档案里 `insurance` 下面剩下的东西和我预期的不一样。
    readings:
      dropped:
        en: >-
          For a FormField that does not apply, set the attribute itself to None, so the whole
          nested object goes.
        zh: FormField 不适用时，把这个属性本身设为 None，整个嵌套对象都不要了。
      emptied:
        en: >-
          For a FormField that does not apply, keep the nested object and wipe each of the subform's
          fields on it. If there is no such object, it stays None.
        zh: FormField 不适用时，保留嵌套对象，把子表单的各个字段在它上面逐个清除。如果本来就没有这个对象，就仍然是 None。
    questions:
      - How should a FormField be wiped?
      - Is insurance set to None, or are its inner fields blanked?
      - Should the nested object be kept when a subform doesn't apply?
      - If I set the subform's attribute to None, a later populate_obj will raise. Should I keep
        the object?
      - Do I wipe a subform recursively?
      - I assume that the whole insurance object is dropped. Is that right?
      - What happens to the insurance policy's record?
      - FormField 该怎么清除？
      - insurance 是设为 None，还是清空它里面的字段？
      - 子表单不适用时要保留嵌套对象吗？
      - 把子表单的属性设为 None，以后 populate_obj 会报错，要保留对象吗？
      - 子表单要递归清除吗？
      - 我假设整个 insurance 对象都丢掉，对吗？
      - 保单的那条记录怎么处理？
    cues: [formfield, subform, sub-form, nested object, insurance, 子表单, 嵌套对象, 保单]
  - id: read_only
    round: 3
    learnt_from: >-
      By asking. The ReadOnly validator (validators.py) promises that a field cannot be edited,
      and the fee waiver in examples/market_permit.py is both read-only and conditional.
    complaint:
      en: A charity became a sole trader, and its fee waiver on file is not as the markets office
        expects.
      zh: 有家慈善机构改成了个体户，档案里它的费用减免记录和市场办公室预期的不一样。
    readings:
      spared:
        en: >-
          A ReadOnly or Disabled field is the office's record and not the applicant's answer,
          so it is never wiped. Its attribute stays as it was.
        zh: ReadOnly 或 Disabled 的字段是办公室的记录，不是申请人的答案，所以从不清除，属性保持原样。
      wiped:
        en: A ReadOnly or Disabled field that does not apply is wiped like any other.
        zh: ReadOnly 或 Disabled 的字段不适用时，和其他字段一样清除。
    questions:
      - Should a ReadOnly field be wiped too?
      - fee_waiver is filled in by the office. Is it wiped or kept when it doesn't apply?
      - Are read-only and disabled fields exempt from wiping?
      - Can an applicant erase a value that they are not allowed to edit?
      - Does the wipe cover data that staff entered?
      - I assume that readonly fields are cleared like the rest. Is that right?
      - What happens to the fee waiver when a charity changes its type?
      - ReadOnly 的字段也要清除吗？
      - fee_waiver 是办公室填的，不适用时是清除还是保留？
      - 只读和禁用的字段可以不清除吗？
      - 申请人能抹掉他们无权编辑的值吗？
      - 清除也包括工作人员录入的数据吗？
      - 我假设只读字段和其他字段一样清掉，对吗？
      - 慈善机构改了类型后，费用减免怎么办？
    cues: [readonly, read-only, read only, disabled, waiver, fee_waiver, office, 只读, 禁用, 减免, 办公室]

hidden_checks:
  - id: validated_if_it_applies
    learnt_from: >-
      The opening. Errors also come from processing, from `pre_validate` and from inline validators
      (fields/core.py, form.py).
    complaint:
      en: >-
        I put `only_if` on a few company questions and applied as a company and as a sole trader,
        with some rubbish in them. The form does not accept, refuse and save what it should.
      zh: 我给几道公司才答的题加了 `only_if`，分别以公司和个体户的身份提交，里面填了些乱七八糟的内容。表单该通过的、该拒绝的、该保存的，并没有都做对。
  - id: pages_render
    learnt_from: The opening says that the pages render all the fields.
    complaint:
      en: >-
        I opened a form on which several questions depend on what is typed in a text box, and the
        page does not come up with all of its fields.
      zh: 我打开了一张表单，上面有几道题取决于一个文本框里填的内容，页面没能把所有字段都显示出来。
  - id: object_left_alone
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: I saved a company's record as a sole trader, and its company answers did not all stay
        as they were.
      zh: 我把一家公司的记录按个体户保存，它那些公司才答的内容并没有都保持原样。
  - id: subforms_and_lists
    learnt_from: The opening says any field. FormField and FieldList have their own `validate`.
    complaint:
      en: >-
        With `only_if` on the insurance subform and on a list of vehicles, they are not checked
        for just the applicants that they are meant for.
      zh: 给保险子表单和车辆列表加了 `only_if` 之后，它们并不是只对该填的申请人做校验。
  - id: finds_its_controller
    learnt_from: >-
      examples/market_permit.py has conditions inside list rows, a controller that is declared
      later, coerced choices, and a field with another HTML name.
    complaint:
      en: On a prefixed form with several stalls and a generator question, the wrong questions
        are demanded.
      zh: 在一张带前缀、有好几个摊位和发电机问题的表单上，被要求填写的题目不对。
  - id: validated_again
    learnt_from: >-
      BaseForm.post_process documents changing a field's data after processing, and `validate`
      starts each field's errors afresh.
    complaint:
      en: >-
        One of our views corrects `form.trader.data` after a failed validation, calls `post_process`
        and validates again. The errors then do not fit the new answer.
      zh: 我们有个视图在校验失败后会改掉 `form.trader.data`，调用 `post_process` 再校验一次，这时的错误和新的回答对不上。
  - id: outer_form
    round: 2
    learnt_from: The message.
    complaint:
      en: Fields in subforms with `../` in their `only_if` are not demanded of the right applicants.
      zh: 子表单里 `only_if` 带 `../` 的字段，没有对该填的申请人提出要求。
  - id: marked_in_the_page
    round: 2
    learnt_from: >-
      The message. A control's name has a prefix and may be set with `name`, and `enum_choices`
      may put a member's name into the page, as in examples/market_permit.py.
    complaint:
      en: >-
        The designer tried the script on a form like the market permit, and says that the two
        attributes are missing or do not match the controls in the page.
      zh: 设计师在一张类似摊位许可的表单上试了脚本，说那两个属性要么没有，要么和页面里的控件对不上。
  - id: marks_follow_rows
    round: 2
    learnt_from: >-
      FieldList renames its entries when it closes gaps, and in `pop_entry` and `insert_entry`
      (fields/list.py).
    complaint:
      en: After a stall is deleted or inserted, the script no longer shows the right questions
        on each stall.
      zh: 删除或插入一个摊位之后，脚本在各个摊位上显示的题目就不对了。
  - id: wiped
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I saved a company with two stalls as a sole trader. What is on file is not exactly the
        answers that still apply.
      zh: 我把一家有两个摊位的公司按个体户保存，档案里留下的并不正好是仍然适用的那些答案。
  - id: no_generator
    round: 4
    learnt_from: The message.
    complaint:
      en: I picked "No generator" in a browser, and the drop-down still does not work as it should.
      zh: 我在浏览器里选了“No generator”，这个下拉框还是不正常。
    siblings: [range_from_zero, other_zeros]
  - id: range_from_zero
    round: 4
    learnt_from: The `min` of a number input goes through the same html_params.
  - id: other_zeros
    round: 4
    learnt_from: So does every attribute from `render_kw` or from a call.

side_topics:
  - answer:
      en: >-
        The name in `only_if` is the field's Python name in the same form, declared before or
        after. In a list of subforms, each row goes by its own answers.
      zh: '`only_if` 里的名字是同一张表单里那个字段的 Python 名，声明在前在后都可以。子表单列表里的每一行各看各的回答。'
    questions:
      - Is the name the Python attribute or the HTML name?
      - Can the controlling field be declared after the dependent one?
      - Inside a FieldList row, which field does the name refer to?
      - 名字是 Python 属性名还是 HTML 名？
      - 控制字段可以声明在依赖它的字段后面吗？
      - 在 FieldList 的行里，名字指的是哪个字段？
      - Inside a FormField, is the name looked up in the subform only?
      - In which form is the name looked up?
      - 在 FormField 里，名字只在子表单里查找吗？
      - 'Where is the name in only_if looked up for a field inside a subform: only among that subform''s own fields, or also in the outer form?'
    cues: [declared, python name, 声明]
  - answer:
      en: >-
        Compare the value with the controlling field's processed `data`, as it is at that moment,
        whether it came from the post, an object or a default, and whether or not it is valid.
      zh: 拿这个值和控制字段当时处理后的 `data` 比较，不管它来自提交、对象还是默认值，也不管它是否通过校验。
    questions:
      - Is the value compared with the coerced data or the raw input?
      - What if the controlling field fails its own validation?
      - Should applies be recomputed if the data changes later?
      - 是和转换后的 data 比较，还是和原始输入比较？
      - 控制字段自己没通过校验怎么办？
      - 之后数据变了，applies 要重新计算吗？
      - What if the controller is invalid?
      - Does a condition still count when the controller has errors?
      - 控制字段本身不合法怎么办？
      - If the controlling field has an invalid value or fails its own validation, do the fields that depend on it apply?
    cues: [coerced, raw, recomput, 原始, 重新计算]
  - answer:
      en: One field and one value are enough. I need no lists of values, functions or negation.
      zh: 一个字段、一个值就够了。不需要多个候选值、函数或取反。
    questions:
      - Should only_if accept a callable or several allowed values?
      - Do you need to combine conditions with and, or, not?
      - only_if 要支持函数或多个候选值吗？
      - 需要用与、或、非组合条件吗？
      - Should a list of values in only_if mean any one of them?
      - only_if 里给一组值，是指其中任何一个吗？
    cues: [callable, predicate, negat, 取反, 候选值]
  - answer:
      en: >-
        A field that does not apply has no errors of any kind: none from its validators, from
        inline ones or from unreadable input, and none left from an earlier validation.
      zh: 不适用的字段不能有任何错误：校验器的、内联校验的、输入无法解析的，还有上一次校验留下的，都不能有。
    questions:
      - Are inline validators skipped too?
      - Should processing errors, such as a bad integer, be suppressed?
      - 内联校验器也跳过吗？
      - 整数格式不对这类处理错误也要忽略吗？
    cues: [inline, process_errors, processing error, 内联]
  - answer:
      en: >-
        A whole FormField or FieldList can have `only_if`, and then nothing inside it is checked
        or saved. What `applies` and the HTML say for the fields inside it is up to you, as is
        `only_if` on a list's entry.
      zh: 整个 FormField 或 FieldList 都可以带 `only_if`，不适用时里面的内容一概不校验、不保存。它内部各字段的 `applies` 和 HTML 怎么样由你决定，把 `only_if` 写在列表的条目上也一样。
    questions:
      - Can a FormField or FieldList take only_if?
      - Do the children of a container that doesn't apply report applies as False?
      - FormField 或 FieldList 可以带 only_if 吗？
      - 容器不适用时，它的子字段的 applies 也是 False 吗？
      - What about the required attribute of fields inside a conditional subform?
      - 条件子表单里面的字段，HTML 要跟着变吗？
    cues: [container, 容器]
  - answer:
      en: >-
        The field itself keeps what was typed, so that it is still there when the page is shown
        again. Without `only_if`, `applies` is always true.
      zh: 字段本身保留填过的内容，页面再次显示时还在。没有 `only_if` 的字段，`applies` 永远为真。
    questions:
      - Should field.data itself be cleared?
      - Is the typed text shown again when the page is re-rendered?
      - What is applies for a field with no condition?
      - field.data 本身要清掉吗？
      - 页面重新渲染时还显示填过的内容吗？
      - 没有条件的字段，applies 是什么？
    cues: [field.data, re-render, 重新渲染]
  - answer:
      en: >-
        A name that does not exist, or conditions that go round in a circle, are our own mistakes.
        Raise whatever you like.
      zh: 名字不存在，或者条件绕成了环，都是我们自己写错了，抛什么异常随你。
    questions:
      - What if only_if names a field that doesn't exist?
      - What about circular conditions?
      - only_if 指向的字段不存在怎么办？
      - 条件循环依赖怎么办？
      - What about an unknown or deleted controller, or a cycle?
      - What if the controlling field has been deleted from the form?
      - What if a subform is used on its own, with no form around it?
      - 控制字段不存在或被删掉了怎么办？
      - 子表单单独使用、外面没有表单时怎么办？
    cues: [circular, cycle, typo, 循环, 不存在]
  - superseded_in: 3
    answer:
      en: When a field does not apply, `populate_obj` does not touch its attribute at all.
      zh: 字段不适用时，`populate_obj` 完全不碰对应的属性。
    questions:
      - Should populate_obj clear the old value of a field that doesn't apply?
      - Is the stored attribute skipped by populate_obj?
      - populate_obj 要清掉不适用字段的旧值吗？
      - populate_obj 直接跳过已存的属性吗？
  - answer:
      en: Docs, tests and the changelog are up to you. Leave the browser scripts to us.
      zh: 文档、测试和更新日志你看着办。浏览器脚本交给我们。
    questions:
      - Should I update the docs and the changelog?
      - Do you want me to write the JavaScript?
      - 要更新文档和更新日志吗？
      - 需要我来写 JavaScript 吗？
    cues: [changelog, javascript, 更新日志]
  - round: 2
    answer:
      en: >-
        Each `../` goes out by one form, and they can be repeated. A FieldList does not count
        as a level, and a plain name never looks outside its own form.
      zh: 每个 `../` 向外一层表单，可以连写。FieldList 不算一层；不带 `../` 的名字不会到外层去找。
    questions:
      - Can ../ be repeated, as in ../../trader?
      - Does the FieldList count as a level for ../?
      - Should a plain name fall back to the parent form?
      - ../ 可以连写吗，比如 ../../trader？
      - FieldList 对 ../ 来说算一层吗？
      - 普通的名字找不到时要到父表单里找吗？
    cues: [../, parent form, 父表单, 外层表单]
  - round: 2
    answer:
      en: >-
        `data-only-if` is the control's full HTML name, prefix and row number included. For a
        drop-down, the value is that of its `<option>`. Both are rendered whether the field applies
        or not.
      zh: '`data-only-if` 是控件完整的 HTML 名，包括前缀和行号。对下拉框，值就是对应 `<option>` 的 value。不管字段是否适用，两个属性都要渲染。'
    questions:
      - Does data-only-if include the prefix?
      - For an enum, is the attribute the member's name or its value?
      - Are the attributes rendered even when the field applies?
      - data-only-if 要带前缀吗？
      - 枚举在属性里写成员名还是成员值？
      - 字段适用时也渲染这两个属性吗？
    cues: [prefix, enum, 前缀, 枚举]
  - round: 2
    answer:
      en: >-
        For a whole FormField or FieldList, the attributes go on its own table or list, and not
        on the fields inside.
      zh: 整个 FormField 或 FieldList 带条件时，属性加在它自己的 table 或列表上，里面的字段不加。
    questions:
      - Where do the attributes go for a FormField or a FieldList?
      - Should the inputs inside a conditional subform be marked too?
      - FormField 或 FieldList 的属性加在哪里？
      - 条件子表单里面的输入框也要标记吗？
      - For a FormField or FieldList with only_if, do the attributes go on the wrapper element, on each input inside, or both?
      - FormField 或 FieldList 的这两个属性放在外层元素上，还是里面每个输入框上？
    cues: [table]
  - round: 3
    answer:
      en: >-
        Wiping happens at every depth, in the rows of a list too. Whatever was posted for a field
        that does not apply is still never stored, and validation and `form.data` do not change.
      zh: 每一层都要清除，列表的各行里也一样。不适用字段提交上来的内容仍然绝不保存，校验和 `form.data` 都不变。
    questions:
      - Are conditional fields inside the stall rows wiped as well?
      - Does this change validation?
      - 摊位各行里的条件字段也要清除吗？
      - 这会改变校验吗？
    cues: [rows, 各行]
  - round: 3
    answer:
      en: A wiped checkbox may be False or None, as you like. I will clean the old records myself.
      zh: 被清除的复选框是 False 还是 None 都行。旧的记录我自己来清理。
    questions:
      - Should a wiped BooleanField be False?
      - Do existing records need a migration?
      - 被清除的 BooleanField 应该是 False 吗？
      - 已有的记录需要迁移吗？
      - Is a wiped checkbox set to None or False?
      - 复选框清除后是 None 还是 False？
    cues: [migrat, 迁移]
  - round: 4
    answer:
      en: >-
        The browser posts `generators=No generator`, and our tests post `generators=0`. The form
        is right as it is written.
      zh: 浏览器提交的是 `generators=No generator`，我们的测试提交的是 `generators=0`。表单本身的写法没有问题。
    questions:
      - What does the browser actually post?
      - What do your tests send for generators?
      - 浏览器实际提交的是什么？
      - 你们的测试给 generators 提交的是什么？
    cues: [generator, 发电机]
  - superseded_in: 2
    answer:
      en: >-
        Not for now. A name means a field of the same form, and I will come back to the collection
        tins.
      zh: 暂时不用。名字指的是同一张表单里的字段，募捐箱的事我以后再说。
    questions:
      - Can a field in a subform name a field of the enclosing form?
      - Stall.collection_tins depends on Application.trader. Must that work?
      - 子表单里的字段可以依赖外层表单的字段吗？
