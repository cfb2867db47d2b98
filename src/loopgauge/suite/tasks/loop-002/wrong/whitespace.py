import re


def notification_text(message):
    text = re.sub(r"[ \n]+", " ", message).strip()
    return text if len(text) <= 60 else text[:57] + "..."
