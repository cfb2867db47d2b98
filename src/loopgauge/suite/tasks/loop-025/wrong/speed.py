def apply_edits(buffer, edits):
    for start, end, text, author in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        buffer.replace(buffer.offset_of(start), buffer.offset_of(end), text, author)
