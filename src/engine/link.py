#!/usr/bin/env python3
# SPDX-License-Identifier: 0BSD
"""link.py SDCC MAP.inc NAME OUT.c OBJECT...: links the program NAME where the memory map says, and
writes it as the array that image.h declares.

The linker lets one area run into the next, so this is where one that has outgrown its room fails
the build."""

import re
import subprocess
import sys
from pathlib import Path


def read_areas(memory_map: Path, program: str) -> dict[str, range]:
    pattern = rf"^{program.upper()}_AREA(\w+) = (\w+)$"
    values = dict(re.findall(pattern, memory_map.read_text(), re.MULTILINE))
    return {
        name: range(int(start, 16), int(values[name + "_END"], 16))
        for name, start in values.items()
        if not name.endswith("_END")
    }


def link(sdcc: str, objects: list[str], areas: dict[str, range], linked: Path) -> None:
    command = [sdcc, "-mz80", "--no-std-crt0", "-o", str(linked), *objects]
    for name, area in areas.items():
        if name == "_ENTRIES":  # it gives its own addresses
            continue
        option = {"_CODE": "--code-loc", "_DATA": "--data-loc"}.get(name)
        command += [option, hex(area.start)] if option else [f"-Wl-b{name}={area.start:#x}"]
    subprocess.run(command, check=True)


def read_sizes(link_map: Path) -> dict[str, int]:
    pattern = r"^(_\w+) +[0-9A-F]{8} +([0-9A-F]{8}) =.*REL"
    found = re.findall(pattern, link_map.read_text(), re.MULTILINE)
    return {name: int(size, 16) for name, size in found}


def read_hex(linked: Path) -> bytearray:
    memory = bytearray(0x10000)
    for line in linked.read_text().split():
        record = bytes.fromhex(line[1:])
        address = int.from_bytes(record[1:3], "big")
        if record[3] == 0:
            memory[address : address + record[0]] = record[4:-1]
    return memory


def main(sdcc: str, memory_map: Path, program: str, output: Path, objects: list[str]) -> None:
    areas = read_areas(memory_map, program)
    linked = output.with_name(program + ".ihx")
    link(sdcc, objects, areas, linked)
    sizes = read_sizes(linked.with_suffix(".map"))
    for name, size in sizes.items():
        excess = size - len(areas.get(name, ()))
        if excess > 0:
            sys.exit(f"the {program}'s area {name} is {excess} bytes too large")

    memory = read_hex(linked)
    lines = ['#include "engine/image.h"', f"const LinkedArea {program}_areas[] = {{"]
    for name, area in areas.items():
        size = sizes.get(name, len(area))
        code = ",".join(map(str, memory[area.start : area.start + size]))
        lines.append(f"{{{area.start}, {size}, (const uint8_t[]){{{code}}}, {area.stop}}},")
    output.write_text("\n".join([*lines, "{0}};", ""]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]), sys.argv[5:])
