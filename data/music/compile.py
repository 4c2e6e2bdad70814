#!/usr/bin/env python3
"""compile.py INSTRUMENTS SCORE OUT.pt3: makes a Pro Tracker 3 module. README.md has the notation."""

import re
import struct
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

NOTE_TABLE = 2  # the one whose notes sound as they are named
LOWEST_PERIOD = 3344  # of C1, in that table
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SAWTOOTH = 12
GLIDE_FRAMES = 5

STEP = re.compile(r"(\d+|e)(?:([nN])(\d+))?([+-]\d+)?(?:\*(\d+))?")
NOTE = re.compile(r"([A-G])([#b]?)([1-8])")
EVENT = re.compile(r"(>?)([\w#]+)(?:~(\w+))?:(\d+)")
PHRASE = re.compile(r"([a-z]\w*)([+-]\d+)?(?:\*(\d+))?")


@dataclass(frozen=True)
class Event:
    """A rest has no note."""

    lines: int
    note: int | None
    sample: str
    ornament: str
    volume: int
    glides: bool


@dataclass
class Score:
    settings: dict[str, str] = field(default_factory=dict)
    samples: dict[str, list[str]] = field(default_factory=dict)
    ornaments: dict[str, list[str]] = field(default_factory=lambda: {"": ["0"]})
    drums: dict[str, int] = field(default_factory=dict)
    phrases: dict[str, list[str]] = field(default_factory=dict)
    positions: list[list[str]] = field(default_factory=list)
    loop: int = 0


def note_number(name: str) -> int:
    letter, accidental, octave = NOTE.fullmatch(name).groups()
    return SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) - 1)


def period(note: int) -> float:
    return LOWEST_PERIOD / 2 ** (note / 12)


def read_score(text: str) -> Score:
    score = Score()
    text = re.sub(r"^#.*", "", text, flags=re.MULTILINE)
    for statement in re.findall(r"^\S.*(?:\n +.*)*", text, re.MULTILINE):
        match statement.split():
            case ["sample", name, "=", *steps]:
                score.samples[name] = steps
            case ["drum", name, note, "=", *steps]:
                score.samples[name] = steps
                score.drums[name] = note_number(note)
            case ["ornament", name, "=", *steps]:
                score.ornaments[name] = steps
            case ["loop"]:
                score.loop = len(score.positions)
            case ["play", a, b, c]:
                score.positions.append([a, b, c])
            case [name, "=", *words]:
                score.phrases[name] = words
            case ["title" | "tempo" | "bar" as key, *words]:
                score.settings[key] = " ".join(words)
            case _:
                raise ValueError(f"cannot read: {statement}")
    return score


def expand(score: Score, words: list[str], shift: int, voice: Event) -> list[Event]:
    """A phrase starts with its caller's sample and volume, and leaves them as they were."""
    events: list[Event] = []
    for word in words:
        if word == "|":
            if sum(event.lines for event in events) % int(score.settings["bar"]):
                raise ValueError(f"a bar is not full in: {' '.join(words)}")
        elif word.startswith("@"):
            voice = replace(voice, sample=word[1:])
        elif re.fullmatch(r"v\d+", word):
            voice = replace(voice, volume=int(word[1:]))
        elif found := EVENT.fullmatch(word):
            glides, name, ornament, lines = found.groups("")
            event = replace(voice, lines=int(lines), ornament=ornament, glides=bool(glides))
            if name in score.drums:
                event = replace(event, note=score.drums[name], sample=name)
            elif name != "r":
                event = replace(event, note=note_number(name) + shift)
            events.append(event)
        else:
            name, more, count = PHRASE.fullmatch(word).groups()
            events += expand(score, score.phrases[name], shift + int(more or 0), voice) * int(count or 1)
    return events


def looped(steps: list[list[bytes] | None], loop: int) -> bytes:
    """None marks where it loops to."""
    lines: list[bytes] = []
    for step in steps:
        loop = len(lines) if step is None else loop
        lines += step or []
    return bytes([loop % len(lines), len(lines)]) + b"".join(lines)


