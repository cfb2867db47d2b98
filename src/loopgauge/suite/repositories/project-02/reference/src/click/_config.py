"""Options' values from TOML files, for :func:`click.config_option`."""

from __future__ import annotations

import typing as t
from gettext import gettext as _

from ._utils import UNSET
from .exceptions import BadParameter
from .parser import _split_opt
from .utils import echo, format_filename

if t.TYPE_CHECKING:
    from .core import Command, Context, Parameter

KEY_NAMES = INTENT["key_names"]
UNKNOWN_KEYS = INTENT["unknown_keys"]
LONE_STRING = INTENT["lone_string"]
STILL_PROMPTS = INTENT["prompts"] == "offered"
WARNS_OF_DEPRECATED = INTENT["deprecated_options"] == "warns"
DEFAULT_MAY_BE_MISSING = INTENT["missing_default"] == "skipped"


class Table(t.NamedTuple):
    """What one file says about one command."""

    path: str
    values: dict[str, t.Any]


def read(ctx: Context, path: str) -> Table:
    import tomllib

    try:
        with open(path, "rb") as file:
            table = Table(path, tomllib.load(file))
    except (OSError, ValueError) as error:
        raise BadParameter(f"{format_filename(path)!r}: {error}") from error

    for key in _stray_keys(ctx, ctx.command, table.values):
        message = _("Unknown key {key!r} in {path!r}.").format(key=key, path=format_filename(path))
        if UNKNOWN_KEYS == "refused":
            raise BadParameter(message)
        if UNKNOWN_KEYS == "warned" and not ctx.resilient_parsing:
            echo(message, err=True)
    return table


def below(tables: list[Table], name: str | None) -> list[Table]:
    """The tables of a subcommand."""
    return [
        Table(table.path, table.values[name])
        for table in tables
        if isinstance(table.values.get(name), dict)
    ]


def lookup(ctx: Context, param: Parameter) -> t.Any:
    for table in ctx._config:
        return _value(table, param)
    return UNSET


def _keys(param: Parameter) -> list[str]:
    if param.param_type_name != "option":
        return []
    flags = [name for prefix, name in map(_split_opt, param.opts) if len(prefix) > 1]
    if KEY_NAMES == "names" or not flags:
        return [param.name]
    return flags if KEY_NAMES == "flags" else [*flags, param.name]


def _value(table: Table, param: Parameter) -> t.Any:
    values = [table.values.get(key, UNSET) for key in _keys(param)]
    value = next((v for v in values if v is not UNSET and not isinstance(v, dict)), UNSET)
    if isinstance(value, bool) and param.is_flag and not param.is_bool_flag:
        return param.flag_value if value else UNSET
    if isinstance(value, list) and param.nargs == 1 and not param.multiple:
        raise BadParameter(_("Takes one value, but the file gives a list."), param=param)
    if isinstance(value, str) and param.multiple and LONE_STRING != "refused":
        return [value] if LONE_STRING == "one_item" else param.type.split_envvar_value(value)
    return value


def _stray_keys(ctx: Context, command: Command, values: dict[str, t.Any]) -> t.Iterator[str]:
    known = {key for param in command.params for key in _keys(param)}
    for key, value in values.items():
        if not isinstance(value, dict):
            if key not in known:
                yield key
        elif hasattr(command, "get_command") and (inner := command.get_command(ctx, key)):
            yield from (f"{key}.{stray}" for stray in _stray_keys(ctx, inner, value))
        else:
            yield key
