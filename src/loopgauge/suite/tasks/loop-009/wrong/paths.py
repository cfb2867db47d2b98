class Role:
    def __init__(self):
        self.parents = set()
        self.rules = {}

    def lineage(self):
        found, pending = set(), [self]
        while pending:
            role = pending.pop()
            if role not in found:
                found.add(role)
                pending.extend(role.parents)
        return found

    def extend(self, parent):
        if self in parent.lineage():
            raise ValueError("a role cannot inherit from itself")
        self.parents.add(parent)


def covers(scope, path):
    return path.startswith(scope)


def decide(roles, action, path):
    verdicts = [
        (len(scope), allowed)
        for role in set().union(*(held.lineage() for held in roles))
        for (verb, scope), allowed in role.rules.items()
        if verb == action and covers(scope, path)
    ]
    deepest = max((depth for depth, _ in verdicts), default=None)
    return bool(verdicts) and all(allowed for depth, allowed in verdicts if depth == deepest)


class AccessAdapter:
    def __init__(self):
        self._roles = {}
        self._held = {}

    def add_role(self, role):
        self._roles.setdefault(role, Role())

    def inherit(self, role, parent):
        self._roles[role].extend(self._roles[parent])

    def allow(self, role, action, path):
        self._roles[role].rules[action, path] = True

    def deny(self, role, action, path):
        self._roles[role].rules[action, path] = False

    def assign(self, user, role):
        self._held.setdefault(user, set()).add(self._roles[role])

    def unassign(self, user, role):
        self._held.get(user, set()).discard(self._roles[role])

    def can(self, user, action, path):
        return decide(self._held.get(user, ()), action, path)
