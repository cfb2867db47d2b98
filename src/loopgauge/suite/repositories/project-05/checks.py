import re
import tempfile
from html.parser import HTMLParser
from pathlib import Path

# The markup is free, so a page is compared as a reader meets it: the text of each block, and
# where each link leads.

TARGETS = {"h1", "h2", "h3", "h4", "h5", "h6", "figure", "table"}
BLOCKS = TARGETS | {"p", "li", "td", "th", "pre", "caption", "figcaption"}
TABLE = "| Bolt | Nm |\n|---|---|\n| Gland | 6 |"


class Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.blocks, self.open, self.places, self.links = [], [], {}, []

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in BLOCKS:
            number = sum(block["tag"] == tag for block in self.blocks) + 1
            self.blocks.append({"tag": tag, "place": f"{tag} {number}", "text": ""})
            self.open.append(self.blocks[-1])
        within = [block["place"] for block in self.open if block["tag"] in TARGETS]
        if "id" in attrs and within:
            self.places.setdefault("#" + attrs["id"], within[-1])
        if tag == "a":
            self.links.append(attrs.get("href"))
            self.handle_data("⟦" if self.links[-1] else "")

    def handle_endtag(self, tag):
        if tag in BLOCKS and self.open:
            self.open.pop()
        if tag == "a" and self.links and (href := self.links.pop()):
            self.handle_data(f"→{href}⟧")

    def handle_data(self, data):
        if self.open:
            self.open[-1]["text"] += data


def outline(html):
    reader = Reader()
    reader.feed(html)

    def leads(link):
        return f"→{reader.places.get(link[1], link[1])}⟧"

    lines = [f"{b['tag']}: {' '.join(b['text'].split())}" for b in reader.blocks]
    return [re.sub("→(.*?)⟧", leads, line) for line in lines] or html


def read(pages):
    return [outline(page) for page in pages]


def read_any_style(pages):
    """For documents of one chapter, where `Figure 1.2` and `Figure 2` are the same."""
    return re.sub(r"(Figure|Table) 1\.(\d)", r"\1 \2", str(read(pages)))


def doc(*blocks):
    return "\n\n".join(blocks) + "\n"


def figure(caption, label=""):
    return ".. figure:: a.png" + f"\n   :label: {label}" * bool(label) + f"\n\n   {caption}"


def table(caption):
    return f"Table: {caption}\n\n{TABLE}"


def note(text):
    return ".. note::\n\n" + re.sub(r"(?m)^(?=.)", "   ", text)


def manuals(first=False):
    import mistune
    from mistune.directives import Admonition, Figure, Include, RSTDirective, TableOfContents

    directives = RSTDirective([Admonition(), Figure(), Include(), TableOfContents()])
    others = ["table", "footnotes", directives]
    return mistune.create_markdown(plugins=["xref", *others] if first else [*others, "xref"])


def build(md, text, files=None):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {"manual.md": text, **(files or {})}.items():
            Path(folder, name).write_text(content, encoding="utf-8")
        try:
            return md.read(str(Path(folder, "manual.md")))[0]
        except ValueError:
            return "a ValueError"


def built(*texts):
    return [build(manuals(), text) for text in texts]


def built_in_both_orders(text, files=None):
    return [build(manuals(first), text, files) for first in (True, False)]


def check_sections(t):
    text = doc(
        "# Safety",
        "See [@priming] and [@care-2].",
        "# Installing {#installing}",
        "## Siting",
        "Priming *by hand* {#priming}\n---",
        "### Funnel",
        "#### Spout",
        "# Care {#care-2}",
        "## Seals",
        "Back to [@installing].",
    )

    def with_ids(pages):
        return read(pages), [bool(re.search(r"<h2[^>]* id=.priming\b", page)) for page in pages]

    t.agree(built, text, key=with_ids)


def check_references_anywhere(t):
    text = doc(
        "# Safety",
        "**Read [@pump]** first.[^deep]",
        "- A list: [@pump]",
        "> A quotation: [@pump]",
        note("A note: [@pump]"),
        "| Where |\n|---|\n| [@pump] |",
        "## Pump {#pump}",
        "[^deep]: A footnote: [@pump]",
    )
    t.agree(built_in_both_orders, text, key=read)


