SHARDS = ["oak", "elm", "yew"]


def joins(count, first=0):
    return [("join", f"u{n}") for n in range(first, first + count)]


def compare(t, shards, steps):
    def placements_and_loads(module):
        table, present, seen = module.ShardMap(list(shards)), set(), []
        for action, name in steps:
            try:
                result = getattr(table, action)(name)
            except KeyError:
                seen.append("KeyError")
            except ValueError:
                seen.append("ValueError")
            else:
                if action == "join":
                    present.add(name)
                elif action == "leave":
                    present.remove(name)
                seen.append(result if action in ("join", "shard_of") else dict(table.loads()))
        return seen, dict(table.loads()), {user: table.shard_of(user) for user in sorted(present)}

    t.agree(placements_and_loads)


def check_joining(t):
    compare(t, SHARDS, [])
    compare(t, ["solo"], joins(3))
    compare(t, SHARDS, [*joins(7), ("join", "u1"), ("join", "u7")])
    compare(t, t.random.sample("abcdefg", 5), joins(t.random.randint(6, 12)))


def check_level_changes(t):
    """The loads stay within one of each other with nobody moved."""
    compare(
        t, SHARDS, [*joins(6), ("leave", "u1"), ("leave", "u5"), ("join", "u5"), ("join", "u1")]
    )
    compare(t, SHARDS, [*joins(3), ("add_shard", "ash"), *joins(3, 3)])
    compare(t, ["oak"], [("add_shard", "ash"), *joins(3), ("leave", "u0")])


def check_errors(t):
    steps = [("leave", "x"), ("shard_of", "x"), ("add_shard", "elm"), ("leave", "u0")]
    compare(t, SHARDS, [*joins(2), *steps, ("shard_of", "u0"), ("leave", "u0")])


def check_moving_users(t):
    compare(t, SHARDS, [*joins(9), ("add_shard", "ash"), *joins(2, 9)])
    compare(t, SHARDS, [*joins(9), ("leave", "u1"), ("leave", "u4"), ("leave", "u7"), *joins(1, 9)])
    compare(t, ["oak"], [*joins(8), ("add_shard", "elm"), ("add_shard", "ash"), ("leave", "u0")])
    for _ in range(3):
        leaving = [("leave", f"u{n}") for n in t.random.sample(range(14), 7)]
        steps = [*leaving, *joins(3, 14), ("add_shard", "ash"), ("add_shard", "fir")]
        t.random.shuffle(steps)
        compare(t, SHARDS, [*joins(14), *steps, ("join", leaving[0][1]), ("add_shard", "box")])
