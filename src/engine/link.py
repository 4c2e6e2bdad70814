#!/usr/bin/env python3
# SPDX-License-Identifier: 0BSD
"""link.py SDCC MAP.inc NAME OUT.c OBJECTS.json...: links the program NAME, and writes it as the
arrays that image.h declares. NAME-sizes.txt says where each file went in each build.

The linker knows nothing of holes in memory, so each file's areas are given their addresses here."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from builds import read_map

PAGE = 256

# The spans of map.h, with the quickest memory first, and the areas in the order that they get it.
SPANS = ["CODE", "TILES", "HIGH", "FRONT"]
FLOATING_AREAS = ["_CODE", "_DATA", "_FRONT"]
FIXED_AREAS = {"_TILES": "TILES", "_FRAME": "FRAME"}

AREA_LINE = re.compile(r"^A (_\w+) size ([1-9A-F]\w*) flags 0 ", re.MULTILINE)


@dataclass
class Span:
    start: int
    end: int
    used: int = 0

    def take(self, size: int) -> int | None:
        if self.start + self.used + size > self.end:
            return None
        self.used += size
        return self.start + self.used - size


@dataclass
class Part:
    file: str
    area: str
    size: int
    address: int | None = None


def read_spans(values: dict[str, int], program: str) -> dict[str, Span]:
    prefix = program.upper() + "_AREA_"
    return {
        name.removeprefix(prefix): Span(start, values[name + "_END"])
        for name, start in values.items()
        if name.startswith(prefix) and not name.endswith("_END")
    }


def place_pages(parts: list[Part], spans: dict[str, Span]) -> None:
    """They get a span of their own, off the end of the code's."""
    code = spans["CODE"]
    size = sum(-(-part.size // PAGE) * PAGE for part in parts)
    spans["PAGES"] = pages = Span(code.end - size, code.end)
    code.end = pages.start
    for part in parts:
        part.address = pages.take(-(-part.size // PAGE) * PAGE)


def place(parts: list[Part], spans: dict[str, Span]) -> None:
    if pages := [part for part in parts if part.area == "_PAGES"]:
        place_pages(pages, spans)
    for part in parts:
        if part.area in FIXED_AREAS:
            part.address = spans[FIXED_AREAS[part.area]].take(part.size)
    for area in FLOATING_AREAS:
        for part in parts:
            for name in SPANS:
                if part.area == area and part.address is None and name in spans:
                    part.address = spans[name].take(part.size)
    for part in parts:
        if part.address is None:
            sys.exit(f"error: there is no room for the {part.size} bytes of {part.area} in {part.file}")


def read_hex(linked: Path) -> bytearray:
    memory = bytearray(0x10000)
    for line in linked.read_text().split():
        record = bytes.fromhex(line[1:])
        address = int.from_bytes(record[1:3], "big")
        if record[3] == 0:
            memory[address : address + record[0]] = record[4:-1]
    return memory


def add_library(link_map: Path, last: Span) -> None:
    """What is taken from SDCC's library is all that still has an area's usual name."""
    pattern = r"^(_[A-Z]+) +[0-9A-F]{8} +([0-9A-F]{8}) =.*REL"
    for area, size in re.findall(pattern, link_map.read_text(), re.MULTILINE):
        if int(size, 16) > 0 and (area != "_CODE" or last.take(int(size, 16)) is None):
            sys.exit(f"error: there is no room for the area {area} of SDCC's library")


def link(sdcc: str, objects: dict[str, str], spans: dict[str, Span], folder: Path) -> list[Part]:
    parts = [
        Part(file, area, int(size, 16))
        for file, text in objects.items()
        for area, size in AREA_LINE.findall(text)
    ]
    place(parts, spans)
    last = spans["FRONT"]
    command = [sdcc, "-mz80", "--no-std-crt0", "-o", folder / "all.ihx"]
    command += ["--code-loc", hex(last.start + last.used)]
    command += [f"-Wl-b_{part.file}{part.area}={part.address:#x}" for part in parts]
    folder.mkdir(exist_ok=True)
    for file, text in objects.items():
        command.append(folder / f"{file}.rel")
        command[-1].write_text(AREA_LINE.sub(rf"A _{file}\1 size \2 flags 0 ", text))
    linker = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if linker.returncode:
        sys.exit(f"{folder.name}: error: {linker.stdout.strip()}")
    add_library(folder / "all.map", last)
    return parts


def spell_areas(spans: dict[str, Span], memory: bytearray) -> str:
    lines = []
    for name, span in spans.items():
        size = span.end - span.start if name == "ENTRIES" else span.used  # it has its own addresses
        code = ",".join(map(str, memory[span.start : span.start + size])) or "0"
        lines.append(f"{{{span.start}, {size}, (const uint8_t[]){{{code}}}, {span.end}}},\n")
    return f"(const LinkedArea[]){{\n{''.join(lines)}{{0}}}}"


def main(sdcc: str, memory_map: Path, program: str, output: Path, inputs: list[Path]) -> None:
    files = {path.stem: json.loads(path.read_text()) for path in inputs}
    lines = ['#include "engine/image.h"', f"const LinkedArea *const {program}_builds[] = {{"]
    sizes = []
    values = read_map(memory_map)
    for features in files[inputs[0].stem] if program == "engine" else ["0"]:
        spans = read_spans(values, program)
        folder = output.with_name(f"{program}-{features}")
        parts = link(sdcc, {file: files[file][features] for file in files}, spans, folder)
        lines.append(f"[{features}] = {spell_areas(spans, read_hex(folder / 'all.ihx'))},")
        sizes += [f"{features} {p.address:04X} {p.size:5} {p.file} {p.area}" for p in parts]
        sizes.append(f"{features} total {sum(span.used for span in spans.values())}")
    output.write_text("\n".join([*lines, "};", ""]))
    output.with_name(program + "-sizes.txt").write_text("\n".join([*sizes, ""]))


if __name__ == "__main__":
    memory_map, program, output, *inputs = sys.argv[2:]
    main(sys.argv[1], Path(memory_map), program, Path(output), [Path(name) for name in inputs])
