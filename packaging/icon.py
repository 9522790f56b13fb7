"""Draws an SVG file as an icon, in the format that the name of the output ends in.

usage: icon.py IN.svg OUT.ico|OUT.icns|OUT.png
"""

import io
import sys
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

# The largest picture in each format. Pillow adds the smaller ones.
SIDES = {".ico": 256, ".icns": 1024, ".png": 256}


def main(source: str, output: str) -> None:
    side = SIDES[Path(output).suffix]
    Image.open(io.BytesIO(svg_to_bytes(svg_path=source, width=side, height=side))).save(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
