"""Runs, in the terminal."""

import shlex
from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.text import Text

from loopgauge.metrics.statistics import Estimate
from loopgauge.protocol.results import METRICS, Result
from loopgauge.report.comparison import Comparison, Difference
from loopgauge.report.findings import episode_id
from loopgauge.report.gates import figure
from loopgauge.report.leaderboard import Leaderboard
from loopgauge.report.summary import Run, Summary
from loopgauge.report.text import SHORT_NAMES, dollars, number, plain, table, usage_line

STYLES = {
    **dict.fromkeys(("solved", "asked_and_met", "met"), "green"),
    **dict.fromkeys(("unsolved", "told_but_missed", "never_found", "missed"), "red"),
    **dict.fromkeys(("error", "unscored", "guessed", "corrected", "not_reached"), "yellow"),
}
_BESIDE = {
    "final_correctness": {"constraints_met": "constraints met"},
    "turns_to_solve": {"first_correct_turn": "first correct at turn"},
    "clarification_quality": {"question_recall": "recall", "question_precision": "precision"},
    "error_diagnosis_score": {
        "diagnosis_coverage": "coverage",
        "diagnosis_cannot_tell": "cannot tell",
        "first_fix_rate": "fixed at first try",
    },
    "tool_use_score": {"invalid_actions": "invalid actions", "test_strength": "test strength"},
    "path_quality": {"progress": "progress", "regressions": "regressions"},
}
_ROUNDS = {
    "solved_uncorrected": "{:.0%} solved with no correction",
    "rounds_solved": "{:.0%} of rounds solved",
    "rounds_solved_first": "{:.0%} at the first hand-over",
    "corrections": "{:.2g} corrections each",
    "demands_dropped": "{:.2g} earlier demands dropped",
    "rewritten": "{:.0%} of its own code rewritten for a change of mind",
}
_SPENDERS = {
    "agent": "Tokens",
    "judge": "The judge's tokens",
    "user_model": "The user model's tokens",
    "earlier_tries": "Earlier tries' tokens",
}
_MOST_EPISODES, _MOST_FINDINGS = 30, 5


def _interval(estimate: Estimate, signed: bool = False) -> str:
    if estimate.low is None:
        return "-"
    return f"{number(estimate.low, signed)} to {number(estimate.high, signed)}"


def show_run(out: Console, run: Run, summary: Summary) -> None:
    out.print(plain(run.config.label, "bold"))
    counts = [f"{count} {outcome}" for outcome, count in summary.outcomes.items() if count]
    counts += [f"{summary.unfinished} unfinished"] * bool(summary.unfinished)
    counts += [f"{summary.steered} steered by a person, and left out"] * bool(summary.steered)
    planned = len(run.statuses)
    facts = [f"{planned} episode{'s' * (planned != 1)}: {', '.join(counts)}"]
    facts += [f"sandbox: {tier}" for tier in summary.sandboxes]
    facts += [f"mode: {mode}" for mode in summary.modes]
    facts += ["intent revealed"] * run.config.reveal
    facts += [f"{summary.judged} judged by a model, not by checks"] * bool(summary.judged)
    facts += [f"{summary.drafted} on model-drafted tasks"] * bool(summary.drafted)
    out.print(plain("; ".join(facts) + "\n"))
    _show_profile(out, summary)
    _show_errors(out, summary)
    if len(summary.by_kind) > 1:
        show_profiles(out, "By kind", "kind", summary.by_kind)
    _show_episodes(out, run.results)
    _show_rates(out, summary)
    _show_spending(out, summary)
    if summary.findings:
        out.print("\nFindings, the costliest first; = marks a tie", style="bold")
    ranks = [finding.rank for finding in summary.findings]
    for finding in summary.findings[:_MOST_FINDINGS]:
        rank = f"{finding.rank}{'=' if ranks.count(finding.rank) > 1 else '.'}"
        beside = f" (cost {number(finding.cost)}; {', '.join(finding.episodes[:3])})"
        out.print(plain(f"{rank} {finding.text}") + plain(beside, "dim"))
    for note, count in list(summary.notes.items())[:10]:
        out.print(plain(f"\n{count} episode{'s' * (count != 1)}: {note}", "yellow"), soft_wrap=True)
    if run.results:
        first = summary.findings[0].episodes[0] if summary.findings else episode_id(run.results[0])
        command = shlex.join(["loopgauge", "report", str(run.folder), "--episode", first])
        out.print(plain(f"\nTo read an episode turn by turn: {command}", "dim"), soft_wrap=True)


def _show_profile(out: Console, summary: Summary) -> None:
    rows = table("Profile", "metric", "mean", "95% interval", "tasks", "beside it")
    rows.columns[-1].justify = "left"
    for metric, estimate in summary.metrics.items():
        beside = [
            f"{words} {number(summary.details[key])}"
            for key, words in _BESIDE[metric].items()
            if key in summary.details
        ]
        cells = (number(estimate.mean), _interval(estimate), str(estimate.tasks), ", ".join(beside))
        rows.add_row(metric, *cells)
    out.print(rows)


def show_leaderboard(out: Console, board: Leaderboard) -> None:
    profiles = {f"{row.name}: {row.label}": row.metrics for row in board.standings}
    show_profiles(out, f"Leaderboard, on {board.tasks} shared tasks", "run", profiles)
    for warning in board.warnings:
        out.print(plain(f"Warning: {warning}", "yellow"), soft_wrap=True)


