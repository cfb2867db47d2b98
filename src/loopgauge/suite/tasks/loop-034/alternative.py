"""No tree: a document is a flat list of (id, depth, text), and the history holds snapshots."""

import uuid


def span(rows, node):
    """Where the node's rows start and end, and its depth."""
    if node is None:
        return -1, len(rows), -1
    start = {row[0]: at for at, row in enumerate(rows)}[node]
    depth = rows[start][1]
    ends = (at for at in range(start + 1, len(rows)) if rows[at][1] <= depth)
    return start, next(ends, len(rows)), depth


def shifted(rows, by):
    return [(key, depth + by, text) for key, depth, text in rows]


def pasted(rows, parent, index, block):
    start, end, depth = span(rows, parent)
    slots = [at for at in range(start + 1, end) if rows[at][1] == depth + 1] + [end]
    if index < 0:
        raise IndexError(index)
    return rows[: slots[index]] + shifted(block, depth + 1 - block[0][1]) + rows[slots[index] :]


class OutlineAdapter:
    def __init__(self):
        self.rows = []
        self.versions, self.cursor, self.marks = [self.rows], 0, []
        self.caret = None

    def show(self, rows):
        self.rows, self.caret = rows, None
        if not self.marks and rows is not self.versions[self.cursor]:
            self.cursor += 1
            self.versions[self.cursor :] = [rows]

    def insert(self, parent, index, text):
        key = uuid.uuid4()
        self.show(pasted(self.rows, parent, index, [(key, 0, text)]))
        return key

    def set_text(self, node, text):
        at, _, depth = span(self.rows, node)
        if self.caret == node:
            self.cursor -= 1
        self.show([*self.rows[:at], (node, depth, text), *self.rows[at + 1 :]])
        if self.marks or INTENT["typing"] == "keystroke":
            return
        if INTENT["typing"] == "run" or text[-1:] != " ":
            self.caret = node

    def delete(self, node):
        start, end, _ = span(self.rows, node)
        below = self.rows[start + 1 : end]
        if below and INTENT["deleted_children"] == "refused":
            raise ValueError(node)
        kept = shifted(below, -1) if INTENT["deleted_children"] == "promoted" else []
        self.show(self.rows[:start] + kept + self.rows[end:])

    def move(self, node, parent, index):
        start, end, _ = span(self.rows, node)
        if start <= span(self.rows, parent)[0] < end:
            raise ValueError(parent)
        self.show(pasted(self.rows[:start] + self.rows[end:], parent, index, self.rows[start:end]))

    def outdent(self, node):
        rows = self.rows
        start, end, depth = span(rows, node)
        if not depth:
            raise ValueError(node)
        stop = end
        while INTENT["later_siblings"] == "stay" and stop < len(rows) and rows[stop][1] >= depth:
            stop += 1
        self.show(rows[:start] + rows[end:stop] + shifted(rows[start:end], -1) + rows[stop:])

    def lines(self):
        return [[depth, text] for _, depth, text in self.rows]

    def step(self, by):
        self.caret = None
        if self.marks:
            if INTENT["undo_in_group"] == "refused":
                raise ValueError("close the group first")
            if INTENT["undo_in_group"] == "ignored":
                return False
            self.marks.clear()
            self.show(self.rows)
        if not 0 <= self.cursor + by < len(self.versions):
            return False
        self.cursor += by
        self.rows = self.versions[self.cursor]
        return True

    def undo(self):
        return self.step(-1)

    def redo(self):
        return self.step(1)

    def begin(self):
        self.caret = None
        self.marks.append(self.rows)

    def close(self, keep):
        if not self.marks:
            raise ValueError("nothing to close")
        before = self.marks.pop()
        self.show(self.rows if keep else before)

    def commit(self):
        self.close(True)

    def rollback(self):
        self.close(False)
