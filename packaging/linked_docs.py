"""Copies the README, and every file that it leads to, into a folder. A dead link is an error.

usage: linked_docs.py FOLDER, from the project's root
"""

import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode


class DeadLink(Exception):
    pass


def nodes(page: Path) -> Iterator[SyntaxTreeNode]:
    yield from SyntaxTreeNode(MarkdownIt().enable("table").parse(page.read_text("utf-8"))).walk()


def links(page: Path) -> Iterator[str]:
    for node in nodes(page):
        if node.type in ("link", "image"):
            yield str(node.attrs.get("href") or node.attrs["src"])


def anchors(page: Path) -> set[str]:
    """The headings of a page, as GitHub spells them in links."""
    headings = (node.children[0].content for node in nodes(page) if node.type == "heading")
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def reachable(start: Path) -> set[Path]:
    """`start`, and all that links lead to from there. None of it may be outside its folder."""
    found, pages = {start}, [start]
    while pages:
        page = pages.pop()
        for link in links(page):
            url = urlsplit(link)
            if url.scheme:
                continue
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            if not target.is_file() or not target.is_relative_to(start.parent):
                raise DeadLink(f"{page}: {link} is no file of the project")
            if url.fragment and unquote(url.fragment) not in anchors(target):
                raise DeadLink(f"{page}: {link} names no heading")
            if target not in found and target.suffix == ".md":
                pages.append(target)
            found.add(target)
    return found


def main(folder: str) -> None:
    root = Path.cwd().resolve()
    try:
        files = reachable(root / "README.md")
    except DeadLink as error:
        sys.exit(str(error))
    for file in files:
        copy = folder / file.relative_to(root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)


if __name__ == "__main__":
    main(*sys.argv[1:])
