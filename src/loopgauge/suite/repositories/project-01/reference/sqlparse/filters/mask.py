"""Takes the values out of statements, so that they can be shown to outsiders."""

from sqlparse import lexer
from sqlparse import tokens as T
from sqlparse.engine.statement_splitter import StatementSplitter

DOUBLE_QUOTES = INTENT["double_quotes"]
TRUTH_VALUES = INTENT["truth_values"]
FUNCTION_BODIES = INTENT["function_bodies"]
POSITIONS = INTENT["positions"]

# The type of a token that is to be masked. It never leaves this module.
_VALUE = T.Literal.Masked
_BODY = T.Literal.Body
_NOTHING = (T.Other, "")
_ENDS_ORDERING = {"HAVING", "LIMIT", "OFFSET", "FETCH", "UNION", "EXCEPT", "INTERSECT", "SELECT"}


def _word(token):
    return " ".join(token[1].upper().split())


def _significant(tokens):
    """The indices of everything but whitespace and comments."""
    return [
        index
        for index, (ttype, _) in enumerate(tokens)
        if ttype not in T.Whitespace and ttype not in T.Comment
    ]


def _ends_operand(token):
    return token[0] in T.Name or token[0] in T.Literal or token[1] in (")", "]")


def _is_value(token, before):
    ttype = token[0]
    if ttype is T.String.Symbol:
        is_compared = before[0] is T.Comparison
        return DOUBLE_QUOTES == "values" or (DOUBLE_QUOTES == "when_compared" and is_compared)
    if ttype is T.Keyword and _word(before) not in ("IS", "NOT"):
        if _word(token) == "NULL":
            return TRUTH_VALUES == "all"
        return _word(token) in ("TRUE", "FALSE") and TRUTH_VALUES != "kept"
    return ttype in T.Literal


def _is_position(token, before, after):
    """For a token that is directly in a GROUP BY or an ORDER BY."""
    return (
        token[0] is T.Number.Integer
        and _word(before) in (",", "GROUP BY", "ORDER BY")
        and (after[1] in ("", ",", ")", ";") or after[0] in T.Keyword)
    )


def _classified(tokens):
    """One statement's tokens, with its values and function bodies given types of their own."""
    indices = _significant(tokens)
    row = [_NOTHING, *(tokens[index] for index in indices), _NOTHING]
    is_routine = _word(row[1]).startswith("CREATE") and any(
        _word(token) in ("FUNCTION", "PROCEDURE") for token in row[2:4]
    )
    ordering = [False]  # for each open parenthesis
    changed = {}
    for index, before, token, after in zip(indices, row, row[1:], row[2:], strict=False):
        ttype, value = token
        if value == "(":
            ordering.append(False)
        elif value == ")" and len(ordering) > 1:
            ordering.pop()
        elif ttype in T.Keyword and _word(token) in ("GROUP BY", "ORDER BY"):
            ordering[-1] = True
        elif ttype in T.Keyword and _word(token).split()[0] in _ENDS_ORDERING:
            ordering[-1] = False
        elif POSITIONS == "kept" and ordering[-1] and _is_position(token, before, after):
            continue
        elif ttype is T.Literal and is_routine and _word(before) == "AS":
            changed[index] = [(_VALUE if FUNCTION_BODIES == "one_value" else _BODY, value)]
        elif ttype in T.Number and value.startswith("-") and _ends_operand(before):
            # The lexer reads "stock-1" as a name and a negative number.
            changed[index] = [(T.Operator, "-"), (_VALUE, value[1:])]
        elif _is_value(token, before):
            changed[index] = [(_VALUE, value)]
    return [new for index, old in enumerate(tokens) for new in changed.get(index, [old])]


class MaskLiteralsFilter:
    """Works before grouping, whose limits a bulk statement would exceed."""

    def process(self, stream):
        for statement in StatementSplitter().process(stream):
            tokens = [(token.ttype, token.value) for token in statement.tokens]
            yield from self._masked(tokens)

    def _masked(self, tokens):
        for ttype, value in _classified(tokens):
            if ttype is _VALUE:
                yield T.Name.Placeholder, "?"
            elif ttype is _BODY:
                yield T.Literal, self._body(value)
            else:
                yield ttype, value

    def _body(self, text):
        if FUNCTION_BODIES == "untouched":
            return text
        quote = text[: text.index("$", 1) + 1]
        inside = self._masked(list(lexer.tokenize(text[len(quote) : -len(quote)])))
        # No later filter sees into the body, so its comments have to go here.
        return quote + "".join(" " if t in T.Comment else value for t, value in inside) + quote


class HintsAsCommentsFilter:
    """Makes ordinary comments of optimizer hints, so that they are stripped with the rest."""

    def process(self, stream):
        for ttype, value in stream:
            is_hint = ttype in (T.Comment.Single.Hint, T.Comment.Multiline.Hint)
            yield (ttype.parent if is_hint else ttype), value