def sample_step(text: str) -> list[bytes]:
    volume, noise_kind, noise, shift, count = STEP.fullmatch(text).groups()
    has_tone = noise_kind != "N" and volume != "e"
    first = int(noise or 0) << 1 | (volume != "e")
    second = (not noise_kind) << 7 | (not has_tone) << 4 | (0 if volume == "e" else int(volume))
    return [struct.pack("<BBh", first, second, int(shift or 0))] * int(count or 1)


def encode_sample(steps: list[str]) -> bytes:
    return looped([None if step == "|" else sample_step(step) for step in steps], -1)


def encode_ornament(steps: list[str]) -> bytes:
    return looped([None if step == "|" else [struct.pack("b", int(step))] for step in steps], 0)


def number_in(names: list[str], name: str) -> int:
    if name not in names:
        names.append(name)
    return names.index(name)


def encode_track(score: Score, events: list[Event], samples: list[str], ornaments: list[str]) -> bytes:
    track = bytearray()
    last = Event(0, None, "", "", 0, False)
    for event in events:
        if event.lines != last.lines:
            track += bytes([0xB1, event.lines])
        if event.note is None:
            track.append(0xC0)
            last = replace(last, lines=event.lines)
            continue
        if (event.sample, event.ornament) != (last.sample, last.ornament):
            track.append(0xF0 + number_in(ornaments, event.ornament))
            track.append(2 * number_in(samples, event.sample))
        if any(step.startswith("e") for step in score.samples[event.sample]):
            track += struct.pack(">BH", 0xB1 + SAWTOOTH, round(period(event.note) / 16))
        if event.volume != last.volume:
            track.append(0xC0 + event.volume)
        if event.glides:
            distance = round(period(event.note) - period(last.note))
            step = max(abs(distance) // GLIDE_FRAMES, 1) * (-1 if distance < 0 else 1)
            track += struct.pack("<BBBHh", 2, 0x50 + event.note, 1, abs(distance), step)
        else:
            track.append(0x50 + event.note)
        last = event
    return bytes(track) + b"\0"


def encode_module(score: Score) -> bytes:
    samples, ornaments = [""], [""]
    patterns: list[list[bytes]] = []
    order = []
    for position in score.positions:
        tracks = [expand(score, [name], 0, Event(0, None, "", "", 15, False)) for name in position]
        if len({sum(event.lines for event in track) for track in tracks}) > 1:
            raise ValueError(f"these differ in length: {' '.join(position)}")
        pattern = [encode_track(score, track, samples, ornaments) for track in tracks]
        patterns += [] if pattern in patterns else [pattern]
        order.append(3 * patterns.index(pattern))

    table = 201 + len(order) + 1
    body = bytearray()
    placed: dict[bytes, int] = {}

    def pointers(parts: list[bytes]) -> bytes:
        for part in parts:
            if part not in placed:
                placed[part] = table + 6 * len(patterns) + len(body)
                body.extend(part)
        return b"".join(struct.pack("<H", placed[part]) for part in parts)

    tracks = b"".join(pointers(pattern) for pattern in patterns)
    names = f"ProTracker 3.6 compilation of {score.settings['title']:32} by {'Formicary':33}"
    header = names.encode("ascii")
    header += struct.pack("<4BH", NOTE_TABLE, int(score.settings["tempo"]), len(order), score.loop, table)
    header += b"\0\0" + pointers([encode_sample(score.samples[n]) for n in samples[1:]]).ljust(62, b"\0")
    header += pointers([encode_ornament(score.ornaments[n]) for n in ornaments]).ljust(32, b"\0")
    return header + bytes(order) + b"\xff" + tracks + body


if __name__ == "__main__":
    instruments, source, output = map(Path, sys.argv[1:])
    try:
        output.write_bytes(encode_module(read_score(instruments.read_text() + source.read_text())))
    except (ValueError, KeyError) as error:
        sys.exit(f"{source}: error: {error}")
