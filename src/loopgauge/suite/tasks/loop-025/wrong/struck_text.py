from itertools import accumulate


def apply_edits(buffer, edits):
    offsets = [0, *accumulate(2 if ord(char) > 0xFFFF else 1 for char in buffer.text())]
    for start, end, text, author in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        buffer.replace(offsets[start], offsets[end], text, author)
