import re
import shutil
import subprocess
from pathlib import Path

# Each check lays out a season in the files' present form, and goes through the command line. Only
# the website's columns are read, so notes under a report and the wording of messages are free.
# Unless a check is about that, Heron Marsh have played under half of their six league matches.

FIXTURES = [
    "1 | 2024-09-07 | ANV | HER | league",
    "2 | 2024-09-07 | COB | REC | league",
    "3 | 2024-09-21 | HER | COB | league",
    "4 | 2024-09-21 | REC | ANV | league",
    "5 | 2024-10-05 | ANV | COB | league",
    "6 | 2024-10-05 | REC | HER | league",
    "7 | 2024-10-19 | HER | ANV | league",
    "8 | 2024-10-19 | REC | COB | league",
    "9 | 2024-11-02 | COB | HER | league",
    "10 | 2024-11-02 | ANV | REC | league",
    "11 | 2024-11-16 | COB | ANV | league",
    "12 | 2024-11-16 | HER | REC | league",
]
TWO_PLAYED = ["1 4-0", "2 1-1", "3 2-1", "4 3-2", "5 0-1", "6 postponed"]
THREE_PLAYED = [*TWO_PLAYED, "7 1-1", "8 0-2"]
WITHDRAW = "withdraw HER 2024-10-22"


def cells(report, text):
    rows = [line.split("\t") for line in text.splitlines()[1:]]
    rows = [row for row in rows if len(row) > 2]
    if report == "table":
        return [" ".join([*row[:2], *row[3:10]]) for row in rows if row[0].isdigit()]
    if report == "fixtures":
        waits = [bool(re.search("^(postponed|abandoned)$", "".join(row[6:7]))) for row in rows]
        return sorted(f"{r[0]} {r[1]}{' waits' * w}" for r, w in zip(rows, waits, strict=True))
    if report == "results":
        return {row[0]: row[5] for row in rows if re.fullmatch(r"\d+-\d+", row[5])}
    return sorted(" ".join(row[: 5 if report == "accounts" else 3]) for row in rows)


def league(files, *commands):
    """For a report its rows, and for any other command whether it was accepted."""
    shutil.rmtree("trial-data", ignore_errors=True)
    Path("trial-data/2024-25").mkdir(parents=True)
    Path("trial-data/current.txt").write_text("2024-25\n")
    for name, lines in files.items():
        Path(f"trial-data/2024-25/{name}.txt").write_text("".join(f"{line}\n" for line in lines))
    answers = []
    for command in commands:
        name = command.split()[0]
        is_report = name in ("table", "fixtures", "results", "scorers", "bans", "accounts")
        words = ["perl", "league.pl", *command.split(), "--data", "trial-data"]
        done = subprocess.run(words + ["--tsv"] * is_report, capture_output=True, text=True)
        is_fine = done.returncode == 0
        answers.append(cells(name, done.stdout) if is_report and is_fine else is_fine)
    return answers


def each_of(seasons, *commands):
    return [league(files, *commands) for files in seasons]


def opponents_bans(files, withdrawal):
    accepted, bans = league(files, withdrawal, "bans")
    return accepted, [row for row in bans if not row.startswith("HER")]


def cup_tie(files, withdrawal):
    accepted, fixtures, results = league(files, withdrawal, "fixtures", "results")
    return accepted, any(row.startswith("13 ") for row in fixtures), results.get("13")


def house_rules(files, closed, withdrawal):
    refused = league(closed, withdrawal)
    answers = league(files, "withdraw XYZ 2024-10-22", "withdraw HER 2024-13-01", withdrawal)
    log = Path("trial-data/2024-25/results.txt").read_text().splitlines()
    return refused, answers, log[: len(files["results"])] == files["results"]


def season(results, *settings, fixtures=FIXTURES, forge="no", **more):
    usual = ["last_day = 2025-02-22", "walkover = 2-0", "entry_fee = 9000", "walkover_fine = 2500"]
    return {
        "season": [*usual, *settings],
        "teams": [
            "ANV | Anvil Athletic | forge",
            "COB | Cobblers End | rec",
            "HER | Heron Marsh | marsh",
            "REC | Cobblers End Reserves | rec",
        ],
        "grounds": [f"forge | Forge Lane | {forge}", "rec | The Rec | no", "marsh | Marsh | no"],
        "fixtures": fixtures,
        "results": results,
    } | more


def check_struck_out(t):
    t.agree(league, season(TWO_PLAYED), WITHDRAW, "table")


def check_matches_off(t):
    results = ["1 4-0", "2 1-1", "3 abandoned", "4 postponed", "5 0-1", "6 postponed"]
    t.agree(league, season(results), WITHDRAW, "fixtures")


def check_deductions(t):
    deductions = ["2024-09-30 | HER | 3 | Abuse", "2024-09-30 | COB | 2 | Ringer"]
    results = ["1 conceded by HER", *TWO_PLAYED[1:]]
    t.agree(league, season(results, deductions=deductions), WITHDRAW, "table")


def check_struck_out_late(t):
    t.agree(league, season([*THREE_PLAYED, "6 0-3"]), WITHDRAW, "table")


def check_house_rules(t):
    t.agree(house_rules, season(TWO_PLAYED), season(TWO_PLAYED, "closed = yes"), WITHDRAW)


def check_own_tests(t):
    t.same_command("perl -Ilib tests/league.t", key=lambda output: output.status)


def check_stays_struck(t):
    # Nothing is ratified when they leave. One of the matches that are off was due on the 19th.
    t.agree(league, season([*TWO_PLAYED, "8 0-2"]), WITHDRAW, "ratify 2024-10-26", "table")


