"""A configuration file, laid over the context's ``default_map``."""

import os

from .core import Group, ParameterSource
from .decorators import option
from .exceptions import BadParameter
from .types import Path
from .utils import echo


class Defaults(dict):
    """A ``default_map`` that knows which of its names a file has set."""

    filed = frozenset()

    def over(self, other):
        merged = Defaults(other or {})
        merged.filed = self.filed | getattr(other, "filed", frozenset())
        for name, value in self.items():
            is_table = isinstance(value, Defaults)
            merged[name] = value.over(merged.get(name)) if is_table else value
        return merged


def _spellings(param):
    flags = [flag[2:] for flag in param.opts if flag.startswith("--")]
    return {"flags": flags, "names": [param.name], "either": [*flags, param.name]}[
        INTENT["key_names"]
    ]


def _defaults(ctx, command, table):
    params = {key: param for param in command.params for key in _spellings(param)}
    found = Defaults()
    for key, value in table.items():
        is_table = isinstance(value, dict)
        if is_table and isinstance(command, Group) and (inner := command.get_command(ctx, key)):
            found[key] = _defaults(ctx, inner, value)
        elif not is_table and (param := params.get(key)):
            if param.multiple and isinstance(value, str):
                split = param.type.split_envvar_value(value)
                value = {"one_item": [value], "split": split}.get(INTENT["lone_string"], value)
            found[param.name] = value
            found.filed |= {param.name}
        elif INTENT["unknown_keys"] == "refused":
            raise BadParameter(f"There is no option for {key!r}.")
        elif INTENT["unknown_keys"] == "warned":
            echo(f"Ignoring {key!r}.", err=True)
    return found


def _load(ctx, param, path):
    import tomllib

    if path is None:
        return
    if ctx.get_parameter_source(param.name) is ParameterSource.DEFAULT:
        if INTENT["missing_default"] == "skipped" and not os.path.exists(path):
            return
    try:
        with open(path, "rb") as file:
            table = tomllib.load(file)
    except (OSError, ValueError) as error:
        raise BadParameter(str(error)) from error
    ctx.default_map = _defaults(ctx, ctx.command, table).over(ctx.default_map)


def config_option(*names, **settings):
    """Add a ``--config`` option that reads defaults from a TOML file."""
    settings.update(type=Path(), is_eager=True, expose_value=False, callback=_load)
    return option(*names or ["--config"], **settings)
