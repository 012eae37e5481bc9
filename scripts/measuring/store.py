"""The files of intrinsics/measured/. Each LLVM's file holds only what differs from the last one's:
the changed entries of a map, with no value for one that is gone, and any other key that changed."""
import json
import re
import textwrap
from pathlib import Path
from typing import Any

import yaml

Section = dict[str, Any]
HEADING = "# Written by scripts/measure.py. See docs/measurements.md.\nversion: 1\n"


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    is_plain = isinstance(value, str) and re.fullmatch(r"[A-Za-z_][\w./-]*", value)
    return str(value) if is_plain and yaml.safe_load(value) == value else json.dumps(value)


def entry(indent: str, key: str, value: Any) -> str:
    """Lines break only between items."""
    text = re.sub(r'"[^"]*"', lambda quoted: quoted[0].replace(" ", "\0"), flow(value))
    filled = textwrap.fill(f"{key}: {text}", 100, initial_indent=indent,
                           subsequent_indent=" " * (len(indent) + 2), break_on_hyphens=False,
                           break_long_words=False)
    return filled.replace("\0", " ") + "\n"


def block(section: Section) -> str:
    return "".join(
        f"  {key}:\n" + "".join(entry("    ", *pair) for pair in value.items())
        if isinstance(value, dict) else entry("  ", key, value) for key, value in section.items())


def applied(before: Section, changes: Section) -> Section:
    after = {**before, **changes}
    for key, value in changes.items():
        if isinstance(value, dict):
            merged = {**before.get(key, {}), **value}
            after[key] = {name: each for name, each in merged.items() if each is not None}
    return after


def difference(before: Section, after: Section) -> Section:
    changes = {}
    for key, value in after.items():
        if isinstance(value, dict):
            old = before.get(key, {})
            value = {name: value.get(name) for name in sorted(old.keys() | value.keys())
                     if old.get(name) != value.get(name)}
        if value != {} and (isinstance(value, dict) or value != before.get(key)):
            changes[key] = value
    return changes


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        index = yaml.safe_load((folder / "releases.yaml").read_text())["releases"]
        self.releases = {int(major): facts for major, facts in index.items()}

    def describe(self, major: int, facts: Section) -> None:
        self.releases = dict(sorted({**self.releases, major: facts}.items()))
        text = block({f'"{number}"': each for number, each in self.releases.items()})
        (self.folder / "releases.yaml").write_text(f"{HEADING}releases:\n{text}")

    def read(self, major: int, part: str) -> str:
        path = self.folder / str(major) / f"{part}.yaml"
        return path.read_text() if path.exists() else f"{part}: {{}}"

    def write(self, major: int, part: str, text: str) -> None:
        path = self.folder / str(major) / f"{part}.yaml"
        path.parent.mkdir(exist_ok=True)
        if text:
            path.write_text(f"{HEADING}{part}:\n{text}")
        else:
            path.unlink(missing_ok=True)

    def put(self, major: int, part: str, section: Section) -> None:
        """The later LLVMs keep their facts, so their differences are worked out again."""
        whole: dict[int, Section] = {}
        latest: Section = {}
        for number in self.releases:
            whole[number] = latest = applied(latest, yaml.safe_load(self.read(number, part))[part])
        whole[major] = section
        latest = {}
        for number, facts in whole.items():
            self.write(number, part, block(difference(latest, facts)))
            latest = facts
