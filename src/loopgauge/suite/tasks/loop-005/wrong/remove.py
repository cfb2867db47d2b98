from collections import defaultdict
from dataclasses import asdict, dataclass, replace


@dataclass(frozen=True)
class Item:
    title: str
    done: bool = False

    def matches(self, done, text):
        in_state = done is None or self.done == done
        return in_state and (text is None or text.lower() in self.title.lower())


def clean_title(title):
    if not title.strip():
        raise ValueError("the title is blank")
    return title.strip()


class TodoList:
    def __init__(self):
        self.items = {}

    def append(self, title):
        item = Item(clean_title(title))
        number = max(self.items, default=0) + 1
        self.items[number] = item
        return number

    def edit(self, number, title, done):
        item = self.items[number]
        if done is not None:
            item = replace(item, done=done)
        if title is not None:
            item = replace(item, title=clean_title(title))
        self.items[number] = item

    def discard(self, number):
        del self.items[number]

    def search(self, done, text):
        return [number for number, item in self.items.items() if item.matches(done, text)]


class TodoAdapter:
    def __init__(self):
        self._lists = defaultdict(TodoList)

    def add(self, user, title):
        return self._lists[user].append(title)

    def get(self, user, item_id):
        return asdict(self._lists[user].items[item_id])

    def update(self, user, item_id, title=None, done=None):
        self._lists[user].edit(item_id, title, done)

    def remove(self, user, item_id):
        self._lists[user].discard(item_id)

    def find(self, user, done=None, text=None):
        return self._lists[user].search(done, text)
