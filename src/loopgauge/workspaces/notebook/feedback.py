"""What the tools found, put into words for the agent."""

from collections.abc import Sequence

from loopgauge.protocol.execution import CellResult, TestResult
from loopgauge.support.phrases import joined, phrase


def of_missing(names: Sequence[str]) -> str:
    listed = joined(phrase(" and "), (f"`{name}`" for name in names))
    return (
        phrase("\nThe task asks for {listed}, which no code has defined yet.", listed=listed)
        if names
        else ""
    )


def of_cell(result: CellResult) -> str:
    parts = [result.output.rstrip("\n"), result.value]
    if result.crash:
        parts.append(result.crash.traceback.rstrip("\n"))
        if result.crash.type == "SystemExit":
            parts.append(phrase("The code exited early. Your variables are kept."))
    if result.stop:
        parts.append(
            phrase(
                "Stopped: the code {reason}. This cell was rolled back, and any processes "
                "were ended. Variables and functions from earlier turns are still defined.",
                reason=result.stop.reason,
            )
        )
    return joined("\n", filter(None, parts)) or phrase("The code ran, with no error and no output.")


def of_tests(results: Sequence[TestResult]) -> str:
    if not results:
        return phrase("This task has no visible tests.")
    lines: list[str] = [
        phrase(
            "{passed} of {total} visible tests pass.",
            passed=sum(result.passed for result in results),
            total=len(results),
        )
    ]
    shown = set()
    for result in results:
        lines.append(f"{'PASS' if result.passed else 'FAIL'} {result.call}")
        if result.actual == result.expected:
            lines.append(phrase("  expected and actual: {actual}", actual=result.actual))
        else:
            lines += [
                phrase("  expected: {expected}", expected=result.expected),
                phrase("  actual:   {actual}", actual=result.actual),
            ]
        if result.crash and result.crash.frames and result.crash.traceback not in shown:
            shown.add(result.crash.traceback)
            lines.append(result.crash.traceback.rstrip("\n"))
    return joined("\n", lines)
