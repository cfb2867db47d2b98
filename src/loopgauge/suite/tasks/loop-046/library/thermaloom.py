"""Lay out labels for ThermaLoom thermal printers. All lengths are in dots.

    device = thermaloom.printer("desk-2")
    label = thermaloom.Label(device)
    label.text("Fragile", "large")
    label.barcode("AB12")
    job = thermaloom.render(device, [label])
    thermaloom.proof(job)

Like the hardware, this module never complains about a layout: what cannot be printed is lost.
`Printer` says what each model can print, and `proof` shows what would come out.
"""

import json
import unicodedata

__all__ = ["Label", "Printer", "measure", "printer", "proof", "render", "wrap"]

_FONTS = {"large": (18, 44), "body": (12, 28), "small": (9, 20)}
_BARCODE = 90
_SPELLED = {"ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Ø": "O", "ø": "o"}
_SPELLED |= {"Ł": "L", "ł": "l", "ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"}


class Printer:
    """A model of printer, with its label stock. Get one from `printer`.

    Attributes:
        model: Its name.
        width, height: The size of the paper label, edge to edge.
        margin: The head cannot reach this many dots at the left, and as many at the right.
        tear_strip: This many dots at the bottom stay blank. A row that reaches into them is lost.
        encoding: The characters that it has. Any other prints as "?"; see `respell`.
        rewinds: If true, it winds the printed labels onto a roll, and they are peeled from the
            outside: the last label of the job is the first that anyone gets.
    """

    def __init__(self, model, width, height, margin, tear_strip, encoding, rewinds):
        self.model = model
        self.width = width
        self.height = height
        self.margin = margin
        self.tear_strip = tear_strip
        self.encoding = encoding
        self.rewinds = rewinds

    def respell(self, text):
        """Replace the letters that this printer lacks with the closest spelling that it has.

        The text can get longer: "ß" may become "ss". Nothing calls this for you.
        """
        return "".join(map(self._closest, text))

    def _closest(self, char):
        if char.encode(self.encoding, "ignore"):
            return char
        return _SPELLED.get(char) or unicodedata.normalize("NFD", char)[0]


_MODELS = {
    "desk-2": (400, 360, 20, 30, "ascii", False),
    "desk-4": (520, 440, 32, 54, "latin-1", False),
    "dock-4": (520, 440, 24, 40, "ascii", True),
    "dock-6": (640, 480, 24, 40, "latin-1", True),
}


def printer(model):
    """Return the `Printer` called "desk-2", "desk-4", "dock-4" or "dock-6"; else raise KeyError."""
    return Printer(model, *_MODELS[model])


class Label:
    """One label for a `Printer`. Rows are stacked from the top edge, and cannot be removed.

    Attributes:
        used: The height of the rows so far. It can grow beyond what prints.
    """

    def __init__(self, printer):
        self.printer = printer
        self.used = 0
        self._rows = []

    def text(self, line, font):
        """Add one row in "large", "body" or "small". It is not wrapped: the excess is cut off."""
        self.used += _FONTS[font][1]
        self._rows.append([font, line])

    def barcode(self, code):
        """Add a row with a barcode for `code`, a str of ASCII letters and digits."""
        if not (code.isascii() and code.isalnum()):
            raise ValueError(f"cannot encode {code!r}")
        self.used += _BARCODE
        self._rows.append(["barcode", code])


def measure(text, font):
    """Return the width of the text, as it is written. The fonts are proportional."""
    pitch = _FONTS[font][0]
    return sum(
        pitch * (2 if char in " .,iIl" else 4 if char in "mwMW" else 3) // 3 for char in text
    )


def wrap(text, font, width):
    """Return the text as a list of lines, none wider than `width`. Blank text gives [].

    Lines break at spaces, and inside a word only if it is too wide for a line of its own.
    """
    lines = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", font) <= width:
            lines[-1] += f" {word}"
            continue
        while word:
            lines.append(_clip(word, font, width) or word[0])
            word = word[len(lines[-1]) :]
    return lines


def _clip(text, font, width):
    while text and measure(text, font) > width:
        text = text[:-1]
    return text


def render(printer, labels):
    """Return the job, a str, that prints these `Label`s one after another."""
    return "\n".join([f"LOOM {printer.model}", *(json.dumps(label._rows) for label in labels)])


def proof(job):
    """Return what a job really produces: its labels, in the order in which a person gets them.

    Each is a list of its printed rows, as (font, text) or ("barcode", code).
    """
    header, *lines = job.split("\n")
    device = printer(header.removeprefix("LOOM "))
    labels = [list(_printed(device, json.loads(line))) for line in lines]
    return labels[::-1] if device.rewinds else labels


def _printed(device, rows):
    room = device.height - device.tear_strip
    for font, text in rows:
        room -= _BARCODE if font == "barcode" else _FONTS[font][1]
        if room < 0:
            return
        if font != "barcode":
            text = text.strip().encode(device.encoding, "replace").decode(device.encoding)
            text = _clip(text, font, device.width - 2 * device.margin)
        yield font, text