def check_ratified(t):
    t.agree(league, season(TWO_PLAYED, "ratified = 2024-09-14"), WITHDRAW, "table")


def check_earlier_tables(t):
    t.agree(league, season(TWO_PLAYED), WITHDRAW, "table --on 2024-09-28", "table --on 2024-10-26")


def check_scorers(t):
    results = ["1 2-1", "  goal ANV 9", "  goal ANV 10", "  goal HER 7", "4 0-1", "  goal ANV 9"]
    t.agree(league, season(results), WITHDRAW, "scorers")


def check_cards(t):
    # One player is sent off against Heron Marsh, and another sits out a match against them.
    results = ["1 4-0", "  red ANV 4", "2 1-1", "  red COB 5", "3 2-1", "4 3-2"]
    t.agree(opponents_bans, season(results), WITHDRAW)


def check_cup(t):
    fixtures = [*FIXTURES, "13 | 2024-11-09 | HER | ANV | cup"]
    t.agree(cup_tie, season(TWO_PLAYED, fixtures=fixtures), WITHDRAW)


def check_first_free_day(t):
    # Both are at the shared ground, which the Reserves have on the 19th and is booked on the 26th.
    fixtures = [
        "1 | 2024-09-07 | COB | ANV | league",
        "2 | 2024-09-21 | COB | HER | league",
        "3 | 2024-10-19 | REC | HER | league",
        "4 | 2024-11-09 | ANV | REC | league",
    ]
    grounds = ["forge | Forge | no", "rec | The Rec | no | 2024-10-26", "marsh | Marsh | no"]
    results = ["1 postponed", "2 postponed"]
    files = season(results, "no_play = 2024-11-02", fixtures=fixtures, grounds=grounds)
    t.agree(league, files, "rearrange 2024-10-19", "fixtures")


def check_days_set_free(t):
    # The Reserves were to have Heron Marsh at the Rec on the 26th, and nothing else is in the way.
    fixtures = [
        "1 | 2024-09-07 | COB | HER | league",
        "2 | 2024-09-21 | REC | COB | league",
        "3 | 2024-10-26 | REC | HER | league",
        "4 | 2024-11-23 | HER | ANV | league",
    ]
    files = season(["1 postponed", "2 postponed"], fixtures=fixtures)
    t.agree(league, files, WITHDRAW, "rearrange 2024-10-23", "fixtures")


def check_another_day(t):
    # It was called off ahead of its day, which is the first Saturday on offer.
    files = season(["1 postponed"], fixtures=["1 | 2024-10-26 | ANV | COB | league"])
    t.agree(league, files, "rearrange 2024-10-21", "fixtures")


def check_midweek(t):
    # The short season has a Wednesday left, and no Saturday. The exit status there is free.
    fixtures = ["1 | 2024-09-07 | ANV | COB | league"]
    roomy = season(["1 postponed"], fixtures=fixtures, forge="yes")
    tight = roomy | {"season": ["last_day = 2024-10-24"]}
    commands = "rearrange 2024-10-21", "fixtures"
    t.agree(each_of, [roomy, tight], *commands, key=lambda each: [listed for _, listed in each])


def check_first_pick(t):
    fixtures = [
        "1 | 2024-09-21 | ANV | COB | league",
        "2 | 2024-09-07 | ANV | HER | league",
        "3 | 2024-10-05 | ANV | REC | cup",
    ]
    files = season(["1 postponed", "2 postponed", "3 postponed"], fixtures=fixtures)
    t.agree(league, files, "rearrange 2024-10-21", "fixtures")


def check_abandoned(t):
    fixtures = ["1 | 2024-09-07 | COB | REC | league", "2 | 2024-09-21 | ANV | HER | league"]
    files = season(["1 postponed", "2 abandoned"], fixtures=fixtures)
    t.agree(league, files, "rearrange 2024-10-21", "fixtures")


def check_half_way(t):
    with_cup = [*FIXTURES, "13 | 2024-09-14 | HER | ANV | cup", "14 | 2024-09-28 | HER | REC | cup"]
    under = season([*TWO_PLAYED, "13 1-0", "14 0-1"], fixtures=with_cup)
    t.agree(each_of, [season(THREE_PLAYED), under], WITHDRAW, "table", "fixtures")


def check_half(t):
    seasons = [season([*TWO_PLAYED, f"7 conceded by {team}"]) for team in ("HER", "ANV")]
    t.agree(each_of, seasons, WITHDRAW, "table")


def check_fines(t):
    t.agree(league, season([*THREE_PLAYED, "6 conceded by HER"]), WITHDRAW, "accounts")


def check_walkover_day(t):
    # Of the matches that they have left, one was due on 5 October and two are in November.
    tables = [f"table --on 2024-{day}" for day in ("10-12", "10-26", "11-09")]
    t.agree(league, season(THREE_PLAYED), WITHDRAW, *tables)


def corrected():
    first = ["1 1-0", "  goal ANV 9", "  yellow ANV 6"]
    card = ["4 0-1", "  goal ANV 9", "  yellow ANV 6"]
    again = ["4 0-2", "  goal ANV 9", "  goal ANV 10", "  yellow ANV 6", "  red REC 2"]
    return season([*first, *card, *again], "yellow_fine = 500", "red_fine = 1500")


def check_false_ban(t):
    t.agree(league, corrected(), "bans")


def check_goals_twice(t):
    t.agree(league, corrected(), "scorers")


def check_fined_twice(t):
    t.agree(league, corrected(), "accounts")
