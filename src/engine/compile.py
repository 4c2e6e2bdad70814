#!/usr/bin/env python3
# SPDX-License-Identifier: 0BSD
"""compile.py MAP.inc SOURCE OUT.json TOOL OPTION...: compiles or assembles SOURCE for every build,
and writes the objects by their features. The last build's listing is left beside OUT.json."""

import json
import subprocess
import sys
from pathlib import Path

from builds import list_builds, read_map

Flags = dict[str, int]


def assemble(tool: list[str], source: Path, flags: Flags, result: Path) -> str:
    prelude = result.with_suffix(".features")
    prelude.write_text("".join(f"{name} = {value}\n" for name, value in flags.items()))
    subprocess.run([*tool, "-l", "-o", result, prelude, source], check=True)
    return result.read_text()


def compile_c(
    tool: list[str], source: Path, flags: Flags, result: Path, done: dict[bytes, str]
) -> str:
    """Builds that differ in nothing that this file tests share one run of the compiler."""
    command = [*tool, *(f"-D{name}={value}" for name, value in flags.items()), source]
    text = subprocess.run([*command, "-E"], check=True, stdout=subprocess.PIPE).stdout
    if text not in done:
        subprocess.run([*command, "-c", "-o", result], check=True)
        done[text] = result.read_text()
    return done[text]


def main(memory_map: Path, source: Path, output: Path, tool: list[str]) -> None:
    result = output.with_suffix(".rel")
    done: dict[bytes, str] = {}
    objects = {
        features: assemble(tool, source, flags, result)
        if source.suffix == ".s"
        else compile_c(tool, source, flags, result, done)
        for features, flags in list_builds(read_map(memory_map)).items()
    }
    output.write_text(json.dumps(objects))


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
