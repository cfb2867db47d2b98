"""What a schema is like in one version of an API."""

from __future__ import annotations

import copy
import typing

from marshmallow.constants import missing
from marshmallow.utils import get_value, set_value

if typing.TYPE_CHECKING:
    from marshmallow.fields import Field
    from marshmallow.schema import Schema

UNTIL_BOUND = INTENT["until_bound"]
FOREIGN_KEYS = INTENT["foreign_keys"]
ABSENT_DEFAULTS = INTENT["absent_defaults"]
ONLY_ABSENT = INTENT["only_absent"]
PINNED_NESTED = INTENT["pinned_nested"]


def exists(field: Field, version) -> bool:
    if version is None:
        return True
    if field.since is not None and version < field.since:
        return False
    if field.until is None:
        return True
    return version <= field.until if UNTIL_BOUND == "inclusive" else version < field.until


def absent_fields(schema: Schema, names) -> dict[str, Field]:
    """Those of the chosen fields that the schema's version lacks."""
    chosen = {name: schema.declared_fields[name] for name in names}
    absent = {name: field for name, field in chosen.items() if not exists(field, schema.version)}
    if absent and schema.only is not None and ONLY_ABSENT == "refused":
        raise ValueError(f"Version {schema.version} of {schema} has no {sorted(absent)}.")
    return absent


def in_version(schema: Schema, version) -> Schema:
    """A copy with fields of its own, since a bound field remembers its schema."""
    other = copy.copy(schema)
    other.version = version
    other.declared_fields = {name: _unbound(f) for name, f in schema.declared_fields.items()}
    other._init_fields()
    return other


def _unbound(field: Field) -> Field:
    fresh = copy.copy(field)
    fresh.parent = fresh.root = None
    state = vars(fresh)
    if "_schema" in state:
        state["_schema"] = None
    for part in ("inner", "key_field", "value_field"):
        if hasattr(state.get(part), "_bind_to_schema"):
            state[part] = _unbound(state[part])
    if "tuple_fields" in state:
        state["tuple_fields"] = [_unbound(each) for each in state["tuple_fields"]]
    return fresh


def nested_instance(instance: Schema, version) -> Schema:
    """What stands for a nested instance, in a schema of that version."""
    is_pinned = instance.version is not None and PINNED_NESTED == "own"
    return instance if version is None or is_pinned else in_version(instance, version)


def _keys(fields: dict[str, Field]) -> set[str]:
    return {name if f.data_key is None else f.data_key for name, f in fields.items()}


def fill_defaults(schema: Schema, loaded: dict, partial) -> None:
    if ABSENT_DEFAULTS != "filled" or partial is True:
        return
    for name, field in schema._absent_fields.items():
        if field.dump_only or field.load_default is missing or name in (partial or ()):
            continue
        if get_value(loaded, field.attribute or name) is missing:
            set_value(loaded, field.attribute or name, field.deserialize(missing))


def left_for_unknown(schema: Schema, data, error_store, index):
    """The input without the keys that are dealt with here, whatever `unknown` says."""
    foreign = set() if FOREIGN_KEYS == "as_unknown" else _keys(schema._absent_fields)
    if foreign:
        foreign -= _keys(schema.fields)
    if FOREIGN_KEYS == "refused":
        for key in foreign & set(data):
            error_store.store_error([schema.error_messages["unknown"]], key, index)
    return {key: data[key] for key in data if key not in foreign} if foreign else data
