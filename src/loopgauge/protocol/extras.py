"""Optional dependencies."""

import importlib.util

from loopgauge.protocol.errors import InputError


def require(extra: str, *modules: str) -> None:
    if missing := [name for name in modules if importlib.util.find_spec(name) is None]:
        raise InputError(
            f"This needs {' and '.join(missing)}. In Loopgauge's folder, run: "
            f"pip install '.[{extra}]'"
        )
