def page(*lines):
    return "\n\n".join(lines) + "\n"


def check_entries(t):
    t.same("")
    t.same(
        page(
            "# Guide",
            "## What's new?",
            "text",
            "### The `run` command ##",
            "## See [the FAQ](faq.md)",
            "##nope",
        )
    )
    t.same(
        page("### Early", "## 安装", "#### Deep", "## Hidden <!-- no toc -->", "### Child"), 2, 4
    )
    t.same(page("## A", "````md", "```", "## B", "```", "````", "~~~", "## C", "~~~", "## D"))


def check_repeated_titles(t):
    t.same(page("## Notes", "### Notes", "## NOTES!"))
    t.same(page("## Step", "## Step 1", "## Step", "## Step"))


def check_deep_headings(t):
    t.same(page("## API", "#### Options", "##### Options", "## Options"))
    t.same(page("## Linux", "### Usage", "## Usage", "### Usage"), bottom=2)


def check_high_headings(t):
    t.same(page("# Backups", "## Backups", "## Restoring"))
    t.same(page("## Limits", "### Limits", "## Other", "### Limits"), top=3)


def check_unlisted_headings(t):
    t.same(page("## Example <!-- no toc -->", "## Example", "### Example"))


def check_whole_pages(t):
    for _ in range(10):
        lines = [
            f"{'#' * t.random.randint(1, 5)} {t.random.choice(['Set up', 'Usage', 'Errors'])}"
            + t.random.choice(["", "", "", " <!-- no toc -->"])
            for _ in range(12)
        ]
        t.same(page(*lines), t.random.randint(1, 2), t.random.randint(2, 4))
