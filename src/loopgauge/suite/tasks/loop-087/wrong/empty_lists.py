"""Mail merge: one template, and one letter for each recipient.

    {{ expression }}                              prints a value; None prints nothing
    {% set name = expression %}                   names a value for the rest of the scope
    {% if expression %} .. {% else %} .. {% end %}   also `if not`; the `else` is optional
    {% for name in expression %} .. {% end %}     each pass is a scope of its own, and has
                                                  `loop.number` (from 1) and `loop.last`

An expression is a dotted name or a "string", then any filters: `bills | pluck:"no" | join:"/"`.
An unknown name or field is None. None, False, zero, empty text and an empty list count as false.
"""

import re
from collections import ChainMap
from collections.abc import Iterator
from operator import itemgetter

TAG = re.compile(r"(\{\{.*?\}\}|\{%.*?%\})", re.DOTALL)
STAGE = re.compile(r'(?:"[^"]*"|[^|"])+')
FOR = re.compile(r"for\s+(\w+)\s+in\s+(.+)", re.DOTALL)
IF = re.compile(r"if\s+(not\s+)?(.+)", re.DOTALL)
SET = re.compile(r"set\s+(\w+)\s*=\s*(.+)", re.DOTALL)


def show(value):
    return "" if value is None else str(value)


FILTERS = {
    "upper": lambda value: show(value).upper(),
    "money": lambda cents: f"{cents / 100:,.2f}",
    "default": lambda value, fallback: value or fallback,
    "sort": lambda items, key: sorted(items, key=itemgetter(key)),
    "where": lambda items, key: [item for item in items if item[key]],
    "pluck": lambda items, key: map(itemgetter(key), items),
    "reverse": lambda items: reversed(list(items)),
    "first": lambda items: next(iter(items), None),
    "count": lambda items: len(list(items)),
    "join": lambda items, glue=", ": glue.join(map(show, items)),
    "sum": sum,
}


def operand(text, scope):
    text = text.strip()
    if text.startswith('"'):
        return text[1:-1]
    name, *fields = text.split(".")
    value = scope.get(name)
    for field in fields:
        value = value.get(field) if isinstance(value, dict) else None
    return value


def evaluate(expression, scope):
    head, *stages = STAGE.findall(expression)
    value = operand(head, scope)
    for stage in stages:
        name, colon, argument = stage.strip().partition(":")
        if name not in FILTERS:
            raise ValueError(f"unknown filter: {name}")
        arguments = [operand(argument, scope)] if colon else []
        value = FILTERS[name](value, *arguments)
    return value


def parse(tokens, closers=()):
    """Read nodes up to one of the closing tags, and return them with the tag that was met."""
    nodes = []
    for token in tokens:
        inside = token[2:-2].strip()
        if not TAG.fullmatch(token):
            nodes.append(("text", token))
        elif token.startswith("{{"):
            nodes.append(("print", inside))
        elif inside in closers:
            return nodes, inside
        elif match := SET.fullmatch(inside):
            nodes.append(("set", match[1], match[2]))
        elif match := FOR.fullmatch(inside):
            body, _ = parse(tokens, ("end",))
            nodes.append(("for", match[1], match[2], body))
        elif match := IF.fullmatch(inside):
            body, closer = parse(tokens, ("else", "end"))
            otherwise = parse(tokens, ("end",))[0] if closer == "else" else []
            branches = (otherwise, body) if match[1] else (body, otherwise)
            nodes.append(("if", match[2], *branches))
        else:
            raise ValueError(f"unexpected tag: {token}")
    if closers:
        raise ValueError("a block has no end")
    return nodes, None


def render(nodes, scope):
    for kind, *parts in nodes:
        if kind == "text":
            yield parts[0]
        elif kind == "print":
            yield show(evaluate(parts[0], scope))
        elif kind == "set":
            name, expression = parts
            value = evaluate(expression, scope)
            scope[name] = list(value) if isinstance(value, Iterator) else value
        elif kind == "if":
            expression, body, otherwise = parts
            yield from render(body if evaluate(expression, scope) else otherwise, scope)
        else:
            name, expression, body = parts
            items = list(evaluate(expression, scope) or ())
            for number, item in enumerate(items, 1):
                loop = {"number": number, "last": number == len(items)}
                yield from render(body, scope.new_child({name: item, "loop": loop}))


def merge_letters(template, recipients, shared=None):
    """A recipient's own fields come before the shared ones."""
    nodes, _ = parse(iter(TAG.split(template)))
    scopes = [ChainMap({}, recipient, shared or {}) for recipient in recipients]
    return ["".join(render(nodes, scope)) for scope in scopes]
