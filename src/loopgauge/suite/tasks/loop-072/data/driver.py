import strandlog


def play(bank, steps):
    """Carry out the steps, each with a new bank over one journal, and return what they came to."""
    journal, seen = strandlog.Journal(), []
    for action, *arguments in steps:
        if action in ("trim", "save_snapshot"):
            getattr(journal, action)(*arguments)
        elif action == "snapshot":
            newest = journal.snapshot(*arguments)
            seen.append(newest and (newest.seq, newest.base, newest.values, newest.dropped))
        else:
            try:
                result = getattr(bank(journal), action)(*arguments)
                seen.append(result if action == "view" else "done")
            except ValueError:
                seen.append("ValueError")
            except KeyError:
                seen.append("KeyError")
    return seen
