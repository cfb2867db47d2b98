import asyncio
import tempfile

# Only rendered text is compared. Until the change of mind no text is pushed twice, except in
# check_every_push, and in the first round's checks every stack stands below its pushes.


def push(text, stack="js"):
    return f'{{% push "{stack}" %}}{text}{{% endpush %}}'


def macro(signature, body):
    return f"{{% macro {signature} %}}{body}{{% endmacro %}}"


def block(name, body=""):
    return f"{{% block {name} %}}{body}{{% endblock %}}"


JS, CSS = '{% stack "js" %}', '{% stack "css" %}'
CHILD = '{% extends "layout.html" %}'
FOOT = {"layout.html": "<body>" + block("main") + "|" + JS + "</body>"}
HEAD = {"layout.html": "<head>" + CSS + "</head>" + block("main") + "|" + JS}
WIDGETS = {"widgets.html": macro("map(x)", "(map)" + push("<map {{ x }}>"))}
USES_MAP = '{% from "widgets.html" import map %}'


def shop(templates, kind=None, **options):
    import jinja2

    options = {"loader": jinja2.DictLoader(templates), **options}
    return (kind or jinja2.Environment)(
        extensions=["jinja2.ext.stacks"], autoescape=jinja2.select_autoescape(), **options
    )


def outcome(action):
    import jinja2

    try:
        return str(action())
    except jinja2.TemplateError:
        return "a TemplateError"


def pages(templates, names, values=None):
    """One environment renders them all, so that its caches are in play."""
    env = shop(templates)
    return [
        outcome(lambda name=name, n=n: env.get_template(name).render(values or {}, n=n))
        for n, name in enumerate(names.split())
    ]


def pages_both_ways(templates, names):
    env = shop(templates, enable_async=True)
    waited = [
        asyncio.run(env.get_template(name).render_async(n=n))
        for n, name in enumerate(names.split())
    ]
    return pages(templates, names), waited


def check_gathers(t):
    main = (
        "a" + push("<one>") + 'b{% include "part.html" %}'
        "{% for i in [1, 2] %}" + push("<row {{ i }}>") + "{% endfor %}"
        "{% if false %}" + push("<never>") + "{% endif %}"
        '{% set where = "j" %}{% push where ~ "s" %}<named>{% endpush %}'
    )
    templates = FOOT | {
        "page.html": CHILD + block("main", main),
        "part.html": "c" + push("\n <two>\n"),
        "bare.html": CHILD + block("main", "nothing"),
        "two.html": push("<j>") + push("<c>", "css") + CSS + "|" + JS,
    }
    t.agree(pages, templates, "page.html bare.html two.html")


def check_every_push(t):
    page = "{% for i in [1, 2, 1] %}" + push("<{{ i }}>") + "{% endfor %}" + JS
    t.agree(pages, {"page.html": page}, "page.html")


def check_shared_templates(t):
    templates = FOOT | WIDGETS
    templates |= {
        "from.html": CHILD + USES_MAP + block("main", "{{ map(n) }}"),
        "as.html": '{% import "widgets.html" as w %}{{ w.map(n) }}' + JS,
        "hours.html": "(hours)" + push("<hours>"),
        "alone.html": CHILD + block("main", '{% include "hours.html" without context %}'),
        "call.html": macro("box()", "[{{ caller() }}]")
        + "{% call box() %}x"
        + push("<called>")
        + "{% endcall %}"
        + JS,
    }
    names = "from.html from.html as.html alone.html alone.html from.html call.html"
    t.agree(pages_both_ways, templates, names)


def side_by_side(templates):
    env = shop(templates)
    page = env.get_template("page.html")
    outcome(lambda: env.get_template("broken.html").render())
    after_failure = page.render(who="c", pause=str)

    streams = {who: page.generate(who=who, pause=str) for who in "ab"}
    streamed = {who: [] for who in streams}
    for _ in range(200):
        for who, stream in streams.items():
            streamed[who].append(next(stream, ""))

    async def pause():
        await asyncio.sleep(0)
        return ""

    async def together():
        page = shop(templates, enable_async=True).get_template("page.html")
        return await asyncio.gather(*(page.render_async(who=who, pause=pause) for who in "ab"))

    return after_failure, ["".join(s) for s in streamed.values()], list(asyncio.run(together()))


