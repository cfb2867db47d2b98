def _offsets(buffer):
    """The buffer's offset of each visible character, and then that of the end."""
    offsets, offset = [], 0
    for text, kind in buffer.runs():
        for char in text:
            if kind != "struck":
                offsets.append(offset)
            offset += 2 if ord(char) > 0xFFFF else 1
    return [*offsets, offset]


def apply_edits(buffer, edits):
    offsets = _offsets(buffer)
    # From the end backwards: earlier offsets stay valid, and the caret crosses the text once.
    for start, end, text, author in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        buffer.replace(offsets[start], offsets[end], text, author)
