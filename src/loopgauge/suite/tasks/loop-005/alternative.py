"""Requests and status codes over one shared event log, with UUID objects for ids."""

import uuid


class NotFoundError(KeyError):
    pass


def project(log, user):
    """The user's items, as the events so far leave them."""
    items = {}
    for owner, key, fields in log:
        if owner != user:
            continue
        if fields is None:
            del items[key]
        else:
            items[key] = items.get(key, {"id": key, "owner": owner, "done": False}) | fields
    return items


def handle(log, user, method, key, body):
    items = project(log, user)
    if key is not None and key not in items:
        return 404, None
    if "title" in body:
        body = body | {"title": body["title"].strip()}
        if not body["title"]:
            return 422, None
    if method != "GET":
        key = key or uuid.uuid4()
        log.append((user, key, None if method == "DELETE" else body))
        return 200, key
    if key is not None:
        return 200, items[key]
    return 200, [
        item["id"]
        for item in reversed(items.values())
        if body.get("done", item["done"]) == item["done"]
        and body.get("text", "").casefold() in item["title"].casefold()
    ]


class TodoAdapter:
    def __init__(self):
        self._log = []

    def _send(self, user, method, key=None, **fields):
        body = {name: value for name, value in fields.items() if value is not None}
        status, reply = handle(self._log, user, method, key, body)
        if status != 200:
            raise {404: NotFoundError, 422: ValueError}[status](status)
        return reply

    def add(self, user, title):
        return self._send(user, "POST", title=title)

    def get(self, user, item_id):
        return self._send(user, "GET", item_id)

    def update(self, user, item_id, title=None, done=None):
        return self._send(user, "PATCH", item_id, title=title, done=done)

    def remove(self, user, item_id):
        return self._send(user, "DELETE", item_id)

    def find(self, user, done=None, text=None):
        return self._send(user, "GET", done=done, text=text)
