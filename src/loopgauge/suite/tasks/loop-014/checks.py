"""Only `check_restore_clash` restores an entry whose name has been taken."""

from copy import deepcopy
from functools import cache

ERRORS = (FileNotFoundError, FileExistsError, KeyError, ValueError)
MAKE_IDS = {"delete"}
VIEWS = dict.fromkeys(["write", "read", "restore", "usage"], lambda value: value)
VIEWS |= {"versions": list, "listdir": sorted, "trash": sorted}


class Id:
    """One thing's id in the reference and in the solution. It is only ever handed back."""

    def __init__(self, name, values):
        self.name, self.values = name, values

    def __repr__(self):
        return self.name


class Twin:
    """Makes each call on the reference and on the solution, and demands the same outcome.

    A call gives an `Id`, or the result as `VIEWS` reads it, or None if it raised.
    """

    def __init__(self, t, *args):
        self.apis = [m.DriveAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"DriveAdapter{args}"]

    def __getattr__(self, method):
        return lambda *args: self.call(method, args)

    def attempt(self, side, method, args):
        own = [a.values[side] if isinstance(a, Id) else deepcopy(a) for a in args]
        try:
            result = self.bound(side, method)(*own)
        except ERRORS as error:
            return None, next(kind.__name__ for kind in ERRORS if isinstance(error, kind))
        return result, None

    def call(self, method, args):
        self.log.append(f"{method}({', '.join(map(repr, args))})")
        results, errors = zip(*(self.attempt(side, method, args) for side in (0, 1)), strict=True)
        self.expect(*(error or "no error" for error in errors))
        if errors[0]:
            return None
        if method in MAKE_IDS:
            made = Id(f"id{len(self.log)}", results)
            self.log[-1] = f"{made} = {self.log[-1]}"
            return made
        expected, actual = map(VIEWS.get(method, lambda result: None), results)
        self.expect(expected, actual)
        return expected

    def expect(self, expected, actual):
        assert actual == expected, f"expected {expected}, got {actual} after {'; '.join(self.log)}"


def sample(t, keep=3):
    drive = Twin(t, keep)
    for path in ("/docs", "/docs/old", "/docs2"):
        drive.mkdir(path)
    for path, content in (("/docs/plan", "one"), ("/docs/plan", "second"), ("/docs/old/memo", "m")):
        drive.write(path, content)
    return drive


def survey(drive, *folders):
    for folder in folders:
        drive.listdir(folder)
    drive.trash()
    drive.usage()


def check_paths(t):
    drive = sample(t)
    for path in ("/docs", "/docs/plan", "/nowhere/new", "/docs/plan/new", "/Docs"):
        drive.mkdir(path)
    for path in ("/docs", "/nowhere/new", "/docs/plan/new"):
        drive.write(path, "x")
    for path in ("/docs", "/docs/plan", "/docs/none", "/docs/plan/deep"):
        drive.read(path)
        drive.versions(path)
        drive.listdir(path)
    drive.delete("/docs/none")
    survey(drive, "/")
    survey(Twin(t, 1), "/")


def check_history(t):
    for keep in (1, t.random.randint(2, 4)):
        drive = Twin(t, keep)
        for content in ("a", "a", "long draft", "", "草稿", ""):
            drive.write("/plan", content)
            drive.read("/plan")
        drive.versions("/plan")
        for version in range(8):
            drive.read("/plan", version)
        drive.restore(drive.delete("/plan"))
        drive.write("/plan", "seventh")
        drive.delete("/plan")
        drive.write("/plan", "first again")
        survey(drive)


def check_move(t):
    drive = sample(t)
    drive.write("/docs2/plan", "other")
    for source, target in [
        ("/docs", "/docs/new"),
        ("/docs", "/docs/old/new"),
        ("/docs", "/docs2"),
        ("/docs/plan", "/docs2/plan"),
        ("/docs/plan", "/nowhere/plan"),
        ("/docs/old", "/docs2/plan/old"),
        ("/none", "/new"),
        ("/docs/plan", "/docs/plan-b"),
        ("/docs", "/docs2/docs"),
    ]:
        drive.move(source, target)
    drive.read("/docs2/docs/plan-b", 1)
    drive.write("/docs2/docs/plan-b", "third")
    drive.read("/docs2/docs/old/memo")
    survey(drive, "/", "/docs", "/docs2", "/docs2/docs")


def check_trash(t):
    drive = sample(t)
    drive.write("/docs2/memo", "another memo")
    memo, _, docs = (drive.delete(path) for path in ("/docs/old/memo", "/docs2/memo", "/docs"))
    drive.read("/docs/plan")
    survey(drive, "/")
    drive.restore(docs)
    drive.read("/docs/plan", 1)
    survey(drive, "/docs", "/docs/old")
    again = drive.delete("/docs")
    drive.restore(docs)
    drive.purge(docs)
    drive.purge(again)
    drive.restore(again)
    survey(drive, "/")
    drive.purge(memo)
    survey(drive)


def check_original_folder(t):
    drive = sample(t)
    memo = drive.delete("/docs/old/memo")
    drive.move("/docs", "/docs2/moved")
    drive.mkdir("/docs")
    drive.mkdir("/docs/old")
    drive.restore(memo)
    survey(drive, "/docs/old", "/docs2/moved/old")
    for ending in ("restore", "purge"):
        drive = sample(t)
        memo, docs = drive.delete("/docs/old/memo"), drive.delete("/docs")
        drive.restore(memo)
        drive.mkdir("/docs")
        drive.mkdir("/docs/old")
        drive.restore(memo)
        drive.move("/docs", "/new")
        drive.call(ending, (docs,))
        drive.restore(memo)
        survey(drive, "/", "/new/old")


def check_restore_clash(t):
    drive, entries = Twin(t, 3), []
    for content in ("first", "second", "third"):
        drive.write("/a.txt", content)
        entries.append(drive.delete("/a.txt"))
    drive.write("/a.txt", "newest")
    drive.write("/a.txt (3)", "bystander")
    for entry in entries:
        drive.read(drive.restore(entry) or "/a.txt")
        drive.read("/a.txt")
        survey(drive, "/")
    for method, *args in (("mkdir",), ("write", "now a file")):
        drive = sample(t)
        entry = drive.delete("/docs/old")
        drive.call(method, ("/docs/old", *args))
        drive.restore(entry)
        survey(drive, "/docs", "/docs/old")
