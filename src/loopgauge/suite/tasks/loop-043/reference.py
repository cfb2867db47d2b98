import re


def entries(text):
    for line in map(str.strip, text.splitlines()):
        if not line or line.startswith("#"):
            continue
        if INTENT["trailing_comment"] == "after_space":
            line = re.split(r"\s#", line)[0]
        key, equals, value = map(str.strip, line.partition("="))
        if equals:
            if value or INTENT["empty_value"] != "ignored":
                yield key, value
        elif INTENT["bare_lines"] == "flag":
            yield key, "true"
        elif INTENT["bare_lines"] == "rejected":
            raise ValueError(f"expected key=value: {line!r}")


def load_settings(layers):
    settings = {}
    for text in layers if INTENT["winning_layer"] == "last" else reversed(layers):
        settings.update(entries(text))
    if INTENT["empty_value"] == "unsets":
        return {key: value for key, value in settings.items() if value}
    return settings