def check_own_page(t):
    rows = "{% for i in [1, 2] %}{{ map(who ~ i) }}{{ pause() }}{% endfor %}"
    broken = USES_MAP + "{{ map('lost') }}{{ no.such }}" + JS
    t.agree(side_by_side, WIDGETS | {"page.html": USES_MAP + rows + JS, "broken.html": broken})


def check_escaping(t):
    page = push('<script data-x="{{ x }}">a && b</script>{{ x|safe }}') + JS
    templates = {"page.html": page, "mail.txt": page}
    t.agree(pages, templates, "page.html mail.txt", {"x": '<"&>'})


def every_way(templates):
    from jinja2 import ModuleLoader
    from jinja2.sandbox import SandboxedEnvironment

    page = shop(templates).get_template("page.html")
    waiting = shop(templates, enable_async=True).get_template("page.html")

    async def streamed():
        return "".join([chunk async for chunk in waiting.generate_async()])

    with tempfile.TemporaryDirectory() as folder:
        shop(templates).compile_templates(folder, zip=None, ignore_errors=False)
        compiled = shop({}, loader=ModuleLoader(folder)).get_template("page.html").render()
    return {
        "generate": "".join(page.generate()),
        "stream": "".join(page.stream()),
        "render, in async mode": waiting.render(),
        "generate_async": asyncio.run(streamed()),
        "sandbox": shop(templates, SandboxedEnvironment).get_template("page.html").render(),
        "compiled": compiled,
    }


def check_ways_to_render(t):
    page = CHILD + USES_MAP + block("main", "{{ map(1) }}" + push("<own>"))
    t.agree(every_way, FOOT | WIDGETS | {"page.html": page})


def check_outside_blocks(t):
    templates = FOOT | {
        "above.html": CHILD + push("<top {{ n }}>") + block("main", "x"),
        "below.html": CHILD + block("main", "x") + "{% if n %}" + push("<end>") + "{% endif %}",
    }
    t.agree(pages, templates, "above.html below.html")


def check_imported_pushes(t):
    templates = {
        "lib.html": push("<lib>") + macro("m()", "m"),
        "from.html": '{% from "lib.html" import m %}{{ m() }}|' + JS,
        "as.html": '{% import "lib.html" as lib %}{{ lib.m() }}|' + JS,
        "with.html": '{% import "lib.html" as lib with context %}{{ lib.m() }}|' + JS,
    }
    t.agree(pages, templates, "from.html from.html as.html with.html")


def check_plain_text_pushes(t):
    templates = {
        "terms.txt": push("< 2 kg & {{ x }}"),
        "page.html": '{% include "terms.txt" %}' + JS,
    }
    t.agree(pages, templates, "page.html", {"x": "<b>"})


def with_field(templates):
    env = shop(templates)
    env.globals["field"] = lambda: env.get_template("field.html").render()
    return env.get_template("page.html").render()


def check_inner_render(t):
    page = push("<before>") + "{{ field() }}" + push("<after>") + "|" + JS
    t.agree(with_field, {"page.html": page, "field.html": "input" + push("<calendar>")})


def check_stack_above(t):
    main = push("<a {{ n }}>", "css") + '{% include "part.html" %}' + push("<j>")
    templates = HEAD | {
        "page.html": CHILD + block("main", main),
        "part.html": "part" + push(r'<style>q::before { content: "\201C \1" }</style>', "css"),
        "bare.html": CHILD + block("main", "nothing"),
        "around.html": push("<1>") + "[" + JS + "]" + push("<2>"),
    }
    t.agree(pages, templates, "page.html page.html bare.html around.html")


def check_stack_in_parts(t):
    later = push("<late {{ n }}>", "css")
    templates = {
        "layout.html": block("head", "<h>" + CSS) + "|" + block("main"),
        "super.html": CHILD + block("head", "{{ super() }}<own>") + block("main", later),
        "head.html": "<h>" + CSS,
        "include.html": '{% include "head.html" %}|' + later,
        "lib.html": macro("head()", "<h>" + CSS),
        "macro.html": '{% from "lib.html" import head %}{{ head() }}|' + later,
    }
    t.agree(pages_both_ways, templates, "super.html include.html macro.html macro.html")


