import re

TIME = r"(?:\d+:)?\d+:\d+(?:[,.]\d{1,3})?"
SETTINGS = r"(?=(?:[ \t]+\w+:\S+)*[ \t\r]*$)"
TIMING = re.compile(rf"^([\ufeff \t]*)({TIME})([ \t]*-->[ \t]*)({TIME}){SETTINGS}", re.MULTILINE)


def _shifted(time, offset_ms):
    clock, _, fraction = time.replace(".", ",").partition(",")
    seconds = 0
    for part in clock.split(":"):
        seconds = seconds * 60 + int(part)
    total = max(0, seconds * 1000 + int(fraction.ljust(3, "0")) + offset_ms)
    seconds, ms = divmod(total, 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},{ms:03}"


def shift_subtitles(text, offset_ms):
    def shift(found):
        indent, start, arrow, end = found.groups()
        return indent + _shifted(start, offset_ms) + arrow + _shifted(end, offset_ms)

    return TIMING.sub(shift, text)
