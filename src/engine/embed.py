#!/usr/bin/env python3
# SPDX-License-Identifier: 0BSD
"""embed.py ENGINE.ihx OUT.c: writes the linked engine as the arrays that image.h declares.

The linker does not know the memory map, so this is where an area that has outgrown its room fails
the build."""

import re
import sys
import zlib
from pathlib import Path

# From and up to; docs/engine.md has the map.
SEGMENTS = [(0x6D00, 0x9000), (0x9700, 0x9A00), (0xA000, 0xB420), (0xB500, 0xB700)]
AREA_ENDS = {
    "_FRONT": 0x7F70,
    "_CODE": 0x9000,
    "_TILES": 0x9800,
    "_VIEW": 0xB2B2,
    "_FRAME": 0xB300,
    "_DATA": 0xB680,
}


def check_areas(link_map: str) -> None:
    areas = re.findall(r"^(_\w+) +([0-9A-F]{8}) +([0-9A-F]{8}) =.*REL", link_map, re.MULTILINE)
    for name, start, size in areas:
        excess = int(start, 16) + int(size, 16) - AREA_ENDS.get(name, 0)
        if int(size, 16) > 0 and excess > 0:
            sys.exit(f"the engine's area {name} is {excess} bytes too large")


def read_hex(text: str) -> bytearray:
    memory = bytearray(0x10000)
    for line in text.split():
        record = bytes.fromhex(line[1:])
        address = int.from_bytes(record[1:3], "big")
        if record[3] == 0:
            memory[address : address + record[0]] = record[4:-1]
    return memory


def as_array(data: bytes) -> str:
    return "{" + ",".join(map(str, data)) + "}"


def main(linked: Path, output: Path) -> None:
    check_areas(linked.with_suffix(".map").read_text())
    memory = read_hex(linked.read_text())
    lines = ['#include "engine/image.h"', "const EngineSegment engine_segments[] = {"]
    for start, end in SEGMENTS:
        lines.append(f"{{{start}, {end - start}, (const uint8_t[]){as_array(memory[start:end])}}},")
    build = zlib.crc32(memory).to_bytes(4, "big")
    lines += ["{0}};", f"const uint8_t engine_build[4] = {as_array(build)};", ""]
    output.write_text("\n".join(lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
