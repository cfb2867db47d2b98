from jinja2 import DictLoader, Environment


def test_each_page_gets_its_own_pushes():
    templates = {
        "lib": '{% macro m(x) %}{% push "js" %}[{{ x }}]{% endpush %}w{% endmacro %}',
        "page": '{% from "lib" import m %}{{ m(x) }}|{% stack "js" %}',
    }
    env = Environment(loader=DictLoader(templates), extensions=["jinja2.ext.stacks"])
    assert [env.get_template("page").render(x=x) for x in "ab"] == ["w|[a]", "w|[b]"]
