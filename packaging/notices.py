"""Prints the licences of every crate that a package of the workspace links, for one target.

usage: notices.py PACKAGE TARGET [FEATURES]
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|^(copying|copyright|notice|ofl|ufl)", re.IGNORECASE)
NOT_A_TEXT = {".rs", ".yaml", ".yml"}
# This licence asks for no notice in a compiled program.
NEEDS_NO_NOTICE = "BSL-1.0"
RULE = "=" * 80


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: str
    folder: Path

    def __str__(self) -> str:
        by = f", by {self.authors}" if self.authors else ""
        return f"{self.name} {self.version} ({self.licence}){by}"


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(package: str, target: str, features: str) -> list[Crate]:
    tree = run(
        *("cargo", "tree", "--locked", "--package", package, "--target", target),
        *("--features", features, "--edges", "normal,no-proc-macro", "--prefix", "none"),
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = run("cargo", "metadata", "--locked", "--all-features", "--format-version", "1")
    return sorted(
        Crate(
            crate["name"],
            crate["version"],
            crate["license"],
            ", ".join(author.split(" <")[0] for author in crate["authors"]),
            Path(crate["manifest_path"]).parent,
        )
        for crate in json.loads(metadata)["packages"]
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked
    )


def licence_files(crate: Crate, standard: Path) -> list[Path]:
    """The crate's own files, or else the standard text of a licence that it offers."""
    own = sorted(
        path
        for path in crate.folder.rglob("*")
        if LICENCE_FILE.search(path.name)
        and path.is_file()
        and path.suffix not in NOT_A_TEXT
        and "tests" not in path.relative_to(crate.folder).parts
    )
    if own or crate.licence == NEEDS_NO_NOTICE:
        return own
    for offered in re.split(r" OR | ?/ ?", crate.licence):
        if (text := standard / f"{offered}.txt").is_file():
            return [text]
    sys.exit(f"{crate} comes with no licence text, and none is at hand")


def main(package: str, target: str, features: str = "") -> None:
    standard = Path(run("rustc", "--print", "sysroot").strip(), "share/doc/rust/licenses")
    crates = linked_crates(package, target, features)
    users: dict[str, list[str]] = defaultdict(list)
    users[(standard / "MIT.txt").read_text("utf-8").strip()].append(
        "Rust's standard library (MIT OR Apache-2.0), by The Rust Project Developers"
    )
    for crate in crates:
        for path in licence_files(crate, standard):
            users[path.read_text("utf-8", "replace").strip()].append(str(crate))

    parts = ["This program holds the crates below. The source of each is on https://crates.io."]
    parts += ["\n".join(map(str, crates))]
    for text, names in users.items():
        parts += ["\n".join([RULE, *dict.fromkeys(names), RULE]), text]
    sys.stdout.buffer.write(("\n\n".join(parts) + "\n").encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
