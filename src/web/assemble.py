#!/usr/bin/env python3
"""Puts the style, script and machine into the page: assemble.py OUT PAGE PART..."""
import base64
import gzip
import pathlib
import re
import sys


def squeeze(text: str) -> str:
    """Drops comments and indents. No string in the sources looks like a comment."""
    text = re.sub(r"/\*.*?\*/|(^|\s)// [^\n]*", "", text, flags=re.DOTALL)
    return re.sub(r"\s*\n\s*", "\n", text)


def embed(part: pathlib.Path) -> str:
    if part.suffix == ".wasm":
        return base64.b64encode(gzip.compress(part.read_bytes(), mtime=0)).decode()
    return squeeze(part.read_text(encoding="utf-8"))


def main(out: pathlib.Path, page: pathlib.Path, *parts: pathlib.Path) -> None:
    texts = {part.name: embed(part) for part in parts}
    whole = re.sub(r"\{\{\{(.*?)\}\}\}", lambda name: texts[name[1]], embed(page))
    out.write_text(whole, encoding="utf-8")


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
