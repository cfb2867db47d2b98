"""Runs an Uploader class against a real client, and reports what happened as plain data."""

import cairnstore


def play(
    uploader_class,
    calls,
    limits=None,
    objects=None,
    sessions=(),
    faults=(),
    attempts=None,
    show_sizes=False,
):
    client = cairnstore.Client(**(limits or {}))
    client._objects.update(objects or {})
    for session in sessions:
        session_id = client.open(session["key"], session["size"])
        for number, chunk in session["parts"].items():
            client.put(session_id, number, chunk)
        if session["lapsed"]:
            client.lapse(session_id)
    for fault in faults:
        client.inject(*fault)
    client.received, seen = 0, []
    uploader = uploader_class(client, attempts) if attempts else uploader_class(client)
    for method, *arguments in calls:
        try:
            result = getattr(uploader, method)(*arguments)
        except ConnectionError:
            # How far a failed call got is left free; the next shows whether it wasted anything.
            seen.append({"call": method, "result": "raises ConnectionError"})
            seen[-1]["objects"] = dict(client._objects)
            continue
        state = {"call": method, "result": result, "bytes sent": client.received}
        state["objects"] = dict(client._objects)
        state["sessions"] = [(each.key, dict(each.parts)) for each in client._sessions.values()]
        if show_sizes:
            state["part sizes"] = list(client._sealed_sizes)
        seen.append(state)
    return seen
