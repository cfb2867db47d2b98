import enum
import types
from html.parser import HTMLParser

# Error messages are free, and so is all of the HTML but the attributes that were asked for.


def posted(values):
    class Posted(dict):
        def getlist(self, name):
            return self[name] if isinstance(self[name], list) else [self[name]]

    return Posted(values)


def form_of(**fields):
    from wtforms import Form

    return type(Form)("Application", (Form,), fields)


def field(kind, *args, needed=False, **options):
    import wtforms

    if needed:
        options["validators"] = [wtforms.validators.InputRequired()]
    if "choices" in options:
        choice = wtforms.fields.SelectChoice
        options["choices"] = [choice(x) if isinstance(x, str) else x for x in options["choices"]]
    return getattr(wtforms, kind if "Field" in kind else kind + "Field")(*args, **options)


def for_companies(kind, *args, **options):
    return field(kind, *args, only_if=("trader", "company"), **options)


def permit(**fields):
    return form_of(trader=field("String"), **fields)


def failing(errors, path=""):
    """The paths of the fields that have errors."""
    if isinstance(errors, dict | list | tuple):
        pairs = errors.items() if isinstance(errors, dict) else enumerate(errors)
        inner = [(key, value) for key, value in pairs if value]
        own = [path] * any(isinstance(value, str) for _, value in inner)
        return sorted(own + [x for key, value in inner for x in failing(value, f"{path}/{key}")])
    return []


def verdict(form):
    return form.validate(), failing(form.errors)


def elements(markup):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(str(markup))
    return found


def marks(markup):
    return [
        [tag, attributes["data-only-if"], attributes["data-only-if-value"] or ""]
        for tag, attributes in elements(markup)
        if "data-only-if" in attributes
    ]


def record(**values):
    return types.SimpleNamespace(**values)


def plain(value):
    if isinstance(value, types.SimpleNamespace):
        return {name: plain(each) for name, each in vars(value).items()}
    return [plain(each) for each in value] if isinstance(value, list) else value


def saved(application, values, stored):
    application(posted(values), obj=stored).populate_obj(stored)
    return plain(stored)


def validating():
    from wtforms import ValidationError

    def refuse(form, field):
        raise ValidationError("No.")

    application = permit(
        number=for_companies("String", needed=True),
        staff=for_companies("Integer"),
        size=for_companies("Select", choices=["small", "large"]),
        motto=for_companies("String"),
        validate_motto=refuse,
        town=field("String", needed=True),
    )
    seen = []
    for trader, town in ("company", "x"), ("sole", "x"), ("sole", ""):
        form = application(
            posted({"trader": trader, "staff": "many", "size": "vast", "town": town})
        )
        seen.append([verdict(form), bool(form.number.applies), bool(form.town.applies)])
    stored = record(trader="sole", number=None)
    values = {"trader": "company", "number": "12"}
    return seen, saved(permit(number=for_companies("String")), values, stored)


def check_validated_if_it_applies(t):
    t.agree(validating)


def controls_in_the_page():
    application = permit(
        number=for_companies("String"),
        history=for_companies("TextArea"),
        size=for_companies("Select", choices=["small"]),
        fuel=for_companies("Radio", choices=["gas", "charcoal"]),
        insurance=for_companies("Form", form_of(insurer=field("String"))),
        vans=for_companies("FieldList", field("String"), min_entries=1),
    )
    return [
        [found["name"] for each in form for _, found in elements(each) if "name" in found]
        for form in (application(trader="company"), application(trader="sole"))
    ]


def check_pages_render(t):
    """Its complaint comes first, so that a crash is not blamed on one attribute."""
    t.agree(controls_in_the_page)


def saving_around():
    application = permit(
        number=for_companies("String"),
        insurance=for_companies("Form", form_of(insurer=field("String"))),
        vans=for_companies("FieldList", field("String")),
    )
    stored = record(trader="company", number="12", insurance=record(insurer="Old"), vans=["A"])
    values = {"trader": "sole", "number": "99", "insurance-insurer": "New", "vans-0": "B"}
    return saved(application, values, stored)


def check_object_left_alone(t):
    t.agree(saving_around)


def with_containers():
    return permit(
        number=for_companies("String", needed=True),
        insurance=for_companies("Form", form_of(insurer=field("String", needed=True))),
        vans=for_companies("FieldList", field("Integer", needed=True), min_entries=1),
    )


