import io
import os
import re
import tempfile
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin

# White space, wrappers, the spelling of an address and the ids of footnotes are free. So pages are
# compared by what a reader gets: text and the tags around it, where links lead, and what notes say.


def lay_out(files):
    folder = Path(tempfile.mkdtemp())
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def converter(include=True):
    import markdown

    names = ["extra", "admonition", "meta", "toc"] + ["include"] * include
    return markdown.Markdown(extensions=[f"markdown.extensions.{name}" for name in names])


def build(files, page="page.md", md=None, encoding="utf-8"):
    output = io.BytesIO()
    (md or converter()).convertFile(str(lay_out(files) / page), output, encoding)
    return output.getvalue().decode(encoding)


def outline(html):
    found, inside = [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            is_box = "admonition" in (dict(attrs).get("class") or "").split()
            inside.append("box" if is_box else "" if tag in ("div", "section") else tag)

        def handle_endtag(self, tag):
            del inside[-1:]

        def handle_data(self, data):
            if data.strip():
                found.append((" ".join(filter(None, inside)), " ".join(data.split())))

    Reader().feed(html)
    return found


def addresses(html, page="page.html"):
    found = re.findall(r"<(?:a|img)\b[^>]*>", html)
    found = [re.search(r'(?:href|src)="([^"]*)"', x)[1] for x in found if "footnote-" not in x]
    return [unquote(urljoin(f"https://lido.example/book/{page}", unescape(x))) for x in found]


def headings(html):
    return re.findall(r"<(h\d+)[^>]*>(.*?)</h", html)


def notes(html):
    """What each mark leads to, by the word before it."""
    texts = re.findall(r'<li id="([^"]*)">\s*<p>(.*?)(?:&#160;|</p>)', html, re.S)
    marks = re.findall(r'(\w+)<sup [^>]*><a class="footnote-ref" href="#([^"]*)"', html)
    return [(word, [text for name, text in texts if name == to]) for word, to in marks]


def command_line(folder, *arguments):
    import subprocess
    import sys

    command = [sys.executable, "-m", "markdown", "-x", "markdown.extensions.include", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def plain_pages():
    files = {
        "book/page.md": "Before.\n\n{! parts/a.md !}\n\nBetween.\n\n{! parts/more/b.md !}\n\nEnd.",
        "book/parts/a.md": "From *a*.\n\n```\nx < 1\n```\n\n{! more/b.md !}\n\nStill a.\n",
        "book/parts/more/b.md": "Tank | Litres\n--- | ---\nDay | 200\n",
    }
    md = converter()
    first = build(files, "book/page.md", md)
    second = build(files | {"book/parts/a.md": "Another a."}, "book/page.md", md.reset())
    printed = command_line(lay_out(files), "-x", "extra", "book/page.md")
    return outline(first), outline(second), outline(printed)


def check_brings_in(t):
    t.agree(plain_pages)


def in_a_box():
    page = "Before.\n\n!!! warning\n\n    {! a.md !}\n\nAfter.\n"
    return outline(build({"page.md": page, "a.md": "Wear goggles.\n\n- Apron\n- Eyewash\n"}))


def check_inside_a_box(t):
    t.agree(in_a_box)


def saved_elsewhere():
    page, part = "Before.\n\n{! a.md !}\n", "Below 30 °C.\r\n\r\n- Apron\r\n\t- Spare\r\n- Sink\r\n"
    marked = build({"page.md": page, "a.md": part.encode("utf-8-sig")})
    western = build({"page.md": page, "a.md": part.encode("cp1252")}, encoding="cp1252")
    return outline(marked), outline(western)


def check_read_like_a_page(t):
    t.agree(saved_elsewhere)


def common_definitions():
    html = build(
        {
            "page.md": "See the [rota] for FAC.\n\n{! a.md !}\n\n{! links.md !}\n\n*[TDS]: solids",
            "a.md": "Test FAC and TDS daily[^day].\n\n[^day]: At dawn.\n",
            "links.md": "[rota]: https://intranet.example/rota\n\n*[FAC]: chlorine\n",
        }
    )
    return addresses(html), re.findall(r'<abbr title="(\w+)">(\w+)', html), notes(html)


def check_common_definitions(t):
    t.agree(common_definitions)


def redefined():
    page = "{! a.md !}\n\nAgain the [limits].\n\n[limits]: /page\n"
    return addresses(build({"page.md": page, "a.md": "See the [limits].\n\n[limits]: /part\n"}))


def check_page_redefines(t):
    t.agree(redefined)


def with_headers():
    md = converter()
    files = {
        "page.md": "Title: Opening\nKeywords: morning\n\nBefore.\n\n{! a.md !}\n\n{! b.md !}\n",
        "a.md": "Title: Testing\nKeywords: chlorine\n    pH\nReviewed: 2025-01-20\n\nFrom a.\n",
        "b.md": "Reviewed: 2025-02-11\nSupplier: Clearwell\n\nFrom b.\n",
    }
    return outline(build(files, md=md)), dict(md.Meta)


def check_part_meta(t):
    t.agree(with_headers)


def tables_of_contents():
    part = {"a.md": "From a.\n\n[TOC]\n\nStill a.\n"}
    pages = ["# Top\n\n[TOC]\n\n{! a.md !}\n", "# Top\n\n{! a.md !}\n"]
    built = [build(part | {"page.md": page}) for page in pages]
    built.append(build({"a.md": "# Alone\n\n" + part["a.md"]}, "a.md"))
    return [(html.count('class="toc"'), "[TOC]" in html) for html in built]


def check_part_toc(t):
    t.agree(tables_of_contents)


def without_the_file():
    md = converter()
    try:
        html = build({"page.md": "Before.\n\n{! parts/pump.md !}\n\nAfter.\n"}, md=md)
    except (Exception, SystemExit):
        return "fails"
    return [text for _, text in outline(html)]


def check_missing_file(t):
    t.agree(without_the_file)


def in_fences():
    page = (
        "Before.\n\n```\n{! a.md !}\n```\n\nBetween.\n\n~~~ text\n{! a.md !}\n~~~\n\n{! a.md !}\n"
    )
    return outline(build({"page.md": page, "a.md": "Wear *goggles*.\n"}))


def check_in_fences(t):
    t.agree(in_fences)


def moved_links():
    files = {
        "page.md": "[Own](own.html)\n\n{! parts/a.md !}\n\n[After](after.html)\n",
        "parts/a.md": "![Plan](pictures/plan.svg) [Up](../up.html#top)\n\n{! more/b.md !}\n",
        "parts/more/b.md": "[Sheet](sheets/b.pdf 'The sheet')\n",
    }
    return addresses(build(files))


def check_links_follow(t):
    t.agree(moved_links)


def links_of_every_kind():
    files = {
        "page.md": "[Spills] come first.\n\n{! parts/a.md !}\n\n{! parts/links.md !}\n",
        "parts/links.md": "[spills]: more/acid.html#spills\n",
        "parts/a.md": (
            "The [sheet][s] and ![the plan][p], [again](#sample), [report](/incidents/new),\n"
            "[out](https://example.org/a.html), [ring](tel:100) or <plant@lido.example>[^n].\n\n"
            "Write `[text](link.html)`.\n\n```\n![text](picture.png)\n```\n\n"
            "[s]: sheets/a.pdf\n[p]: plan.svg\n\n[^n]: Not after a [wash](../wash.html).\n"
        ),
    }
    html = build(files)
    return addresses(html), [text for tags, text in outline(html) if tags.endswith("code")]


def check_links_of_every_kind(t):
    t.agree(links_of_every_kind)


def nested_headings():
    files = {
        "page.md": (
            "# Top\n\n## One\n\n{! a.md !}\n\n{! b.md !}\n\n## Two\n\n##### Deep\n\n{! c.md !}\n"
        ),
        "a.md": "# A\n\n```\n# a comment\n```\n\nUnder A\n-------\n\n{! b.md !}\n",
        "b.md": "B\n===\n\nFrom b.\n",
        "c.md": "# C\n\n## Under C\n",
    }
    md = converter()
    html = build(files, md=md)
    code = [text for tags, text in outline(html) if tags.endswith("code")]
    listed = [(tags.count("ul"), text) for tags, text in outline(md.toc)]
    return headings(html), code, listed


def check_headings_fit(t):
    t.agree(nested_headings)


def listed_sources():
    files = {
        "page.md": "Text.\n\n{! parts/a.md !}\n\n{! parts/b.md !}\n",
        "parts/a.md": "From a.\n\n{! more/c.md !}\n\n{! b.md !}\n",
        "parts/b.md": "From b.\n",
        "parts/more/c.md": "From c.\n",
        "parts/unused.md": "Unused.\n",
    }
    folder = lay_out(files).resolve()
    lines = command_line(folder, "--sources", "page.md").splitlines()
    return sorted(os.path.relpath(folder / line, folder) for line in lines if line)


def check_lists_sources(t):
    t.agree(listed_sources)


def raw_links():
    part = (
        '<img src="plan.svg" width="240" alt="Plan">\n\nSee <a href="../up.html">above</a>.\n\n'
        '<div><a href="sheets/a.pdf">Sheet</a> <a href="/incidents">Report</a></div>\n'
    )
    page = '<img src="own.svg" alt="Own">\n\n{! parts/a.md !}\n'
    return addresses(build({"page.md": page, "parts/a.md": part}))


def check_raw_html(t):
    t.agree(raw_links)


def starting_lower():
    page = "# Top\n\n## One\n\n{! a.md !}\n"
    return headings(build({"page.md": page, "a.md": "## A\n\nText.\n\n### Under A\n"}))


def check_top_heading(t):
    t.agree(starting_lower)


def clashing_labels():
    html = build(
        {
            "page.md": (
                "Page[^1] [sheet]\n\n{! a.md !}\n\n{! b.md !}\n\nEnd [Sheet][]\n\n"
                "[sheet]: /page\n\n[^1]: Of the page.\n"
            ),
            "a.md": "First[^1] [data][SHEET], not `[^1]`.\n\n[sheet]: /a\n\n[^1]: Of a.\n",
            "b.md": "Second[^1] [sheet]\n\n[sheet]: /b\n\n[^1]: Of b.\n",
        }
    )
    ids = re.findall(r' id="([^"]*)"', html)
    words = [text for tags, text in outline(html) if tags in ("p a", "p code")]
    return addresses(html), notes(html), words, len(ids) - len(set(ids))


def check_own_labels(t):
    t.agree(clashing_labels)


def borrowed_labels():
    files = {
        "page.md": "Text.\n\n{! a.md !}\n\n{! links.md !}\n\n[rota]: /rota\n",
        "a.md": "See the [rota], then the [log], then the [stores].\n\n{! inner.md !}\n",
        "links.md": "[log]: /log\n",
        "inner.md": "[stores]: /stores\n",
    }
    return addresses(build(files))


def check_borrowed_labels(t):
    t.agree(borrowed_labels)


def repeated_notes():
    page = "Text.\n\n{! a.md !}\n\nBetween.\n\n{! a.md !}\n"
    html = build({"page.md": page, "a.md": "Gauntlets[^kit]\n\n[^kit]: Replace them.\n"})
    return notes(html), html.count("Replace them.")


def check_repeated_notes(t):
    t.agree(repeated_notes)


def after_two_notices(rest, next_page=None):
    md = converter(include=False)
    html = md.convert("1. Read.\n\n    > Never.\n\n    > Bleed.\n\n2. Close.\n\n" + rest)
    return outline(html if next_page is None else md.reset().convert(next_page))


def check_later_steps(t):
    t.agree(after_two_notices, "## The wash\n\n1. Stop.\n\n    It is stiff.\n\n2. Run.\n")


def check_later_steps_in_a_div(t):
    t.agree(after_two_notices, '<div markdown="1">\n\n- Stop.\n\n    It is stiff.\n\n</div>\n')


def check_steps_of_the_next_page(t):
    t.agree(after_two_notices, "", "1. Stop.\n\n    It is stiff.\n")
