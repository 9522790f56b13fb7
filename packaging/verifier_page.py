"""Fills in the template `web/verifier/index.html`, so that one file holds all of the verifier.

usage: verifier_page.py PARTS OUT.html

PARTS is a folder with what wasm-bindgen wrote, and `notices.txt`. Run it from the project's root.
"""

import gzip
import hashlib
import html
import json
import re
import sys
from base64 import b64encode
from pathlib import Path
from string import Template

import tomllib

PAGE = Path("web/verifier")
FONTS = Path("gui/fonts")


def read(*paths: Path) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)


def data_address(media_type: str, path: Path) -> str:
    return f"data:{media_type};base64,{b64encode(path.read_bytes()).decode()}"


def inline(script: str) -> str:
    """Returns a script that can stand inside a `script` element."""
    if re.search(r"</script|<!--", script, re.IGNORECASE):
        sys.exit("a script holds </script or <!--, which would break the page")
    return script


def catalogues() -> dict[str, dict[str, str]]:
    """Each language's messages, by id."""
    return {
        path.stem: dict(re.findall(r"^([a-z-]+) = (.*)$", read(path), re.MULTILINE))
        for path in sorted(PAGE.glob("words/*.ftl"))
    }


def notices(parts: Path) -> str:
    return "\n\n".join(
        [
            "Waxseal is under the MIT or the Apache 2.0 licence, as you choose.",
            read(Path("LICENSE-MIT")),
            "This page holds the typeface Alegreya, with its lining figures made the default.",
            read(FONTS / "Alegreya-OFL.txt"),
            read(parts / "notices.txt"),
        ]
    )


def main(parts: Path, out: Path) -> None:
    script, words = inline(read(PAGE / "main.js")), catalogues()
    wasm = gzip.compress((parts / "waxseal_wasm_bg.wasm").read_bytes(), mtime=0)
    page = Template(read(PAGE / "index.html")).substitute(
        script=script,
        script_hash="sha256-" + b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        worker=inline(read(parts / "waxseal_wasm.js", PAGE / "worker.js")),
        wasm=b64encode(wasm).decode(),
        words=inline(json.dumps(words, ensure_ascii=False)),
        # With no script, the page cannot choose a language.
        no_script="<br>".join(
            f'<span lang="{tag}">{html.escape(said["no-script"])}</span>' for tag, said in words.items()
        ),
        style=read(Path("report/src/page.css"), PAGE / "style.css"),
        seal=data_address("image/svg+xml", Path("gui/art/seal.svg")),
        medium_font=data_address("font/ttf", FONTS / "Alegreya-Medium.ttf"),
        bold_font=data_address("font/ttf", FONTS / "Alegreya-Bold.ttf"),
        notices=html.escape(notices(parts)),
        version=tomllib.loads(read(Path("Cargo.toml")))["workspace"]["package"]["version"],
    )
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(page.encode())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
