# SPDX-License-Identifier: 0BSD
"""What compile.py and link.py share: the memory map, and the builds that builds.h describes."""

import re
from pathlib import Path


def read_map(memory_map: Path) -> dict[str, int]:
    found = re.findall(r"^(\w+) = (\w+)$", memory_map.read_text(), re.MULTILINE)
    return {name: int(value, 16) for name, value in found}


def list_builds(values: dict[str, int]) -> dict[int, dict[str, int]]:
    """For each set of features that is built, what its sources see."""
    bits = {
        name.replace("FEATURE", "WITH"): bit
        for name, bit in values.items()
        if name.startswith("FEATURE_")
    }
    builds = {
        features: {name: int(features & bit != 0) for name, bit in bits.items()}
        for features in range(sum(bits.values()) + 1)
    }
    return {
        features: flags
        for features, flags in builds.items()
        if flags["WITH_CHASERS"] or not flags["WITH_THINGS"]
    }
