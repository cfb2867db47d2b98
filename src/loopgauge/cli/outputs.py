"""What a command shows and writes once it has runs to report."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from loopgauge.cli import common
from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trajectory import Language
from loopgauge.report import page
from loopgauge.report.leaderboard import leaderboard, named
from loopgauge.report.spreadsheet import as_csv
from loopgauge.report.summary import Summary, read_run, summarise
from loopgauge.runs.store import FILE

REPORT = "report.html"


class Outputs:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._runs = named([read_run(folder) for folder in folders])
        self.summaries = {name: summarise(run) for name, run in self._runs.items()}

    @property
    def summary(self) -> Summary:
        """Of the first run."""
        return next(iter(self.summaries.values()))

    def show(self, as_json: bool) -> None:
        run, *others = self._runs.values()
        if as_json:
            episodes = ",\n".join(r.model_dump_json(ensure_ascii=True) for r in run.results)
            head = self.summary.model_dump_json(indent=2, ensure_ascii=True)
            print(f'{{"summary": {head},\n"episodes": [\n{episodes}\n]}}')
            return
        from loopgauge.report.terminal import show_leaderboard, show_run
        from loopgauge.report.text import console

        if others:
            show_leaderboard(console(), leaderboard(self._runs))
        else:
            show_run(console(), run, self.summary)

    def write_html(self, path: Path, language: Language | None = None) -> None:
        """Unless a language is given, it is in Chinese if every run was played in Chinese."""
        played = {run.config.lang for run in self._runs.values()}
        language = language or ("zh" if played == {"zh"} else "en")
        pieces = page.report(self._runs, self.summaries, language)
        write_file(path, (piece.encode() for piece in pieces))

    def write_csv(self, path: Path) -> None:
        write_file(path, [as_csv(self._runs)])

    def leave_report(self, folder: Path) -> None:
        """The run itself is safe, so a report that cannot be written fails nothing."""
        try:
            self.write_html(folder / REPORT)
        except InputError as error:
            common.complain(f"Warning: {error}")


def write_file(path: Path, pieces: Iterable[bytes], *, quiet: bool = False) -> None:
    """The old file stays until the new one is whole."""
    if path.name == FILE or path.is_dir():
        raise InputError(f"{path} is {'a folder' if path.is_dir() else 'a run'}. Name a new file.")
    in_place = path.is_symlink() or (path.exists() and not path.is_file())  # as /dev/stdout is
    draft = path if in_place else path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines(pieces)
        if not in_place:
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None
    finally:
        if not in_place:
            with contextlib.suppress(OSError):
                draft.unlink()
    if not quiet:
        common.complain(f"Wrote {path}")
