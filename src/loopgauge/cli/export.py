"""`loopgauge export`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from loopgauge.cli import common
from loopgauge.protocol.errors import InputError

Form = Literal["chat", "pairs", "trl-chat", "trl-pairs", "openai-chat", "openai-pairs", "atif"]


def export(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="One or more runs.")],
    form: Annotated[Form, typer.Option("--format", help="See docs/training.md.")] = "chat",
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A file; for atif, a folder of them.")
    ] = None,
    weight: Annotated[
        list[str] | None, typer.Option(metavar="METRIC=VALUE", help="The reward. May be repeated.")
    ] = None,
    min_reward: Annotated[float, typer.Option(metavar="R", help="Leave out lesser episodes.")] = 0,
) -> None:
    """Print episodes as JSON lines for training, or write them as ATIF for other tools."""
    from loopgauge.cli.outputs import write_file
    from loopgauge.metrics.rewards import check_weights
    from loopgauge.report import atif, training
    from loopgauge.report.gates import metric_and_value

    weights = dict(map(metric_and_value, weight)) if weight else None
    check_weights(weights or {})
    count = 0

    def lines() -> Iterator[str]:
        nonlocal count
        for record in training.export(folders, form, weights, min_reward):
            count += 1
            yield json.dumps(record) + "\n"

    if form == "atif":
        if not out:
            raise InputError("--format atif writes a file for each episode. Add --out FOLDER.")
        for name, document in atif.documents(folders, weights, min_reward):
            text = json.dumps(document, indent=1, ensure_ascii=False)
            write_file(out / name, [text.encode()], quiet=True)
            count += 1
    elif out:
        write_file(out, map(str.encode, lines()))
    else:
        sys.stdout.writelines(lines())
    hint = " A pair needs two episodes of one task and seed, with different rewards."
    common.complain(f"Exported {count} records.{hint * (form.endswith('pairs') and not count)}")
