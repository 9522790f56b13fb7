"""Draws an SVG file as an icon for Windows or macOS, or as the banner of the installer.

usage: icon.py IN.svg OUT.ico|OUT.icns|OUT.bmp
"""

import io
import sys
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

# The largest picture in each format. Pillow adds the smaller ones.
SIDES = {".ico": 256, ".icns": 1024, ".bmp": 224}
BANNER = (328, 628)
INK = "#17141F"


def main(source: str, output: str) -> None:
    kind = Path(output).suffix
    side = SIDES[kind]
    icon = Image.open(io.BytesIO(svg_to_bytes(svg_path=source, width=side, height=side)))
    if kind == ".bmp":
        banner = Image.new("RGB", BANNER, INK)
        banner.paste(icon, ((banner.width - side) // 2, (banner.height - side) // 3), mask=icon)
        banner.save(output)
    else:
        icon.save(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
