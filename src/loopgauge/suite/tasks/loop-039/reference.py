import inkspan
from inkspan import Span, width

ELLIPSIS = Span("…")


class Cell:
    def __init__(self, markup):
        self.pieces = [piece for span in inkspan.parse(markup) for piece in inkspan.pieces(span)]
        self.words = [[]]
        self.spaces = [None]  # the space before each word, which has a style of its own
        for piece in self.pieces:
            if piece.text == " ":
                self.words.append([])
                self.spaces.append(piece)
            else:
                self.words[-1].append(piece)

    def full_width(self):
        return width(self.pieces)

    def widest_word(self):
        return max(width(word) for word in self.words)

    def widest_piece(self):
        return max((width([piece]) for piece in self.pieces), default=0)

    def wrap(self, room, max_lines):
        lines = []
        for space, word in zip(self.spaces, self.words, strict=True):
            if lines and width([*lines[-1], space, *word]) <= room:
                lines[-1] += [space, *word]
            else:
                lines += cut(word, room)
        if len(lines) > max_lines:
            lines[max_lines - 1 :] = [with_ellipsis(lines[max_lines - 1], room)]
        return lines


def with_ellipsis(line, room):
    kept = list(line)
    while width([*kept, ELLIPSIS]) > room:
        kept.pop()
    return [*kept, ELLIPSIS]


def cut(word, room):
    parts = [[]]
    for piece in word:
        if parts[-1] and width([*parts[-1], piece]) > room:
            parts.append([])
        parts[-1].append(piece)
    return parts


def column_widths(cells, max_width):
    columns = list(zip(*cells, strict=True))

    def measure(size):
        return [max(1, *map(size, column)) for column in columns]

    widths = measure(Cell.full_width)
    room = max_width - 3 * (len(columns) - 1)
    for floors in (measure(Cell.widest_word), measure(Cell.widest_piece)):
        while sum(widths) > room:
            loose = [index for index, floor in enumerate(floors) if widths[index] > floor]
            if not loose:
                break
            widths[max(loose, key=widths.__getitem__)] -= 1
    if sum(widths) > room:
        raise ValueError(f"the table does not fit in {max_width} columns")
    return widths


def pad(line, room, side):
    spare = room - width(line)
    left = {"l": 0, "r": spare, "c": spare // 2}[side]
    return [Span(" " * left), *line, Span(" " * (spare - left))]


def render_row(row, widths, align, max_lines):
    wrapped = [cell.wrap(room, max_lines) for cell, room in zip(row, widths, strict=True)]
    lines = []
    for number in range(max(map(len, wrapped))):
        spans = []
        for cell, room, side in zip(wrapped, widths, align, strict=True):
            if spans:
                spans.append(Span(" | "))
            spans += pad(cell[number] if number < len(cell) else [], room, side)
        lines.append(inkspan.dump(spans))
    return lines


def render_table(rows, align, max_width, max_lines=99):
    cells = [[Cell(markup) for markup in row] for row in rows]
    widths = column_widths(cells, max_width)
    header, *body = cells
    lines = render_row(header, widths, align, max_lines)
    lines.append("-+-".join("-" * room for room in widths))
    for row in body:
        lines += render_row(row, widths, align, max_lines)
    return lines
