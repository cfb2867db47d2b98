from contextlib import suppress
from hashlib import sha256
from itertools import groupby

import marlbase

TABLE = "_migrations"


def fingerprint(statements):
    return sha256(repr(list(statements)).encode()).hexdigest()[:24]


def steps_of(statements):
    for kind, run in groupby(statements, marlbase.kind):
        if kind == "data":
            yield list(run)
        else:
            yield from ([statement] for statement in run)


class Migrator:
    """Each version that is not pending has a row: how many statements ran each way."""

    def __init__(self, db, migrations):
        self._db = db
        self._migrations = migrations

    def status(self):
        states = dict.fromkeys(sorted(self._migrations), "pending")
        for version, record in self._records().items():
            if version in states:
                states[version] = "applied" if record["state"] == "applied" else "partial"
        return states

    def upgrade(self, target=None):
        records = self._checked_records("falling")
        versions = [
            version
            for version in sorted(self._migrations)
            if (target is None or version <= target)
            and records.get(version, {}).get("state") != "applied"
        ]
        if versions and TABLE not in self._db.tables():
            self._db.execute(f"MAKE {TABLE} version! state ups downs mark")
        for version in versions:
            statements = self._migrations[version]["up"]
            done = records.get(version, {}).get("ups", 0)
            for step in list(steps_of(statements[done:])) or [[]]:
                done += len(step)
                state = "applied" if done == len(statements) else "rising"
                mark = fingerprint(statements[:done])
                notes = [
                    f"CUT {TABLE} IF version={version}",
                    f"PUT {TABLE} version={version} state='{state}' ups={done} downs=0"
                    f" mark='{mark}'",
                ]
                self._run(step, notes)
        return versions

    def downgrade(self, target):
        records = self._checked_records("rising")
        versions = sorted((version for version in records if version > target), reverse=True)
        for version in versions:
            statements = self._migrations[version]["down"]
            done = records[version]["downs"]
            for step in list(steps_of(statements[done:])) or [[]]:
                done += len(step)
                if done >= len(statements):
                    note = f"CUT {TABLE} IF version={version}"
                else:
                    note = f"SET {TABLE} state='falling' downs={done} IF version={version}"
                self._run(step, [note])
        return versions

    def _records(self):
        if TABLE not in self._db.tables():
            return {}
        return {row["version"]: row for row in self._db.rows(TABLE)}

    def _checked_records(self, forbidden):
        records = self._records()
        for version, record in records.items():
            if record["state"] == forbidden:
                raise ValueError(f"version {version} is partial in the other direction")
            statements = self._migrations.get(version, {}).get("up", [])
            if fingerprint(statements[: record["ups"]]) != record["mark"]:
                raise ValueError(f"version {version} has changed since it ran")
        return records

    def _run(self, step, notes):
        db = self._db
        db.begin(slots=len(notes) + len(step))
        try:
            for statement in step + notes:
                db.execute(statement)
        except ValueError as error:
            with suppress(RuntimeError):
                db.rollback()
            raise RuntimeError(f"a step failed: {error}") from error
        if db.in_transaction() and not db.commit():
            raise RuntimeError(f"a step failed: {db.last_error}")
