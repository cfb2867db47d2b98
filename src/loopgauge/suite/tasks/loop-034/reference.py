"""A mutable tree. Each edit is a list of (do, undo) pairs of primitive changes."""

from functools import partial


class Node:
    def __init__(self, text):
        self.text, self.parent, self.children = text, None, []

    def position(self):
        return self.parent.children.index(self) if self.parent else None

    def place(self, parent, index):
        if self.parent:
            self.parent.children.remove(self)
        self.parent = parent
        if parent:
            parent.children.insert(index, self)

    def within(self, other):
        return self is other or (self.parent is not None and self.parent.within(other))

    def lines(self, depth):
        for child in self.children:
            yield depth, child.text
            yield from child.lines(depth + 1)


def relocate(node, parent, index):
    back = partial(node.place, node.parent, node.position())
    node.place(parent, index)
    return partial(node.place, parent, index), back


def revert(changes):
    for _, undo in reversed(changes):
        undo()


class OutlineAdapter:
    def __init__(self):
        self._root = Node(None)
        self._nodes = []
        self._done, self._undone, self._groups = [], [], []
        self._typing = None  # the node whose next text joins the latest step

    def _node(self, key):
        if key is None:
            return self._root
        if key not in range(len(self._nodes)) or not self._nodes[key].within(self._root):
            raise KeyError(key)
        return self._nodes[key]

    def _record(self, changes):
        self._typing = None
        if self._groups:
            self._groups[-1] += changes
        elif changes:
            self._done.append(changes)
            self._undone.clear()

    def _put(self, node, parent, index):
        if not 0 <= index <= len(parent.children) - (node.parent is parent):
            raise IndexError(index)
        self._record([relocate(node, parent, index)])

    def _close_group(self):
        if not self._groups:
            raise ValueError("no group is open")
        return self._groups.pop()

    def _may_travel(self):
        self._typing = None
        if self._groups and INTENT["undo_in_group"] == "refused":
            raise ValueError("a group is open")
        if INTENT["undo_in_group"] == "commits":
            while self._groups:
                self.commit()
        return not self._groups

    def insert(self, parent, index, text):
        node = Node(text)
        self._put(node, self._node(parent), index)
        self._nodes.append(node)
        return len(self._nodes) - 1

    def set_text(self, node, text):
        node = self._node(node)
        write = partial(setattr, node, "text")
        change = partial(write, text), partial(write, node.text)
        if self._typing is node:
            self._done[-1].append(change)
        else:
            self._record([change])
        write(text)
        goes_on = {"keystroke": False, "run": True, "word": not text.endswith(" ")}
        self._typing = node if goes_on[INTENT["typing"]] and not self._groups else None

    def delete(self, node):
        node, changes = self._node(node), []
        if node.children and INTENT["deleted_children"] == "refused":
            raise ValueError("the node has children")
        if INTENT["deleted_children"] == "promoted":
            for child in list(node.children):
                changes.append(relocate(child, node.parent, node.position()))
        self._record([*changes, relocate(node, None, None)])

    def move(self, node, parent, index):
        node, parent = self._node(node), self._node(parent)
        if parent.within(node):
            raise ValueError("a node cannot go under itself")
        self._put(node, parent, index)

    def outdent(self, node):
        node = self._node(node)
        parent, changes = node.parent, []
        if parent is self._root:
            raise ValueError("the node is at the top level")
        if INTENT["later_siblings"] == "adopted":
            for sibling in parent.children[node.position() + 1 :]:
                changes.append(relocate(sibling, node, len(node.children)))
        changes.append(relocate(node, parent.parent, parent.position() + 1))
        self._record(changes)

    def lines(self):
        return list(self._root.lines(0))

    def undo(self):
        if not self._may_travel() or not self._done:
            return False
        self._undone.append(self._done.pop())
        revert(self._undone[-1])
        return True

    def redo(self):
        if not self._may_travel() or not self._undone:
            return False
        self._done.append(self._undone.pop())
        for do, _ in self._done[-1]:
            do()
        return True

    def begin(self):
        self._typing = None
        self._groups.append([])

    def commit(self):
        self._record(self._close_group())

    def rollback(self):
        revert(self._close_group())