def with_cursor(templates):
    calls = []
    page = shop(templates).get_template("page.html")
    return page.render(rows=iter("ab"), count=lambda: calls.append(1) or len(calls)), len(calls)


def check_one_pass(t):
    rows = "{% for row in rows %}{{ row }}" + push("<{{ row }}>") + "{% endfor %}"
    t.agree(with_cursor, {"page.html": JS + "|{{ count() }}" + rows})


def check_captured_stack(t):
    early, late = push("<early>"), push("<late>")
    templates = {
        "filter.html": early + "{% filter upper %}" + JS + "{% endfilter %}|" + late,
        "set.html": early + "{% set s %}" + JS + "{% endset %}{{ s }}|" + late,
    }
    t.agree(pages, templates, "filter.html set.html")


def streamed_early(templates):
    sent, seen = [], []

    def slow():
        seen.append("<html>" in "".join(sent))
        return ""

    for chunk in shop(templates).get_template("page.html").generate(slow=slow):
        sent.append(chunk)
    return "".join(sent), seen


def check_streaming(t):
    top = "<html>{% if true %}{{ slow() }}{% endif %}"
    t.agree(streamed_early, {"page.html": top + push("<early>") + JS + "|body" + push("<late>")})


def check_once(t):
    main = "{% for i in [1, 1, 1, 2] %}{{ map(i) }}{% endfor %}" + push("<map 2>")
    templates = HEAD | WIDGETS
    templates["page.html"] = CHILD + USES_MAP + block("main", main + push("<map 1>", "css"))
    t.agree(pages_both_ways, templates, "page.html page.html")


def check_always(t):
    tick = '{% push "js" always %}<tick>{% endpush %}'
    alone = '{% include "tick.html" without context %}'
    templates = {
        "loop.html": JS + "|" + push("<lib>") + "{% for i in [1, 2, 3] %}" + tick + "{% endfor %}",
        "tick.html": tick,
        "alone.html": JS + "|" + alone + alone,
    }
    t.agree(pages, templates, "loop.html alone.html alone.html")


def copies(templates):
    return [page.count("<script") for page in pages(templates, " ".join(templates))]


def check_same_text(t):
    tag = push('<script src="/a.js">')
    templates = {
        "around.html": tag + push('\n  <script src="/a.js">\n') + JS,
        "inside.html": tag + push('<script\n    src="/a.js">') + JS,
    }
    t.agree(copies, templates)


def check_repeat_place(t):
    page = "".join(push(f"<{name}>") for name in "abacb") + JS
    t.agree(pages, {"page.html": page}, "page.html")


def plain_pages(templates):
    from jinja2 import DictLoader, Environment

    env = Environment(loader=DictLoader(templates))
    return env.get_template("page").render(plants=["Box", "Holly"])


def each_plant(body):
    return "{% for plant in plants %}" + body + "{% endfor %}"


def each_pot(body):
    return "{% for litres in [2, 5] %}" + body + "{% endfor %}"


def check_cards(t):
    page = macro("card()", "<div>{{ caller() }}</div>")
    page += each_plant("{% call card() %}" + each_pot('{% include "pot" %}') + "{% endcall %}")
    t.agree(plain_pages, {"page": page, "pot": "{{ plant }}, {{ litres }} l;"})


def check_scoped_block(t):
    row = (
        "{% filter upper %}"
        + each_pot(block("row scoped", "[{{ plant }} {{ litres }}]"))
        + "{% endfilter %}"
    )
    t.agree(plain_pages, {"page": each_plant(row)})


def check_outer_scopes(t):
    use = '{% with size = 2 %}{% from "lib" import label with context %}{{ label() }}{% endwith %}'
    page = each_plant("{% autoescape true %}" + use + "{% endautoescape %}")
    t.agree(plain_pages, {"page": page, "lib": macro("label()", "[{{ plant }} {{ size }}]")})
