def notification_text(message):
    text = " ".join(message.split())
    return text if len(text) <= 60 else text[:60] + "..."
