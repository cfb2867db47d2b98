from itertools import product

STATES = ["draft", "published", "reported", "locked", "deleted"]
AGES = [0, 900, 901]
ME, OTHER = 12, 40


def user(role, boards=(), suspended=False):
    return {"id": ME, "role": role, "suspended": suspended, "boards": list(boards)}


def ask(t, who, author, state, age, board="cooking"):
    created = t.random.randint(0, 10**9)
    post = {"author_id": author, "board": board, "state": state, "created_at": created}
    t.same(who, post, created + age)


def check_visitors_and_suspended(t):
    for state in STATES:
        ask(t, None, OTHER, state, 5)
        for role, author in product(["member", "moderator", "admin"], [ME, OTHER]):
            boards = ["cooking"] if role == "moderator" else []
            ask(t, user(role, boards, suspended=True), author, state, 5)


def check_members(t):
    for case in product([ME, OTHER], STATES, AGES):
        ask(t, user("member"), *case)


def check_admins(t):
    for case in product([ME, OTHER], STATES, AGES):
        ask(t, user("admin"), *case)


def check_moderators(t):
    moderator = user("moderator", ["travel", "cooking"])
    for author, state, age in product([ME, OTHER], STATES, AGES):
        ask(t, moderator, author, state, age, board="cook")
        if (author, state) != (ME, "reported"):
            ask(t, moderator, author, state, age)


def check_own_reported_post(t):
    for age in [*AGES, t.random.randint(1, 899), t.random.randint(902, 10**6)]:
        ask(t, user("moderator", ["cooking"]), ME, "reported", age)
        ask(t, user("moderator", ["cooking", "travel"]), ME, "reported", age, board="travel")
