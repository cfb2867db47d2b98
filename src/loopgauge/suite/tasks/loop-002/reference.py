LIMIT = 60
DOTS = "..."


def notification_text(message):
    text = " ".join(message.split())
    if len(text) <= LIMIT or INTENT["long_messages"] == "keep_everything":
        return text
    end = LIMIT - len(DOTS)
    if INTENT["long_messages"] == "cut_words" and " " in text[: end + 1]:
        end = text.rindex(" ", 0, end + 1)
    return text[:end] + DOTS
