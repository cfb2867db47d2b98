"""Roles are bits, inheritance is closed as it is written, and rules live in a tree of paths."""


class UnknownRoleError(KeyError):
    pass


class Folder:
    def __init__(self):
        self.children = {}
        self.allowed = 0
        self.denied = 0


def segments(action, path):
    return [action, *filter(None, path.split("/"))]


class Engine:
    def __init__(self):
        self.bits = {}
        self.closure = {}
        self.members = {}
        self.root = Folder()

    def register(self, name):
        if name in self.bits:
            raise ValueError(f"{name} exists already")
        bit = self.bits[name] = 1 << len(self.bits)
        self.closure[bit] = bit
        return bit

    def bit(self, name):
        if name not in self.bits:
            raise UnknownRoleError(name)
        return self.bits[name]

    def link(self, child, parent):
        if self.closure[parent] & child:
            raise ValueError("cycle")
        for bit, mask in self.closure.items():
            if mask & child:
                self.closure[bit] |= self.closure[parent]

    def mark(self, bit, route, allowed):
        folder = self.root
        for name in route:
            folder = folder.children.setdefault(name, Folder())
        folder.allowed = folder.allowed & ~bit | (bit if allowed else 0)
        folder.denied = folder.denied & ~bit | (0 if allowed else bit)
        return self

    def enrol(self, user, bit, member):
        self.members[user] = self.members.get(user, 0) & ~bit | (bit if member else 0)

    def walk(self, user, route):
        mask = 0
        for bit, inherited in self.closure.items():
            if self.members.get(user, 0) & bit:
                mask |= inherited
        folder, verdict = self.root, False
        for name in route:
            if (folder := folder.children.get(name)) is None:
                break
            if (folder.allowed | folder.denied) & mask:
                verdict = not folder.denied & mask
        return verdict


class AccessAdapter:
    def __init__(self):
        self._engine = Engine()

    def add_role(self, role):
        return self._engine.register(role)

    def inherit(self, role, parent):
        self._engine.link(self._engine.bit(role), self._engine.bit(parent))

    def allow(self, role, action, path):
        return self._engine.mark(self._engine.bit(role), segments(action, path), True)

    def deny(self, role, action, path):
        return self._engine.mark(self._engine.bit(role), segments(action, path), False)

    def assign(self, user, role):
        self._engine.enrol(user, self._engine.bit(role), True)

    def unassign(self, user, role):
        self._engine.enrol(user, self._engine.bit(role), False)

    def can(self, user, action, path):
        return self._engine.walk(user, segments(action, path))
