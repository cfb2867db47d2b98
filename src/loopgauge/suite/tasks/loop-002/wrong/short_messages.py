def notification_text(message):
    text = " ".join(message.split())
    return text if len(text) <= 57 else text[:57] + "..."