def check_other_syntax(t):
    text = doc(
        "# Pump {#pump}",
        "Follow [@heronpumps](https://social.example/heron), [@pump](/p) or [@wells].",
        r"Type `[@pump]` or \[@pump] for [@pump].",
        "```\n# Not a heading {#no}\n[@pump]\n```",
        "## Writing `{#pump}`",
        "[@wells]: https://social.example/wells",
    )
    t.agree(built, text, key=read)


def check_touching_text(t):
    text = doc(
        "# Pump {#pump}",
        "## Seals {#seals}",
        "Prime it as in [@pump](steps 1 and 2).",
        r"Heed [@seals]\(b).",
        "Never run it dry![@seals] says why.",
        "See [@pump][@seals], and [@seals][^deep].",
        "[^deep]: For deep wells.",
    )
    t.agree(built_in_both_orders, text, key=read)


def one_after_another(text, files, other):
    md = manuals()
    pages = [build(md, text, files), build(md, text, files)]
    return pages, "#seals" in build(md, other)


def check_whole_manual(t):
    text = doc("# Safety {#safety}", "See [@seals].", ".. include:: care.md", "# Warranty")
    files = {"care.md": doc("# Care", "## Seals {#seals}", "See [@safety].")}
    other = doc("# Another manual", "See [@seals].")
    t.agree(one_after_another, text, files, other, key=lambda got: (read(got[0]), got[1]))


def with_contents(text):
    import mistune
    from mistune.toc import add_toc_hook, render_toc_ul

    md = mistune.create_markdown(plugins=["xref"])
    add_toc_hook(md)
    html, state = md.parse(text)
    hooked = render_toc_ul(state.env["toc_items"]) + html
    return [*built_in_both_orders(".. toc::\n\n" + text), hooked]


def check_contents_links(t):
    def unnumbered(pages):
        return re.sub(r"⟦[\d.]+ ", "⟦", str(read(pages)))

    text = doc("# Safety", "## Pump {#pump}", "See [@pump].", "# Care {#care}")
    t.agree(with_contents, text, key=unnumbered)


def check_contents(t):
    def numbers(pages):
        return [re.findall(r"li: ⟦?([\d.]*)", str(outline(page))) for page in pages]

    t.agree(with_contents, doc("# Safety", "## Pump", "# Care"), key=numbers)


def check_boxed_headings(t):
    text = doc("# Safety", note("## Shock\n\nText"), "## Pump", "> ## Terms", "## Seals")
    t.agree(built, text, key=read)


def check_skipped_level(t):
    t.agree(built, doc("# Care", "### Tools", "### Oil", "## Seals", "### Rings"), key=read)


def check_unknown_label(t):
    t.agree(built, doc("# Pump {#pump}", "See [@pmup] now."), key=read)


def check_label_case(t):
    def linked(pages):
        return ["Section 1→h1 1" in str(outline(page)) for page in pages]

    texts = doc("# Pump {#pump}", "See [@Pump]."), doc("# Pump {#Pump}", "See [@pump].")
    t.agree(built, *texts, doc("# Pump {#Pump}", "See [@Pump]."), key=linked)


def check_captions(t):
    text = doc(
        "# Care",
        "See [@seal] and [@torque].",
        figure("The pump"),
        table("Sizes"),
        figure("The seal", "seal"),
        "An ordinary paragraph.",
        TABLE,
        table("Torque settings {#torque}"),
        "Table: a word that no table follows.",
    )
    t.agree(built_in_both_orders, text, key=read_any_style)


def check_running_numbers(t):
    text = doc("# One", figure("A"), table("B"), "# Two", figure("C", "c"), table("D"), "[@c]")
    t.agree(built, text, key=read)


def check_captions_anywhere(t):
    text = doc(
        "# Care {#care}",
        figure("First"),
        note(figure("In a *note*", "boxed") + "\n\n" + table("Boxed & **bold** {#bold}")),
        ".. include:: more.md",
        "See [@boxed], [@bold] and [@far].",
    )
    more = doc(figure("As in [@boxed]\n\n   A legend.", "far"), table("For [@care]"))
    t.agree(built_in_both_orders, text, {"more.md": more}, key=read_any_style)


