"""Runs a Migrator class against real databases, and reports what happened as plain data."""

import copy

import marlbase


def attempt(migrator, method, *arguments):
    try:
        result = getattr(migrator, method)(*arguments)
    except Exception as error:
        for kind in (ConnectionError, RuntimeError, ValueError):
            if isinstance(error, kind):
                return f"raises {kind.__name__}"
        raise
    return list(result) if isinstance(result, tuple) else result


def contents(db):
    return {name: db.rows(name) for name in db.tables() if not name.startswith("_")}


def play(migrator_class, story):
    db, seen = marlbase.Database(), []
    for item in story:
        if isinstance(item, dict):
            migrator = migrator_class(db, copy.deepcopy(item))
            continue
        result = attempt(migrator, *item)
        state = {
            "call": item,
            "result": result,
            "open": db.in_transaction(),
            "tables": contents(db),
        }
        # What status says of migrations that were edited is left free.
        if result != "raises ValueError":
            state["status"] = attempt(migrator, "status")
        seen.append(state)
    return seen


def interrupt(migrator_class, migrations, calls):
    """Cut the last call off after 0, 1, 2... requests, and each time resume it."""
    seen = []
    for number in range(400):
        db = marlbase.Database()
        migrator = migrator_class(db, copy.deepcopy(migrations))
        for call in calls[:-1]:
            attempt(migrator, *call)
        db.drop_after(number)
        result = attempt(migrator, *calls[-1])
        error = result if isinstance(result, str) else None
        db.reconnect()
        tables = contents(db)
        migrator = migrator_class(db, copy.deepcopy(migrations))
        attempt(migrator, *calls[-1])
        seen.append((error, tables, (contents(db), attempt(migrator, "status"))))
        if error != "raises ConnectionError":
            break
    return seen
