"""The kinds of fault that an edit mends or a failure shows, and the guesses that neither does."""

import re
from collections import Counter
from difflib import SequenceMatcher

from loopgauge.metrics import vocabulary
from loopgauge.metrics.mends import PUNCTUATION, Mend
from loopgauge.protocol.execution import SLOW, UNPARSED

_NO_SUCH_NAME = ("NameError", "UnboundLocalError", "ImportError")
_OF_SYMPTOM = {
    **dict.fromkeys((*_NO_SUCH_NAME, "ModuleNotFoundError"), ("misspelt",)),
    "TypeError": ("wrong_type",),
    "AttributeError": ("misspelt", "wrong_type"),
    **dict.fromkeys(UNPARSED, ("syntax", "precedence", "misplaced")),
    **dict.fromkeys((SLOW, "MemoryError", "RecursionError"), ("slow",)),
}
_ROUNDING = frozenset({"//", "round", "floor", "ceil", "quantize", "to_integral_value"})
_ENDS = (
    *(f"{name} r{name}" for name in ("index", "find", "split", "partition")),
    *("min max", "append insert", "pop popleft", "lstrip rstrip", "ljust rjust"),
)
_CONVERSIONS = frozenset(
    {"int", "float", "str", "list", "tuple", "set", "dict", "decode", "encode", "isoformat"}
)


def kinds_mended(mend: Mend) -> set[str]:
    """Which of `vocabulary.FAULTS` an edit of this shape can mend."""
    came, went = mend.came - PUNCTUATION, mend.went - PUNCTUATION
    changed = came | went
    old = Counter(line.tokens for hunk in mend.hunks for line in hunk.old)
    new = Counter(line.tokens for hunk in mend.hunks for line in hunk.new)
    numbers = [float(token) for token in changed if re.fullmatch(r"\d{1,9}", token)]
    opposites = ("< >", "<= >=", "< >=", "> <=", "== !=", "True False", "min max", "+ -", "+= -=")
    assigns = any(line.tokens[1:2] == ("=",) for hunk in mend.hunks for line in hunk.new)
    shapes = {
        "off_by_one": "1" in changed
        or any(changed >= {sign, f"{sign}="} for sign in "<>")
        or (len(numbers) == 2 and abs(numbers[0] - numbers[1]) == 1)
        or (len(changed) == 2 and bool(changed & {"+", "-"}) and not (came and went))
        or changed >= {"bisect_left", "bisect_right"},
        "swapped": (old != new and not mend.came | mend.went)
        or any(changed >= set(pair.split()) for pair in opposites)
        or changed in ({"not"}, {"-"})
        or bool(changed & {"reverse", "reversed"}),
        "misplaced": bool(old & new)
        or (len(changed) < 2 and len(mend.hunks) > 1)
        or not mend.came | mend.went,
        "precedence": not changed and bool({"(", ")"} & (mend.came | mend.went)),
        "unguarded": bool(came & {"if", "elif", "and", "or", "except", "filter", "get"}),
        "rounding": bool(changed & _ROUNDING)
        or bool(_ROUNDING & {*mend.new} and (numbers or "ROUND" in "".join(changed))),
        "wrong_end": any(changed >= set(pair.split()) for pair in _ENDS)
        or bool(changed & {"reverse", "reversed", "setdefault", "-1", "break"})
        or changed in ({"not"}, {"-"}),
        "misspelt": len(came) == len(went) == 1 and _is_a_slip(*came, *went),
        "unbounded": bool(came & {"min", "max"}) and not went & {"min", "max"},
        "discarded": mend.came >= {"="} and not went and len(old) == len(new),
        "repeated": len(went) > 2 * len(came) or bool(came & {"not", "!=", "set", "fromkeys"}),
        "truthiness": changed >= {"is", "None"} and len(changed) <= 4,
        "unit": any(number in (24, 60, 100, 1000, 3600) for number in numbers),
        "wrong_type": bool(changed & _CONVERSIONS) or changed == {"/", "//"},
        "wrong_number": bool(changed) and all(re.fullmatch(r"-|e?[\d._]+", t) for t in changed),
        "overwritten": bool(came & {"+=", "-=", "|=", "append", "setdefault", "max", "min", "get"})
        or (not came and "=" in mend.went),
        "not_reset": (assigns or bool(old & new))
        and (not went or bool(old & new))
        and "if" not in came,
        "initial_value": bool(changed)
        and len(changed) <= 4
        and (assigns or "range" in mend.new)
        and any(token[0].isdigit() or token in ("None", "True", "False") for token in changed),
    }
    return {kind for kind, fits in shapes.items() if fits}


def _is_a_slip(right: str, wrong: str) -> bool:
    alike = SequenceMatcher(None, right.lower(), wrong.lower()).ratio()
    return right.isidentifier() and alike > 0.8


def kinds_shown(symptom: str) -> set[str]:
    """The kinds of fault that a failure shows by itself."""
    return set(_OF_SYMPTOM.get(symptom, ()))


def unfounded_guesses(text: str, mend: Mend, symptom: str) -> int:
    lower, changed = text.lower(), mend.came | mend.went
    for code, words in vocabulary.MEANINGS.items():  # to speak of what changed is no guess
        lower = words.sub(" ", lower) if code & changed else lower
    borne_out = kinds_mended(mend) | kinds_shown(symptom)
    blamed = {kind for kind, words in vocabulary.BLAMES.items() if words.search(lower)}
    guessed = [code for code, words in vocabulary.GUESSES.items() if words.search(lower)]
    return len(blamed - borne_out) + sum(not code & changed for code in guessed)
