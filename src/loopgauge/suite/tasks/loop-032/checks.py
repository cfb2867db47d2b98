USERS = {
    "up": ["MAKE users id! name credit", "PUT users id=1 credit=0", "PUT users id=2 credit=0"],
    "down": ["SCRAP users"],
}
PLANS = {
    "up": ["BUMP users credit=5", "WIDEN users plan", "SET users plan='free'", "MAKE plans id!"],
    "down": ["SCRAP plans", "BUMP users credit=-5", "NARROW users plan"],
}
BONUS, CLASH = "BUMP users credit=100", "PUT users id=1"
UP, DOWN = ("upgrade",), ("downgrade", 0)


def second(*up, down=("BUMP users credit=-1",)):
    return {1: USERS, 2: {"up": list(up), "down": list(down)}}


def drivers(t, name):
    """The driver's function for the solution, where the database is real, and for the reference."""
    source, scope = t.file("driver.py"), {}
    exec(source, scope)
    theirs = t.evaluate(f"{source}\nlambda *args: {name}(solution['Migrator'], *args)")
    return theirs, lambda *args: scope[name](t.reference.Migrator, *args)


def play(t, *stories):
    """A story is a list of calls, in which a dict stands for a new Migrator's migrations."""
    theirs, ours = drivers(t, "play")
    for story in stories:
        for actual, expected in zip(theirs(story), ours(story), strict=True):
            assert actual == expected, f"expected {expected}, got {actual}, in {story}"


def check_versions(t):
    notes = {"up": ["MAKE notes id"], "down": ["SCRAP notes"]}
    three = {30: notes, 2: USERS, 10: PLANS}
    play(
        t,
        [{}, UP, DOWN],
        [three, DOWN, ("upgrade", 0), ("upgrade", 15), ("upgrade", 2), UP, ("downgrade", 2), UP],
        [three, ("upgrade", 2), three, UP, DOWN, UP],
        [{2: USERS, 30: notes}, UP, three, UP, ("downgrade", 9)],
    )


def check_resumes(t):
    broken, fixed = (second(BONUS, f"WIDEN {table} plan", BONUS) for table in ("usres", "users"))
    falling = [second(BONUS, down=[BONUS, f"NARROW users {c}", BONUS]) for c in ("age", "name")]
    play(
        t,
        [broken, UP, UP, fixed, UP, UP],
        [second("MAKE users id"), UP, DOWN],
        [falling[0], UP, DOWN, DOWN, falling[1], DOWN],
    )


def check_malformed_statement(t):
    play(
        t,
        [second(BONUS, "PUT users id=oops"), UP, second(BONUS, "PUT users id=3"), UP],
        [second(BONUS, "WIDEN users"), UP, second(BONUS, "WIDEN users plan"), UP],
    )


def check_direction(t):
    play(
        t,
        [second(BONUS, "SCRAP nothing"), UP, DOWN, ("downgrade", 1)],
        [second(BONUS, down=[BONUS, "SCRAP nothing"]), UP, DOWN, UP],
        [second(BONUS, down=["SCRAP nothing"]), UP, DOWN, UP],
    )


def check_edits(t):
    long = "SET users name='a name of some length' IF id="
    more = {3: {"up": [BONUS], "down": [BONUS]}}
    play(
        t,
        [second(long + "1"), UP, second(long + "2") | more, UP, DOWN, second(long + "1"), DOWN],
        [second(BONUS, long + "1"), UP, second(BONUS), UP],
        [second(BONUS), UP, {1: USERS} | more, UP, DOWN],
        [second(BONUS, "SCRAP nothing"), UP, second(long + "1", "MAKE extra id"), UP],
        [second(BONUS), UP, second(BONUS, down=[long + "1"]), ("downgrade", 1)],
    )


def check_failed_commit(t):
    play(
        t,
        [second(BONUS, CLASH, BONUS), UP, second(BONUS, "PUT users id=3", BONUS), UP],
        [second("WIDEN users plan", "SET users id=7"), UP, UP],
        [second(BONUS, down=[BONUS, CLASH]), UP, DOWN],
    )


def check_statement_kinds(t):
    for middle in ("WIPE users", "PIN users id", "wipe users"):
        ending = ["PUT users id=8", "PUT users id=8"]
        play(t, [second(BONUS, middle, *ending), UP, second(BONUS, middle, ending[0]), UP])
    play(t, [second(BONUS, "CUT users", "PUT nowhere id=1"), UP])


def check_queue_size(t):
    for count in (7, 8, 9, t.random.randint(20, 40), 130):
        puts = [f"PUT users id={number}" for number in range(10, 10 + count)]
        play(t, [second(*puts, CLASH), UP, second(*puts), UP])


def check_short_text(t):
    long = second(BONUS, "SET users name='Ana' credit=1 IF id=1", "WIDEN users preferred_language")
    play(t, [long, UP, long, UP, DOWN])


def check_dropped_connection(t):
    theirs, ours = drivers(t, "interrupt")
    filled = second(*["BUMP users credit=1"] * 8)
    for migrations, calls in [
        ({1: USERS, 2: PLANS}, [UP]),
        ({1: USERS, 2: PLANS}, [UP, ("downgrade", 1)]),
        (filled, [("upgrade", 1), UP]),
    ]:
        expected = ours(migrations, calls)
        between = [tables for _, tables, _ in expected]
        for number, (error, tables, end) in enumerate(theirs(migrations, calls)):
            when = f"with {calls[-1][0]} cut off after {number} requests"
            assert error in ("raises ConnectionError", None), f"{when}: {error}"
            assert tables in between, f"{when}: half a step took effect: {tables}"
            assert end == expected[-1][2], f"{when}, then resumed: {end}, not {expected[-1][2]}"
        assert error is None, "the call never came to an end"
