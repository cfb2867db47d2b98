from itertools import product


def each(t, paths, patterns):
    for path, pattern in product(paths, patterns):
        t.same(path, [pattern])


def check_wildcards(t):
    each(t, ["a.py", ".py", "ab.py", "a.pyc", "A.PY", "axpy"], ["*.py", "?.py"])
    each(t, ["src/a.py", "src/x/a.py", "src/x/y/a.py"], ["src/*.py", "src/**/a.py", "/src?a.py"])
    each(t, ["tmp/a", "x/y/tmp/a", "xtmp/a"], ["**/tmp/a"])
    each(t, ["[id].js", "i.js", "c++", "cc"], ["[id].js", "c++"])


def check_anchors_and_folders(t):
    paths = ["out", "out/a", "x/out", "x/out/y/a", "y/x/out/a", "outer/a"]
    each(t, paths, ["out", "out/", "/out", "/out/", "x/out", "x/out/", "o*/"])


def check_skipped_lines(t):
    t.same("a.txt", [])
    t.same("#a", ["", "#a"])
    t.same("a#b", ["a#b", "", "# !a#b"])


def check_exceptions(t):
    """In each case the patterns match only the file, or only one folder."""
    t.same("x/a.log", ["!a.log"])
    t.same("x/a.log", ["!a.log", "*.log"])
    t.same("cache/a", ["cache/", "!cache/"])
    t.same("cache/a", ["cache/", "!cache/", "/cache"])
    t.same("build/a.txt", ["build/*", "!build/a.txt"])
    lines = ["*.log", "!*.log", "a.*", "!a.log", "x/*.log", "!/x/b.log", "*.txt"]
    for _ in range(20):
        t.same(t.random.choice(["a.log", "x/a.log", "x/b.log"]), t.random.sample(lines, 4))


def check_inside_ignored_folder(t):
    t.same("build/report.html", ["*.tmp", "build/", "!build/report.html"])
    t.same("vendor/lib/LICENSE", ["vendor", "!LICENSE"])
    t.same("vendor/ours/a.py", ["/vendor/", "!vendor/ours/"])
    t.same("docs/a.log", ["*.log", "!docs/"])
    t.same("src/a.py", ["*", "!*.py"])
    t.same("src/a.py", ["*", "!*/", "!*.py"])
    lines = ["a/", "!a/", "b", "!a/b/", "*.md", "!*.md", "a/*", "!c.md"]
    for _ in range(25):
        t.same(t.random.choice(["a/c.md", "a/b/c.md", "b/d.txt"]), t.random.sample(lines, 4))
