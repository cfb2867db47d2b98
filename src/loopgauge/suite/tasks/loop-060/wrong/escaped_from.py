import re

ADDRESS = re.compile(r"[\w.+-]+@[\w-]+\.\w+")
CLOCK = re.compile(r"\b\d{1,2}:\d\d\b")
HEADER = re.compile(r"[^\W\d][\w-]* ?: \S")
RULE = re.compile(r"_{5,}|-{3,}[^-]*-{2,}")
CLOSING = re.compile(
    r"((best|kind|warm) )?(regards|wishes)|(many )?thanks|thank you|cheers|best|(yours )?sincerely",
    re.IGNORECASE,
)
POSTSCRIPT = re.compile(r"p\.?s\b", re.IGNORECASE)
APP_FOOTER = re.compile(r"Sent from (my )?[\w ]{1,24}|Get Outlook for \w+( ?<\S+>)?")
WRAP_COLUMN = 70


def _is_quoted(line):
    return line.startswith(">")


def _is_spillover(above, line, below):
    """Whether an unmarked line is only the end of the long quoted line above it."""
    if not (_is_quoted(above) and _is_quoted(below)) or above.endswith((".", "?", "!", ":")):
        return False
    words = line.split()
    return 0 < len(words) <= 3 and len(above) >= WRAP_COLUMN


def _mended(lines):
    """Undo what mail servers did to the lines on the way."""
    mended = []
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if (
            (line.startswith(">From ") and not _is_quoted(above) and not _is_quoted(below))
            or _is_quoted(line)
            or not _is_spillover(above, line, below)
        ):
            mended.append(line)
    return mended


def _above_header_block(lines):
    """Programs that do not mark quoted lines put the old message under its headers."""
    for index, line in enumerate(lines):
        block = lines[index : index + 3]
        if len(block) == 3 and ADDRESS.search(line) and all(map(HEADER.match, block)):
            above = "\n".join(lines[:index]).rstrip().split("\n")
            return above[:-1] if RULE.fullmatch(above[-1]) else above
    return lines


def _without_introduction(lines):
    """Takes the lines that stand directly above a quote."""
    lines = "\n".join(lines).rstrip().split("\n")
    if lines[-1].endswith(":"):
        for length in (1, 2):
            text = " ".join(lines[-length:])
            if ADDRESS.search(text) and CLOCK.search(text):
                return lines[:-length]
    return lines


def _passages(lines):
    """The runs of lines between quotes."""
    passage = []
    for line in lines:
        if not _is_quoted(line):
            passage.append(line)
        elif passage:
            yield _without_introduction(passage)
            passage = []
    yield passage


def _above_delimiter(lines):
    return lines[: lines.index("--")] if "--" in lines else lines


def _is_disclaimer(paragraph):
    words = " ".join(paragraph.lower().split())
    return "confidential" in words and bool(re.search(r"intended.*(recipient|addressee)", words))


def _without_boilerplate(lines):
    paragraphs = "\n".join(lines).split("\n\n")
    kept = "\n\n".join(paragraph for paragraph in paragraphs if not _is_disclaimer(paragraph))
    return [line for line in kept.split("\n") if not APP_FOOTER.fullmatch(line)]


def _is_sentence(line):
    """Names, job titles and addresses have few lower-case words, and do not end like prose."""
    plain = [word for word in line.split() if word.isalpha() and word.islower()]
    return len(plain) > 2 or bool(re.search(r"(^| )[a-z]+[.?!]$", line))


def _without_sign_off(lines):
    end = next((i for i, line in enumerate(lines) if POSTSCRIPT.match(line)), len(lines))
    for index in reversed(range(end)):
        line = lines[index]
        if CLOSING.fullmatch(line.rstrip(",.!")):
            return lines[:index] + lines[end:] if any(lines[:index]) else lines
        if _is_sentence(line):
            break
    return lines


def reply_text(body):
    lines = _mended([line.rstrip() for line in body.splitlines()])
    kept = []
    for passage in _passages(_above_header_block(lines)):
        kept += _without_boilerplate(_above_delimiter(passage))
    return "\n".join(line for line in _without_sign_off(kept) if line)
