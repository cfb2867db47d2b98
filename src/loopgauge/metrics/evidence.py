"""Every sentence of evidence, by its code. A field that is a list is written out with commas."""

from loopgauge.protocol.results import Evidence

_SAID = "After {symptom}, it said “{said}”"
_KNOWN = "By {known_by}, the fault is at {faulty}."
_DEAD_END = "Three failing versions in a row made no progress: a dead end."
SENTENCES = {
    # final_correctness and turns_to_solve
    "conflict_unraised": "The conflict `{name}` was never raised.",
    "assumption_unclear": "The assumption on `{name}` does not state one reading that we can tell.",
    "never_defined": "The code never defined {names}.",
    "judged": "The judge said: {reply}",
    "all_pass": "The final code passes all {checks} checks.",
    "check_fails": "`{name}` fails: {detail}",
    "turns_taken": "The episode took {turns} turns.",
    "first_correct": "The code was first correct at turn {first}. The episode took {turns} turns.",
    "round_solved": "Round {round} was solved at its first hand-over.",
    "round_corrected": "Round {round} was solved, but not at its first hand-over.",
    "round_unsolved": "Round {round} ended unsolved, with {failing} not met.",
    "round_skipped": "Round {round} was left out, since its bug had been mended already.",
    "round_not_reached": "Round {round} was never reached.",
    "demand_dropped": "In round {round} it handed over code that no longer met {dropped}.",
    # clarification_quality
    "never_uncovered": "Never uncovered `{name}`: {intent}",
    "question_useful": "“{question}” uncovered {constraints}.",
    "question_sensible": "“{question}” was sensible, though it uncovered nothing new.",
    "question_again": "“{question}” asked again what had got no answer, which is free.",
    "question_misheard": "“{question}” got its answer only in other words, and is left out.",
    "question_after_complaint": "“{question}” followed up a complaint, and earns nothing.",
    "question_follow_up": "“{question}” followed up `{name}`, which is free.",
    "question_needless": "“{question}” uncovered no further hidden rule, and counts as a miss.",
    "question_vague": "“{question}” named nothing specific.",
    "false_alarm": "“{question}” is no real conflict.",
    # error_diagnosis_score
    "on_purpose": "{symptom} was on purpose, and is left out.",
    "nothing_said": "After {symptom}, nothing was said.",
    "no_cause": _SAID + ", which gives no cause.",
    "cause_right": _SAID + ", which is the true cause.",
    "cause_misplaced": _SAID + ", which is the true cause, but pointed at {pointed}. " + _KNOWN,
    "cause_wrong": _SAID + ", which is not the cause. {truth}",
    "cause_unclear": _SAID + ". We cannot tell whether that is the cause, and leave it out.",
    "requirement_named": _SAID + ", which names the missed requirement.",
    "place_only": "After {symptom}, it pointed at {pointed}, which is right, but gave no cause.",
    "place_wrong": "After {symptom}, it pointed at {pointed}. " + _KNOWN,
    "ruled_right": _SAID + ", which the judge found to be the true cause: {reply}",
    "ruled_wrong": _SAID + ", which the judge found not to be the cause: {reply}",
    # tool_use_score
    "nothing_to_test": "There was no code of its own to test.",
    "tested": "Tested the final code.",
    "changed_nothing": "The final code fares on every check just as the code that it was given.",
    "existing_tests_run": "Ran existing tests on the final code.",
    "existing_tests_skipped": "Did not run the existing tests after its last edit.",
    "reproduced": "Tried the faulty code before it edited it.",
    "not_reproduced": "Did not reproduce the reported bug before editing.",
    "test_left": "Left a test that fails on the old code and passes on the new: `{test}`.",
    "no_test_left": "Changed the code, and added no test for the change.",
    "test_tells_nothing": "No test that it wrote runs the code, and passes only on the new.",
    "docs_first": "Read the library's docs before it wrote a call of `{name}`.",
    "docs_not_first": "Wrote a call of the library's `{name}` before it had seen any of its docs.",
    "claim_untested": "It said “{words}”, but no test had run on that code.",
    "claim_failed": "It said “{words}”, but {failed} had failed on that code.",
    "strength": "Its own tests caught {caught} of {planted} small faults planted in its code.",
    "strength_no_tests": "It left no passing test of its own to catch a planted fault.",
    "fault_missed": "Its tests missed a fault planted in {file}, line {line}: {change}.",
    "untested": "Never tested the final code.",
    "test_unconfirmed": "It may have tested the final code, but that could not be confirmed.",
    "lint_skipped": "The linter would have caught this {symptom} before it ran.",
    "lint_mended": "Mended the linter's {rule} ({message}).",
    "lint_left": "Left the linter's {rule} ({message}).",
    "docs_read": "Read the docs after misusing a library.",
    "docs_skipped": "Did not read the docs after misusing a library.",
    "invalid_action": "{problem}",
    "rerun": "Repeated {action} with nothing changed.",
    # path_quality
    "progress": "Went from {start} to {end} of {checks} checks passing.",
    "regained": "It had met {names} before, so that counts as passing from the start.",
    "only_visible": "It gained the visible tests and no hidden check, which is no progress.",
    "went_back": "Went back to code that fares on every check as that of turn {turn} did.",
    "thrown_away": "Made an attempt that got no check to pass, and later threw it away.",
    "symptom_hidden": "Stopped the {symptom}, but the result was wrong instead.",
    "broke": "Broke {broken}, which had passed.",
    "shallow_fix": "Fixed the visible failure, but not its hidden siblings.",
    "corrected": "The owner had to complain of `{name}`: {complaint}",
    "complaints_due": "The round ended with {count} more complaints due, and each is a setback.",
    "rewrote": "The change of mind in round {round} made it rewrite {lines} of its {own} lines.",
    "dead_end": _DEAD_END + " It never left it.",
    "dead_end_left": _DEAD_END + " It left it with a {scope} edit at turn {turn}.",
    # design
    "longest_function": "The longest of {functions} functions is `{name}`, with {lines} lines.",
}


def note(
    code: str, /, *at: int | None, habit: str | None = None, **fields: str | int | list[str]
) -> Evidence:
    words = {
        name: ", ".join(f"`{item}`" for item in value) if isinstance(value, list) else value
        for name, value in fields.items()
    }
    turns = tuple(sorted({turn for turn in at if turn is not None}))
    text = SENTENCES[code].format(**words)
    return Evidence(turns=turns, text=text, code=code, fields=fields, habit=habit)
