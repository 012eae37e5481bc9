"""What llc can select: runs `probe`, and stores the forms whose verdicts changed."""
import itertools
import json
import re
import shutil
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from measuring.llvm import Llvm
from measuring.store import Store, entry

KINDS = "available", "unavailable"
FLAGS = "folds", "folds_uniform"
# A kind, a chip, and "" or the one wave size as in "/32".
Verdicts = frozenset[tuple[str, str, str]]


@dataclass(frozen=True)
class Form:
    verdicts: Verdicts = frozenset()
    flags: tuple[str, ...] = ()
    doubt: str = field(default="", compare=False)


@dataclass
class Table:
    chips: list[str] = field(default_factory=list)
    like: dict[str, str] = field(default_factory=dict)
    forms: dict[str, Form] = field(default_factory=dict)


def probe(llvm: Llvm, overlay: Path, finished: Path | None) -> str:
    path = overlay / "probed.yaml"
    if finished:
        shutil.copy(finished, path)
    else:
        subprocess.run([llvm.program, "probe", "--no-config", "--llvm", llvm.prefix, "-o", path],
                       check=True)
    return path.read_text()


def parse(text: str) -> Table:
    text = re.sub(r"# Unknown: (.*)", lambda comment: f"doubt: {json.dumps(comment[1])}", text)
    section = yaml.safe_load(text)["availability"]
    table = Table(section.get("chips", []), section.get("like", {}))
    for group in section.get("groups", []):
        verdicts = set()
        for kind, word in ((kind, word) for kind in KINDS for word in group.get(kind, [])):
            first, last, wave = re.findall(r"^([\w-]+)(?:\.\.([\w-]+))?(/\d+)?$", word)[0]
            chips = table.chips[table.chips.index(first):table.chips.index(last or first) + 1]
            verdicts |= {(kind, chip, wave) for chip in chips}
        form = Form(frozenset(verdicts), tuple(flag for flag in FLAGS if group.get(flag)),
                    group.get("doubt", ""))
        table.forms.update(dict.fromkeys(group["intrinsics"], form))
    return table


def inherited(before: Table, after: Table) -> dict[str, Form]:
    """The forms as the program has them before it reads the groups of `after`."""
    def carried(form: Form) -> Form:
        copies = {(kind, new, wave) for new, old in after.like.items()
                  for kind, chip, wave in form.verdicts if chip == old}
        return replace(form, verdicts=frozenset(
            each for each in form.verdicts | copies if each[1] in after.chips))

    return {name: carried(form) for name, form in before.forms.items()}


def most_like(llvm: Llvm, chip: str, before: Table, after: Table) -> str:
    def column(form: Form, name: str) -> set[tuple[str, str]]:
        return {(kind, wave) for kind, each, wave in form.verdicts if each == name}

    candidates = [old for old in reversed(before.chips)
                  if old in llvm.chips and llvm.waves(old) == llvm.waves(chip)]
    return min(candidates, key=lambda old: sum(
        column(form, old) != column(after.forms[name], chip)
        for name, form in before.forms.items() if name in after.forms))


def ranges(chips: list[str], form: Form, kind: str) -> list[str]:
    waves = {chip: wave for each, chip, wave in form.verdicts if each == kind}
    words = []
    for wave, run in itertools.groupby(chips, waves.get):
        first, *rest = run
        if wave is not None:
            words.append(first + "".join(f"..{last}" for last in rest[-1:]) + wave)
    return words


def written(before: Table, after: Table) -> str:
    known = inherited(before, after)
    groups: dict[tuple[Form, str], list[str]] = {}
    for name, form in sorted(after.forms.items()):
        if known.get(name) != form:
            groups.setdefault((form, form.doubt), []).append(name)
    text = entry("  ", "chips", after.chips)
    text += entry("  ", "like", after.like) if after.like else ""
    text += "  groups:\n" if groups else ""
    for (form, doubt), names in groups.items():
        text += entry("    - ", "intrinsics", names)
        lists = {kind: ranges(after.chips, form, kind) for kind in KINDS}
        text += "".join(entry(" " * 6, kind, words) for kind, words in lists.items() if words)
        text += "".join(entry(" " * 6, flag, True) for flag in form.flags)
        text += f"      # Unknown: {doubt}\n" if doubt else ""
    return text


def signature(form_name: str) -> str:
    return re.sub(r"/[^=]*", "", form_name)


def store(folder: Store, llvm: Llvm, probed: str) -> None:
    whole: dict[int, Table] = {}
    latest = Table()
    for major in folder.releases:
        changes = parse(folder.read(major, "availability"))
        whole[major] = latest = replace(
            changes, forms={**inherited(latest, changes), **changes.forms})
    table = whole[llvm.major] = parse(probed)
    before = [Table(), *(each for major, each in whole.items() if major < llvm.major)][-1]
    table.like = {chip: most_like(llvm, chip, before, table)
                  for chip in table.chips if before.chips and chip not in before.chips}
    # Types that are no longer probed must not keep an older LLVM's verdict.
    current = set(map(signature, table.forms))
    table.forms.update({name: Form() for name in before.forms
                        if name not in table.forms and signature(name) in current})
    latest = Table()
    for major, each in whole.items():
        folder.write(major, "availability", written(latest, each))
        latest = replace(each, forms={**inherited(latest, each), **each.forms})
