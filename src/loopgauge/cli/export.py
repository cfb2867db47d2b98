"""`loopgauge export`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from loopgauge.cli import common


def export(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="One or more runs.")],
    form: Annotated[
        Literal["chat", "pairs"], typer.Option("--format", help="Chats, or preference pairs.")
    ] = "chat",
    weight: Annotated[
        list[str] | None, typer.Option(metavar="METRIC=VALUE", help="The reward. May be repeated.")
    ] = None,
    min_reward: Annotated[float, typer.Option(metavar="R", help="Leave out lesser episodes.")] = 0,
) -> None:
    """Print episodes as JSON lines for training."""
    from loopgauge.metrics.rewards import check_weights
    from loopgauge.report import training
    from loopgauge.report.gates import metric_and_value

    weights = dict(map(metric_and_value, weight)) if weight else None
    check_weights(weights or {})
    count = 0
    for record in training.export(folders, form, weights, min_reward):
        print(json.dumps(record))
        count += 1
    hint = " A pair needs two episodes of one task and seed, with different rewards."
    common.complain(f"Exported {count} records.{hint * (form == 'pairs' and not count)}")