def containers():
    forms = [with_containers()(posted({"trader": trader})) for trader in ("company", "sole")]
    return [
        [verdict(form), bool(form.insurance.applies), bool(form.vans.applies)] for form in forms
    ]


def check_subforms_and_lists(t):
    t.agree(containers)


def changing_the_answer():
    values = posted({"trader": "company"})
    form = with_containers()(values)
    seen = [verdict(form)]
    for trader in ("sole", "company"):
        form.trader.data = trader
        form.post_process(values)
        seen.append([verdict(form), bool(form.number.errors), bool(form.insurance.errors)])
    return seen


def check_validated_again(t):
    t.agree(changing_the_answer)


def finding_the_controller():
    stall = form_of(
        fuel=field("String", needed=True, only_if=("cooking", True)),
        covers=field("String", needed=True, only_if=("cooking", False)),
        cooking=field("Boolean"),
    )
    application = form_of(
        noise=field("String", needed=True, only_if=("generators", 2)),
        generators=field("Select", name="gen", coerce=int, choices=["2", "3"]),
        stalls=field("FieldList", field("Form", stall)),
    )
    values = {"a-stalls-0-cooking": "y", "a-stalls-1-fuel": ""}
    return [verdict(application(posted(values | {"a-gen": n}), prefix="a")) for n in "23"]


def check_finds_its_controller(t):
    t.agree(finding_the_controller)


def chained():
    stall = form_of(
        cooking=field("Boolean"),
        fuel=field("String", only_if=("cooking", True)),
        certificate=field("String", needed=True, only_if=("fuel", "gas")),
    )
    posts = {"cooking": "y", "fuel": "gas"}, {"fuel": "gas"}, {"fuel": "charcoal"}
    return [verdict(stall(posted(values))) for values in posts]


def check_chain(t):
    t.agree(chained)


def selling():
    application = form_of(
        goods=field("SelectMultiple", choices=["food", "crafts"]),
        rating=field("Integer", needed=True, only_if=("goods", "food")),
    )
    posts = {"goods": ["food"]}, {"goods": ["crafts", "food"]}, {"goods": ["crafts"]}, {"x": ""}
    return [verdict(application(posted(values))) for values in posts], bool(
        application().rating.applies
    )


def check_several_selected(t):
    t.agree(selling)


def data():
    application = form_of(main=field("Form", permit(number=for_companies("String"))))
    posts = ({"main-trader": trader, "main-number": "12"} for trader in ("company", "sole"))
    return [application(posted(values)).data for values in posts]


def check_form_data(t):
    t.agree(data)


def required_in_the_page():
    application = permit(
        number=for_companies("String", needed=True),
        history=for_companies("TextArea", needed=True),
        size=for_companies("Select", needed=True, choices=["small"]),
        fuel=for_companies("Radio", needed=True, choices=["gas", "charcoal"]),
        town=field("String", needed=True),
    )
    return [
        {
            each.name: ["required" in found for tag, found in elements(each) if "name" in found]
            for each in application(trader=trader)
        }
        for trader in ("company", "sole")
    ]


def check_required_attribute(t):
    t.agree(required_in_the_page)


def reaching_outwards():
    def for_charities(path):
        return field("String", needed=True, only_if=(path, "charity"))

    sign = form_of(logo=for_charities("../../trader"))
    stall = permit(tins=for_charities("../trader"), sign=field("Form", sign))
    application = form_of(
        stalls=field("FieldList", field("Form", stall)),
        main=field("Form", stall),
        trader=field("String"),
    )
    return [
        verdict(application(posted({"trader": outer, "stalls-0-trader": inner})))
        for outer, inner in (("charity", "sole"), ("sole", "charity"))
    ]


def check_outer_form(t):
    t.agree(reaching_outwards)


def marked():
    from wtforms.fields import enum_choices, enum_coerce

    kind = enum.Enum("Kind", {"SOLE": "sole trader", "COMPANY": "limited company"})
    application = form_of(
        trader=field("String", name="who"),
        kind=field(
            "Select", choices=enum_choices(kind, by="name"), coerce=enum_coerce(kind, by="name")
        ),
        generators=field("Select", coerce=int, choices=["2", "3"]),
        number=for_companies("String", render_kw={"class": "wide"}),
        history=field("TextArea", only_if=("kind", kind.COMPANY)),
        noise=field("Select", choices=["low", "high"], only_if=("generators", 2)),
        insurance=for_companies("Form", form_of(insurer=field("String"))),
        vans=for_companies("FieldList", field("String"), min_entries=1),
    )
    forms = application(), application(prefix="a", trader="company")
    return [[marks(each) for each in form] for form in forms], elements(forms[0].number)[0][1][
        "class"
    ]


