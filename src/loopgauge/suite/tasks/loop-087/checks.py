def customers(random):
    """The first has no bills, and the second has paid all of them."""

    def bills(count, chance):
        return [
            {"no": f"B{no}", "cents": random.randint(1, 300000), "open": random.random() < chance}
            for no in random.sample(range(100), count)
        ]

    return [
        {"name": "Ines", "bills": []},
        {"name": "Omar", "bills": bills(2, 0)},
        {"name": "Wei", "bills": bills(3, 1)},
        {"name": "Tara", "bills": bills(6, 0.5)},
    ]


def check_fields_and_filters(t):
    people = [{"name": "Ines", "home": {"town": "Porto"}, "fee": 0}, {"name": "Omar"}]
    t.same("{{ name | upper }} of {{ home.town }}: {{ fee }}", people, {"fee": 12})
    t.same('{{ home.town | default:"a|b" }} {{ nick | default:name }}\n', people)
    t.same("Hello", [])
    t.same('{{ bills | pluck:"cents" | sum | money }}', customers(t.random))
    t.same('{{ bills | sort:"no" | reverse | pluck:"no" | join:"/" }}', customers(t.random))
    t.same('{{ bills | where:"open" | pluck:"no" | first }}', customers(t.random))


def check_scopes(t):
    people = customers(t.random)
    t.same("{% for name in bills %}{{ name.no }} {% end %}{{ name }}", people)
    t.same(
        "{{ x }}{% set x = name %}{% for b in bills %}{{ x }}{% set x = b.no %}{% end %}{{ x }}",
        people,
    )
    t.same('{% if bills %}{% set x = "some" %}{% else %}-{% end %}{{ x }}', people)
    t.same(
        "{% for a in bills %}{% for b in bills %}{{ loop.number }}{% end %}"
        "{% if not loop.last %}, {% end %}{% end %}",
        people,
    )


def check_bad_templates(t):
    for template in ("{% if name %}x", "x{% end %}", "{% shout %}", "{{ name | shout }}"):
        t.same(template, [{"name": "Ines"}])


def check_named_lists(t):
    for source in ('bills | where:"open"', "bills | reverse", 'bills | sort:"no" | where:"open"'):
        start = "{% set some = " + source + " %}"
        t.same(start + '{{ some | count }}: {{ some | pluck:"no" | join }}', customers(t.random))
        t.same(
            start + "{% set top = some | first %}{{ top.no }};"
            "{% for b in some %}{{ b.no }} of {{ some | count }} {% end %}",
            customers(t.random),
        )
    t.same(
        '{% set cents = bills | pluck:"cents" %}{{ cents | join:"+" }}={{ cents | sum }}',
        customers(t.random),
    )


def check_empty_lists(t):
    for source in ('bills | where:"open"', "bills | reverse", 'bills | pluck:"no"'):
        t.same("{% if " + source + " %}Please pay{% else %}Thanks{% end %}", customers(t.random))
        t.same("{% if not " + source + " %}Nothing is due{% end %}", customers(t.random))


def check_fallback_lists(t):
    shared = {"nothing": ["none"], "samples": [{"no": "S1"}]}
    t.same('{{ bills | pluck:"no" | default:nothing | join }}', customers(t.random), shared)
    t.same(
        '{% for b in bills | where:"open" | default:samples %}{{ b.no }} {% end %}',
        customers(t.random),
        shared,
    )
