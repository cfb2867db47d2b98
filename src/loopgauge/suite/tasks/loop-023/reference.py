"""The cells of a budget sheet.

A cell is empty (None), or holds a number, a text, or a formula that starts with "=". Formulas have
+ - * /, < and >, cells such as B2, and the functions IF, IFERROR, SUM and COUNT. The last two also
take gridstash's ranges, and look only at numbers. In arithmetic, an empty cell is 0 and a text
gives #VALUE!. An error spreads to whatever uses it, except that IFERROR and COUNT get past it.
"""

import ast
import operator
from collections import defaultdict

import gridstash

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


def parse(content):
    if isinstance(content, str) and content.startswith("="):
        source = gridstash.RANGE.sub(r'["\g<0>"]', content[1:])
        return ast.parse(source.strip(), mode="eval").body
    return ast.Constant(content)


def calculate(op, left, right):
    if isinstance(left, str) or isinstance(right, str):
        raise CellError("#VALUE!")
    if isinstance(op, ast.Div) and not right:
        raise CellError("#DIV/0!")
    return OPERATORS[type(op)](left or 0, right or 0)


def checked(value):
    if isinstance(value, CellError):
        raise CellError(*value.args)
    return value


def numbers(values):
    return [value for value in values if isinstance(value, int | float)]


class Evaluation:
    """One working out of one formula. `sources` are the cells that it has read."""

    def __init__(self, lookup):
        self._lookup = lookup
        self.sources = set()

    def read(self, name):
        self.sources.add(name)
        return self._lookup(name)

    def outcome(self, node):
        try:
            return self.value(node)
        except CellError as error:
            return error

    def arguments(self, nodes):
        for node in nodes:
            match node:
                case ast.List([ast.Constant(text)]):
                    yield from [self.read(name) for name in gridstash.cells(text)]
                case _:
                    yield self.outcome(node)

    def value(self, node):
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return checked(self.read(name))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return calculate(ast.Sub(), 0, self.value(operand))
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return calculate(op, self.value(left), self.value(right))
            case ast.Call(ast.Name("IF"), [test, yes, no]):
                return self.value(yes if self.value(test) else no)
            case ast.Call(ast.Name("IFERROR"), [first, fallback]):
                result = self.outcome(first)
                return self.value(fallback) if isinstance(result, CellError) else result
            case ast.Call(ast.Name("SUM"), items):
                return sum(numbers(map(checked, self.arguments(items))))
            case ast.Call(ast.Name("COUNT"), items):
                return len(numbers(self.arguments(items)))
        raise CellError("#NAME?")


class Sheet:
    def __init__(self):
        self._contents = {}
        self._stash = gridstash.Stash()
        self._readers = defaultdict(set)
        self.evaluations = 0

    def set(self, name, content):
        if content == self._contents.get(name) and INTENT["same_content"] != "edit":
            is_formula = isinstance(content, str) and content.startswith("=")
            if INTENT["same_content"] == "ignored" or not is_formula:
                return
        self._contents[name] = content
        pending = [name]
        while pending:
            cell = pending.pop()
            self._stash.discard(cell)
            pending += self._readers.pop(cell, ())

    def get(self, name):
        """The cell's value, or the text of its error."""
        value = self._lookup(name)
        return str(value) if isinstance(value, CellError) else value

    def _lookup(self, name):
        if name not in self._stash:
            node = parse(self._contents.get(name))
            self.evaluations += not isinstance(node, ast.Constant)
            evaluation = Evaluation(self._lookup)
            self._stash.put(name, evaluation.outcome(node))
            for source in evaluation.sources:
                self._readers[source].add(name)
        return self._stash.get(name)
