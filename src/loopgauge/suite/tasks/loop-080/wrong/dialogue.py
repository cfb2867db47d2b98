import re


def shift_subtitles(text, offset_ms):
    def shift(found):
        hours, minutes, seconds, ms = map(int, found.groups())
        total = max(0, ((hours * 60 + minutes) * 60 + seconds) * 1000 + ms + offset_ms)
        seconds, ms = divmod(total, 1000)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},{ms:03}"

    return re.sub(r"(\d+):(\d+):(\d+)[,.](\d+)", shift, text)
