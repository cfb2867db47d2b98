import string
import unicodedata

WORDS = ["annual", "report", "draft", "the", "q3", "2025", "team", "notes", "a", "roadmap"]


def normalize(result):
    """An accent may be composed or not."""
    return unicodedata.normalize("NFC", result) if isinstance(result, str) else None


def same_words(t, title):
    """Splits at each module's own separator, so that only one check judges which it is."""

    def words_of_the_name(module):
        separator = module.safe_filename("left right")[4:-5] or " "
        return module.safe_filename(title).split(separator)

    t.agree(words_of_the_name)


def letters(t, count):
    return "".join(t.random.choices(string.ascii_lowercase, k=count))


def check_plain_titles(t):
    for title in ("x", "2025", "7wonders"):
        t.same(title)
    for _ in range(5):
        t.same(letters(t, t.random.randint(5, 20)))


def check_spaces(t):
    t.same("team notes")
    t.same("  annual   report ")
    t.same("q3\tdraft\n2025\n")
    for _ in range(6):
        words = t.random.sample(WORDS, 4)
        t.same("".join(word + " " * t.random.randint(1, 3) for word in words))


def check_symbols(t):
    for title in ("profit/loss", "../../notes", "what now?!", "draft: q3 & q4", "v1.2_re-run"):
        same_words(t, title)
    for mark in "\\:*?\"<>|'#%":
        same_words(t, mark.join(t.random.sample(WORDS, 2)))


def check_letter_case(t):
    for title in ("Budget", "NASA", "iPhone15"):
        t.same(title)
    for _ in range(4):
        t.same("".join(t.random.choices(string.ascii_letters, k=10)))


def check_non_ascii(t):
    for title in ("résumé", "mañana", "zürich2025", "2025年度报告", "отчет7"):
        t.same(title)
    for _ in range(4):
        t.same(letters(t, 4) + t.random.choice("àçêïõü") + letters(t, 3))


def check_length(t):
    for count in (99, 100, 101, 300, t.random.randint(102, 250)):
        t.same(letters(t, count))
    same_words(t, f"{letters(t, 99)} report")
    same_words(t, f"{letters(t, 96)} report")
    same_words(t, " ".join(t.random.choices(WORDS, k=60)))
