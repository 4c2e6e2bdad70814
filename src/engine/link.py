#!/usr/bin/env python3
# SPDX-License-Identifier: 0BSD
"""link.py SDCC MAP.inc OUT.c OBJECT...: links the engine where the memory map says, and writes it
as the arrays that image.h declares.

The linker lets one area run into the next, so this is where one that has outgrown its room fails
the build."""

import re
import subprocess
import sys
import zlib
from pathlib import Path

# From and up to; docs/engine.md has the map.
SEGMENTS = [(0x6D00, 0x9000), (0x9700, 0x9A00), (0xA000, 0xB420), (0xB500, 0xB700)]


def read_areas(memory_map: Path) -> dict[str, range]:
    values = dict(re.findall(r"^AREA(\w+) = (\w+)$", memory_map.read_text(), re.MULTILINE))
    return {
        name: range(int(start, 16), int(values[name + "_END"], 16))
        for name, start in values.items()
        if not name.endswith("_END")
    }


def check_areas(link_map: str, areas: dict[str, range]) -> None:
    found = re.findall(r"^(_\w+) +[0-9A-F]{8} +([0-9A-F]{8}) =.*REL", link_map, re.MULTILINE)
    for name, size in found:
        excess = int(size, 16) - len(areas.get(name, ()))
        if excess > 0:
            sys.exit(f"the engine's area {name} is {excess} bytes too large")


def read_hex(text: str) -> bytearray:
    memory = bytearray(0x10000)
    for line in text.split():
        record = bytes.fromhex(line[1:])
        address = int.from_bytes(record[1:3], "big")
        if record[3] == 0:
            memory[address : address + record[0]] = record[4:-1]
    return memory


def link(sdcc: str, objects: list[str], areas: dict[str, range], linked: Path) -> bytearray:
    options = {"_CODE": "--code-loc ", "_DATA": "--data-loc "}
    flags = " ".join(options.get(n, f"-Wl-b{n}=") + hex(at.start) for n, at in areas.items()).split()
    subprocess.run([sdcc, "-mz80", "--no-std-crt0", *flags, "-o", linked, *objects], check=True)
    check_areas(linked.with_suffix(".map").read_text(), areas)
    return read_hex(linked.read_text())


def as_array(data: bytes) -> str:
    return "{" + ",".join(map(str, data)) + "}"


def main(sdcc: str, memory_map: Path, output: Path, objects: list[str]) -> None:
    memory = link(sdcc, objects, read_areas(memory_map), output.with_name("engine.ihx"))
    lines = ['#include "engine/image.h"', "const EngineSegment engine_segments[] = {"]
    for start, end in SEGMENTS:
        lines.append(f"{{{start}, {end - start}, (const uint8_t[]){as_array(memory[start:end])}}},")
    build = zlib.crc32(memory).to_bytes(4, "big")
    lines += ["{0}};", f"const uint8_t engine_build[4] = {as_array(build)};", ""]
    output.write_text("\n".join(lines))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