def show_profiles(
    out: Console, title: str, heading: str, profiles: Mapping[str, Mapping[str, Estimate]]
) -> None:
    rows = table(title, heading, *SHORT_NAMES.values())
    for name, estimates in profiles.items():
        rows.add_row(plain(name), *(number(estimates[metric].mean) for metric in METRICS))
    out.print(rows)


def _show_episodes(out: Console, results: Sequence[Result]) -> None:
    if not results:
        return
    cut = f" (the first {_MOST_EPISODES}; --json has all)" * (len(results) > _MOST_EPISODES)
    rows = table(f"Episodes{cut}", "episode", "outcome", "turns", "ledger", left=4)
    for result in results[:_MOST_EPISODES]:
        ledger = Text("\n").join(
            plain(f"{name}: ") + plain(row.story.replace("_", " "), STYLES[row.story])
            for name, row in result.constraints.items()
        )
        outcome = plain(result.outcome + " (judged)" * result.judged, STYLES[result.outcome])
        rows.add_row(plain(episode_id(result)), outcome, str(result.turns), ledger)
    out.print(rows)


def _show_rates(out: Console, summary: Summary) -> None:
    def listed(rates: dict[int, float], label: str) -> str:
        return ", ".join(f"{label.format(key)} {rate:.0%}" for key, rate in rates.items())

    if summary.solved_within:
        out.print(f"Solved within {listed(summary.solved_within, '{} turns:')}")
    if len(summary.pass_at_k) > 1:
        out.print(listed(summary.pass_at_k, "pass@{}"))
        out.print(listed(summary.pass_all_k, "pass^{}"))
    if facts := [
        say.format(summary.details[k]) for k, say in _ROUNDS.items() if k in summary.details
    ]:
        out.print(f"In projects: {'; '.join(facts)}")
    design = {k.removeprefix("design_"): v for k, v in summary.details.items() if "design_" in k}
    if design:
        facts = [f"{name.replace('_', ' ')} {value:.2g}" for name, value in design.items()]
        out.print(f"Design, on open-ended tasks: {', '.join(facts)}")


def _show_errors(out: Console, summary: Summary) -> None:
    def listed(counts: Mapping[str, int]) -> str:
        return ", ".join(f"{count} {cause.replace('_', ' ')}" for cause, count in counts.items())

    if lowest := summary.correctness_with_errors:
        out.print(plain(f"Errors, left out of the profile: {listed(summary.errors)}", "yellow"))
        text = f"With errors counted as failures, final_correctness is {number(lowest.mean)}"
        text += f" ({_interval(lowest)})" * (lowest.low is not None)
        out.print(plain(text, "yellow"), soft_wrap=True)
    if count := summary.played_again:
        text = f"Played again: {count} episode{'s' * (count != 1)}"
        out.print(plain(f"{text}, after {listed(summary.earlier_tries)}", "yellow"), soft_wrap=True)
    if lowest or count:
        out.print()


def _show_spending(out: Console, summary: Summary) -> None:
    for spender, usage in summary.spending.items():
        out.print(plain(usage_line(_SPENDERS[spender], usage)), soft_wrap=True)
    if len(summary.spending) > 1:
        out.print(f"Cost in all: {dollars(summary.cost)}")


def show_comparison(out: Console, comparison: Comparison) -> None:
    out.print(plain(f"A: {comparison.first}\nB: {comparison.second}", "bold"))
    if pairs := comparison.pairs:
        out.print(f"{pairs} pairs of task and seed. * marks an interval that excludes 0.\n")
    for warning in comparison.warnings:
        out.print(plain(f"Warning: {warning}\n", "yellow"), soft_wrap=True)
    if pairs:
        _show_differences(out, "All tasks", comparison.metrics | comparison.details)
    for name, found in comparison.metrics.items():
        if found.tasks_needed:
            change = f"{number(found.difference.mean, True)} in {name}"
            out.print(
                f"To tell {change} from chance would take about {found.tasks_needed:,} tasks."
            )
    for name, found in comparison.spending.items():
        first, second = figure(name, found.first or 0), figure(name, found.second or 0)
        out.print(f"An episode's {name}: {first} in A, and {second} in B.")
    out.print()
    for kind, differences in comparison.by_kind.items() if len(comparison.by_kind) > 1 else ():
        _show_differences(out, kind, differences)
    if comparison.flipped:
        rows = table("Flipped: the share of attempts solved", "task", "seed", "A", "B")
        for flip in comparison.flipped[:_MOST_EPISODES]:
            rows.add_row(
                plain(flip.task_id), str(flip.seed), f"{flip.first:.0%}", f"{flip.second:.0%}"
            )
        out.print(rows)
        if more := comparison.flipped[_MOST_EPISODES:]:
            out.print(f"{len(more)} more flipped; --json has all.")


def _show_differences(out: Console, title: str, differences: Mapping[str, Difference]) -> None:
    rows = table(title, "metric", "A", "B", "B - A", "95% interval", "tasks")
    for metric, found in differences.items():
        change = found.difference
        if change.tasks:
            clear = change.low is not None and change.low * (change.high or 0) > 0
            means = (number(found.first), number(found.second), number(change.mean, True))
            interval = _interval(change, True) + (" *" if clear else "  ")
            rows.add_row(metric, *means, interval, str(change.tasks))
    out.print(rows)
