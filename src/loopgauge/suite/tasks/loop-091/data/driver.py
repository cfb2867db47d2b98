import json

import quillfeed


def play(exporter, steps, page_size):
    """Carry out the steps with a new exporter for each run, and report on every run."""
    service, batches, runs, saved = quillfeed.Service(), {}, [], "null"

    def run(max_pages):
        nonlocal saved
        client, before = exporter(service, json.loads(saved), page_size), service.rows_served
        changes = [dict(change) for change in client.run(max_pages)]
        saved = json.dumps(client.state())
        runs.append(
            {
                "changes": changes,
                "billed": service.rows_served - before,
                "caught_up": bool(client.caught_up),
            }
        )
        return client.caught_up

    for action, *arguments in steps:
        if action == "run":
            run(*arguments)
        elif action == "finish":
            assert any(run(*arguments) for _ in range(60)), "60 runs did not catch up"
        elif action == "begin":
            name, writes = arguments
            batches[name] = service.begin()
            for key, fields in writes.items():
                batches[name].put(key, fields)
        elif action == "commit":
            batches.pop(*arguments).commit()
        else:
            getattr(service, action)(*arguments)
    return runs