def check_marked_in_the_page(t):
    t.agree(marked)


def renumbered():
    stall = form_of(
        fuel=field("String"),
        certificate=field("String", only_if=("fuel", "gas")),
        tins=field("String", only_if=("../trader", "charity")),
    )
    application = permit(stalls=field("FieldList", field("Form", stall)))
    form = application(posted({"stalls-2-fuel": "gas", "stalls-5-fuel": "coal"}))
    seen = [marks(form.stalls)]
    form.stalls.pop_entry(0)
    seen.append(marks(form.stalls))
    form.stalls.insert_entry(0)
    return [*seen, marks(form.stalls)]


def check_marks_follow_rows(t):
    t.agree(renumbered)


def marked_radios():
    return marks(permit(fuel=for_companies("Radio", choices=["gas", "charcoal"]))().fuel)


def check_radio_marks(t):
    t.agree(marked_radios)


def waiting_for_a_tick():
    application = form_of(
        cooking=field("Boolean"),
        fuel=field("String", only_if=("cooking", True)),
        covers=field("String", only_if=("cooking", False)),
    )
    forms = application(), application(posted({"cooking": "y"}))
    return [marks(form.fuel) + marks(form.covers) for form in forms]


def check_checkbox_value(t):
    t.agree(waiting_for_a_tick)


def wiping():
    stall = form_of(
        fuel=field("String"),
        certificate=field("String", only_if=("fuel", "gas")),
        tins=field("Integer", only_if=("../trader", "company")),
    )
    application = permit(
        number=for_companies("String"),
        vans=for_companies("FieldList", field("String"), min_entries=1),
        stalls=field("FieldList", field("Form", stall)),
    )
    stalls = [record(fuel="gas", certificate=number, tins=3) for number in ("G7", "G8")]
    stored = record(trader="company", number="12", vans=["A"], stalls=stalls, town="x")
    values = {"trader": "sole", "number": "99", "vans-0": "B", "stalls-0-fuel": "coal"}
    return saved(
        application, values | {"stalls-1-fuel": "gas", "stalls-1-certificate": "G9"}, stored
    )


def check_wiped(t):
    t.agree(wiping)


def wiping_defaults():
    application = permit(
        tins=for_companies("Integer", default=2),
        pitch=for_companies("String", default=lambda: "square"),
    )
    stored = record(trader="company", tins=7, pitch="bridge")
    return saved(application, {"trader": "sole", "tins": "9"}, stored)


def check_wiped_to(t):
    t.agree(wiping_defaults)


def wiping_a_subform():
    application = permit(insurance=for_companies("Form", form_of(insurer=field("String"))))
    values = {"trader": "sole", "insurance-insurer": "New"}
    policies = record(insurer="Old", id=4), None
    return [saved(application, values, record(trader="company", insurance=x)) for x in policies]


def check_subform_object(t):
    t.agree(wiping_a_subform)


def wiping_the_office():
    from wtforms.validators import ReadOnly

    application = permit(waiver=for_companies("String", validators=[ReadOnly()]))
    return saved(
        application, {"trader": "sole", "waiver": "W9"}, record(trader="company", waiver="W4")
    )


def check_read_only(t):
    t.agree(wiping_the_office)


def attribute(markup, tag, name):
    return [attributes.get(name) for found, attributes in elements(markup) if found == tag]


def generator_options():
    from wtforms.fields import SelectChoice

    choices = [SelectChoice(0, "No generator"), SelectChoice(1, "One"), SelectChoice(2, "Two")]
    form = form_of(generators=field("Select", coerce=int, choices=choices))()
    return attribute(form.generators, "option", "value")


def check_no_generator(t):
    t.agree(generator_options)


def lowest_rating():
    from wtforms.validators import NumberRange

    form = form_of(rating=field("Integer", validators=[NumberRange(min=0, max=5)]))()
    return attribute(form.rating, "input", "min"), attribute(form.rating, "input", "max")


def check_range_from_zero(t):
    t.agree(lowest_rating)


def other_attributes():
    form = form_of(town=field("String", render_kw={"tabindex": 0}))()
    return elements(form.town(data_fee=0.0, disabled=False))[0][1]


def check_other_zeros(t):
    t.agree(other_attributes)
