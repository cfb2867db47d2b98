"""Deployment profiles that inherit from each other."""

import re
from copy import deepcopy

PLACEHOLDER = re.compile(r"\$\{([\w.]+)\}")


def overlay(settings, layer):
    """Apply one profile's own settings on top of what it inherits.

    Tables are merged key by key. None removes a key, and "key+" adds items to the end of the list
    "key". Any other value replaces the inherited one.
    """
    for key, value in layer.items():
        if value is None:
            settings.pop(key, None)
        elif key.endswith("+"):
            items = settings.setdefault(key[:-1], [])
            if not isinstance(items, list):
                raise ValueError(f"{key[:-1]} is not a list")
            items.extend(value)
        elif isinstance(value, dict):
            if not isinstance(settings.get(key), dict):
                settings[key] = {}
            overlay(settings[key], value)
        else:
            settings[key] = deepcopy(value)


def find(settings, path):
    value = settings
    for key in path.split("."):
        if not isinstance(value, dict) or key not in value:
            raise ValueError(f"there is no setting {path}")
        value = value[key]
    return value


def fill(text, settings, trail=()):
    """Replace each ${dotted.path} with that setting, which may have placeholders of its own."""

    def replacement(match):
        path = match[1]
        if path in trail:
            raise ValueError(f"{path} refers to itself")
        value = find(settings, path)
        if isinstance(value, dict | list):
            raise ValueError(f"{path} cannot be part of a text")
        return fill(str(value), settings, (*trail, path))

    return PLACEHOLDER.sub(replacement, text)


def expand(node, settings):
    """Fill in the placeholders of every text in a table or list, at any depth."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        if isinstance(node[key], str):
            node[key] = fill(node[key], settings)
        elif isinstance(node[key], dict | list):
            expand(node[key], settings)


def flatten(settings, prefix=""):
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class Profiles:
    def __init__(self):
        self._parents = {}
        self._layers = {}

    def define(self, name, settings, extends=()):
        """Add a profile, or replace it. Its parents may be defined later."""
        self._parents[name] = tuple(extends)
        self._layers[name] = deepcopy(settings)

    def lineage(self, name):
        """The profiles to apply, in order: parents from left to right, and each only once."""
        order = []

        def visit(current, trail):
            if current in trail:
                raise ValueError(f"{current} inherits from itself")
            if current not in order:
                for parent in self._parents[current]:
                    visit(parent, (*trail, current))
                order.append(current)

        visit(name, ())
        return order

    def resolve(self, name):
        """The profile's full settings. Placeholders see the final values, after every layer."""
        settings = {}
        for ancestor in self.lineage(name):
            overlay(settings, self._layers[ancestor])
        expand(settings, settings)
        return settings

    def diff(self, old, new):
        """{dotted path: (old value, new value)} wherever they differ, with None for no value."""
        before, after = dict(flatten(self.resolve(old))), dict(flatten(self.resolve(new)))
        pairs = {path: (before.get(path), after.get(path)) for path in sorted(before | after)}
        return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}