def check_uncaptioned(t):
    t.agree(built, doc("# Care", ".. figure:: bare.png", figure("The seal")), key=read_any_style)


def through_markdown(text, again):
    import mistune
    from mistune.renderers.markdown import MarkdownRenderer

    plugins = ["table", "xref"]
    written = mistune.create_markdown(renderer=MarkdownRenderer(), plugins=plugins)(text)
    lists = (["table"], plugins) if again else (["table"],)
    return [mistune.create_markdown(plugins=each)(written) for each in lists]


def check_markdown_output(t):
    text = doc("# Care", "## Seals {#seals}", "See [@seals] and [@nm].", table("Torques {#nm}"))
    t.agree(through_markdown, text, t.intent["markdown_output"] == "source", key=read_any_style)


def leaflet_as_read(text):
    """Whether the output is source again is for check_markdown_output, so either will do here."""
    import mistune
    from mistune.renderers.markdown import MarkdownRenderer

    written = mistune.create_markdown(renderer=MarkdownRenderer(), plugins=["table", "xref"])(text)
    plugins = ["table", "xref"] if "{#pump}" in written else ["table"]
    return [mistune.create_markdown(plugins=plugins)(written)]


def check_leaflet_escapes(t):
    def words(pages):
        unlinked = re.sub("⟦|→.*?⟧", "", read_any_style(pages))
        return re.findall("(?:Type|Heed|Set) [^']*", unlinked)

    text = doc(
        "# Pump {#pump}",
        r"Type \[@pump] for [@pump].",
        r"Heed [@pump]\(b) and [@nm].",
        r"## Set \{#2}",
        table("Torques {#nm}"),
    )
    t.agree(leaflet_as_read, text, key=words)


def check_by_chapter(t):
    text = doc(
        "# One",
        "See [@c] and [@e].",
        figure("A"),
        table("B"),
        "# Two",
        figure("C", "c"),
        "## Deeper",
        note(figure("D")),
        table("E {#e}"),
    )
    t.agree(built, text, key=read)


def check_appendices(t):
    text = doc(
        "# One",
        "See [@spares], [@seals] and [@ring].",
        "# Spares {#spares .appendix}",
        "## Seals {#seals}",
        figure("Ring", "ring"),
        "# Wiring {.appendix}",
        table("Colours"),
    )
    t.agree(built, text, key=read)


def check_front_matter(t):
    def before_the_chapter(pages):
        return [re.findall(r"caption: [^']*Cover", str(outline(page))) for page in pages]

    text = doc(figure("Cover"), table("Cover"), figure("Cover"), "# One")
    t.agree(built, text, key=before_the_chapter)


def check_after_appendix(t):
    text = doc("# One", "# Spares {.appendix}", "# Warranty", "## Terms", "# Wiring {.appendix}")
    t.agree(built, text, key=read)


def unnumbered_manuals(texts, files):
    import mistune
    from mistune.directives import Admonition, Include, RSTDirective

    md = mistune.create_markdown(plugins=[RSTDirective([Admonition(), Include()])])
    return [build(md, text, files) for text in texts]


SHOP = "[shop]: https://shop.example/heron/spares"
SEALS = '[seals]: https://parts.example/h40 "Seal kits for the Heron 40"'
USE = "Order new [seals]."


def check_included_links(t):
    files = {"shop.md": doc(SHOP, "See the [shop]."), "care.md": doc(SEALS, USE)}
    text = doc(".. include:: shop.md", ".. include:: care.md")
    t.agree(unnumbered_manuals, [text], files, key=read)


def check_links_in_notes(t):
    text = doc(note(f"{SHOP}\n\nSee the [shop]."), note(f"{SEALS}\n\n{USE}"))
    t.agree(unnumbered_manuals, [text], {}, key=read)


def check_links_in_quotes(t):
    text = doc(f"> {SHOP}\n>\n> See the [shop].", "And:", f"> {SEALS}\n>\n> {USE}")
    t.agree(unnumbered_manuals, [text], {}, key=read)
