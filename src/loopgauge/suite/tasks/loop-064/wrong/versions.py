import zlib


class Flags:
    def __init__(self, flags, segments):
        self._flags, self._segments = flags, segments
        links = {}
        for key, flag in flags.items():
            clauses = [clause for when, _ in flag["rules"] for clause in when]
            required = [("flag", other) for other in flag["requires"]]
            links["flag", key] = required + segments_named(clauses)
        for name, segment in segments.items():
            clauses = [clause for when in segment["rules"] for clause in when]
            links["segment", name] = segments_named(clauses)
        check_links(links)

    def evaluate(self, key, user):
        flag = self._flags[key]
        if not flag["on"]:
            return flag["off_value"], "off"
        for other, wanted in flag["requires"].items():
            value, reason = self.evaluate(other, user)
            if reason in ("off", "prerequisite") or value != wanted:
                return flag["off_value"], "prerequisite"
        for index, (clauses, value) in enumerate(flag["rules"]):
            if self._all_hold(clauses, user, key):
                return value, index
        return flag["default"], "default"

    def _all_hold(self, clauses, user, key):
        return all(self._holds(clause, user, key) for clause in clauses)

    def _holds(self, clause, user, key):
        attribute, operator, operand = clause
        if attribute not in user:
            return False
        values = user[attribute] if isinstance(user[attribute], list) else [user[attribute]]
        plain = operator.removeprefix("not_")
        found = any(self._matches(value, plain, operand, user, key) for value in values)
        return found if plain == operator else not found

    def _matches(self, value, operator, operand, user, key):
        if operator == "in":
            return value in operand
        if operator == "suffix":
            return value.endswith(operand)
        if operator == "min_version":
            return version(value) >= version(operand)
        if operator == "percent":
            return zlib.crc32(f"{key}:{value}".encode()) % 100 < operand
        return self._in_segment(value, operand, user, key)

    def _in_segment(self, value, name, user, key):
        segment = self._segments[name]
        if value in segment["exclude"]:
            return False
        if value in segment["include"]:
            return True
        return any(self._all_hold(clauses, user, key) for clauses in segment["rules"])


def version(text):
    parts = [int(part) for part in text.split(".")]
    return parts


def segments_named(clauses):
    return [
        ("segment", operand)
        for _, operator, operand in clauses
        if operator in ("segment", "not_segment")
    ]


def check_links(links):
    """Raise ValueError if a flag or segment refers to an unknown one, or back to itself."""
    sound, path = set(), []

    def visit(node):
        kind, name = node
        if node not in links:
            raise ValueError(f"unknown {kind} {name!r}")
        if node in path:
            raise ValueError(f"{kind} {name!r} depends on itself")
        if node in sound:
            return
        path.append(node)
        for other in links[node]:
            visit(other)
        sound.add(path.pop())

    for node in links:
        visit(node)
