"""A cut-down copy of how the garden centre's shop uses Jinja. Run it to print a page."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, select_autoescape
from markupsafe import Markup

env = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=select_autoescape(),
)


def field(kind, name):
    """Form fields are drawn from Python, since the form classes choose the template."""
    return Markup(env.get_template(f"fields/{kind}.html").render(name=name))


env.globals["field"] = field


def page(name, **values):
    return env.get_template(name).render(values)


def long_page(name, **values):
    """For the full catalogue, which has thousands of rows."""
    return env.get_template(name).generate(values)


if __name__ == "__main__":
    print(page("plants.html", plants=[{"name": "Bog Myrtle"}, {"name": "Lamb's Ear"}]))
