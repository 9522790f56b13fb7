"""Copies the README, and every file that it leads to, into a folder. A dead link is an error.

usage: linked_docs.py FOLDER, from the project's root
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode


class DeadLink(Exception):
    pass


def nodes(page: Path) -> Iterator[SyntaxTreeNode]:
    if page.suffix == ".md":
        tokens = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
        yield from SyntaxTreeNode(tokens).walk()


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
            if target not in found:
                pages.append(target)
            found.add(target)
    return found


def place(file: Path) -> Path:
    """Where a file goes. What is outside `docs` goes into it, to keep the package's top tidy."""
    return file if len(file.parts) == 1 or file.parts[0] == "docs" else "docs/source" / file


def copy(root: Path, folder: Path) -> None:
    for source in reachable(root / "README.md"):
        target = folder / place(source.relative_to(root))
        target.parent.mkdir(parents=True, exist_ok=True)
        content = source.read_bytes()
        paths = {urlsplit(link).path for link in links(source) if not urlsplit(link).scheme}
        for path in filter(None, paths):
            moved = folder / place((source.parent / path).resolve().relative_to(root))
            link = Path(os.path.relpath(moved, target.parent)).as_posix()
            content = content.replace(f"]({path}".encode(), f"]({link}".encode())
        target.write_bytes(content)
    # The copy's own links must hold too.
    reachable(folder / "README.md")


if __name__ == "__main__":
    try:
        copy(Path.cwd().resolve(), Path(sys.argv[1]).resolve())
    except DeadLink as error:
        sys.exit(str(error))
