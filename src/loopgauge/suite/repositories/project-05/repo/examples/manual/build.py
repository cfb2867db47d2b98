"""Prints the manual as HTML. This is how all of the pump manuals are built.

Some are then styled with print.css.
"""

from pathlib import Path

import mistune
from mistune.directives import Admonition, Figure, Include, RSTDirective, TableOfContents

directives = RSTDirective([Admonition(), Figure(), Include(), TableOfContents()])
markdown = mistune.create_markdown(plugins=["table", "footnotes", directives])

if __name__ == "__main__":
    print(markdown.read(str(Path(__file__).with_name("manual.md")))[0])
