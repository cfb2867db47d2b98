"""The cells of a budget sheet.

A cell is empty (None), or holds a number, a text, or a formula that starts with "=". Formulas have
+ - * /, < and >, cells such as B2, and the functions IF, IFERROR, SUM and COUNT. The last two also
take ranges such as A1:B3, and look only at numbers. In arithmetic, an empty cell is 0 and a text
gives #VALUE!. An error spreads to whatever uses it, except that IFERROR and COUNT get past it.
"""

import ast
import operator
import re
from collections import defaultdict

RANGE = re.compile(r"([A-Z])(\d+):([A-Z])(\d+)")
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Lt: operator.lt,
    ast.Gt: operator.gt,
}


class CellError(Exception):
    pass


def spell_out(match):
    columns = map(chr, range(ord(match[1]), ord(match[3]) + 1))
    rows = range(int(match[2]), int(match[4]) + 1)
    return ", ".join(f"{column}{row}" for column in columns for row in rows)


def parse(content):
    if isinstance(content, str) and content.startswith("="):
        return ast.parse(RANGE.sub(spell_out, content[1:]).strip(), mode="eval").body
    return ast.Constant(content)


def calculate(op, left, right):
    if isinstance(left, str) or isinstance(right, str):
        raise CellError("#VALUE!")
    if isinstance(op, ast.Div) and not right:
        raise CellError("#DIV/0!")
    return OPERATORS[type(op)](left or 0, right or 0)


def attempt(node, read, fallback):
    try:
        return evaluate(node, read)
    except CellError:
        return evaluate(fallback, read)


def numbers(values):
    return [value for value in values if isinstance(value, int | float)]


def evaluate(node, read):
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return read(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return calculate(ast.Sub(), 0, evaluate(operand, read))
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
            return calculate(op, evaluate(left, read), evaluate(right, read))
        case ast.Call(ast.Name("IF"), [test, yes, no]):
            return evaluate(yes if evaluate(test, read) else no, read)
        case ast.Call(ast.Name("IFERROR"), [first, fallback]):
            return attempt(first, read, fallback)
        case ast.Call(ast.Name("SUM"), items):
            return sum(numbers(evaluate(item, read) for item in items))
        case ast.Call(ast.Name("COUNT"), items):
            return len(numbers(attempt(item, read, parse(None)) for item in items))
    raise CellError("#NAME?")


class Sheet:
    def __init__(self):
        self._cells = {}
        self._cache = {}
        self._readers = defaultdict(set)
        self.evaluations = 0

    def set(self, name, content):
        self._cells[name] = parse(content)
        pending = [name]
        while pending:
            cell = pending.pop()
            self._cache.pop(cell, None)
            pending += self._readers.pop(cell, ())

    def get(self, name):
        """The cell's value, or the text of its error."""
        try:
            return self._value(name)
        except CellError as error:
            return str(error)

    def _value(self, name):
        if name not in self._cache:
            self._cache[name] = self._compute(name)
        return self._cache[name]

    def _compute(self, name):
        node, sources = self._cells.get(name, parse(None)), set()

        def read(source):
            sources.add(source)
            return self._value(source)

        self.evaluations += not isinstance(node, ast.Constant)
        try:
            return evaluate(node, read)
        finally:
            for source in sources:
                self._readers[source].add(name)
