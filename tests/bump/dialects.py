"""Bumps a seeded sample of a checkout's mlir/test/Dialect with `--dialects all`, and has the newer
tools judge the result. No edit may be wrong, and under 2% of the files that need nothing may be
listed."""
import argparse
import collections
import hashlib
import pathlib
import pickle
import random
import re

import common
from toolbox import Llvm, in_parallel, report_of

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("checkout", type=pathlib.Path)
parser.add_argument("old", type=Llvm)
parser.add_argument("new", type=Llvm)
parser.add_argument("--files", type=int, help="the size of the sample; else all are taken")
parser.add_argument("--mends", type=float, default=0.6, help="of the files that stop parsing")
parser.add_argument("--cache", type=pathlib.Path, help="a folder that keeps the tools' answers")
options = parser.parse_args()
old, new = options.old, options.new
SPLIT = re.compile(r"^// -----.*\n", re.M)


def answer(llvm, tool, *arguments, text):
    key = hashlib.sha1(repr((str(llvm.prefix.resolve()), tool, arguments, text)).encode())
    kept = options.cache and options.cache / key.hexdigest()
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    done = llvm.run(tool, *arguments, text=text, seconds=20)
    if kept:
        kept.write_bytes(pickle.dumps(done))
    return done


def generic(llvm, text):
    """Trunk's mlir-opt looks for `expected-error` even unasked."""
    text = text.replace("expected-", "noted-")
    return answer(llvm, "mlir-opt", "--split-input-file", "--allow-unregistered-dialect",
                  "--mlir-disable-threading", "--mlir-print-op-generic", "--mlir-print-local-scope",
                  text=text)


def parses(llvm, text):
    return generic(llvm, text).returncode == 0


def passes(llvm, text):
    return common.passes(llvm, text, answer)


def meanings(printed):
    """For each op, its name, and its operands and attributes as a bag of words. What only wraps a
    value is left out: an attribute's mnemonic, an integer's type, and the sizes of groups.
    So is a symbol's name, which may move from after a region to before it."""
    for line in printed.splitlines():
        line = re.sub(r"\w+[sS]egment_?[sS]izes = array<[^>]*>|sym_name = \S+", "", line)
        line = re.sub(r"#\w+(?:\.\w+<|<\w+ ?)|array<\w+|(?<=\d) : (?:[su]?i\d+|index)\b", " ", line)
        name = re.match(r' *(?:%\S+ = )?"([\w.]+)"\(', line)
        yield name and name[1], set(
            re.findall(r"%[\w#]+|\w+ = +[-\w.]+|[-\w.]+", line[name.end() if name else 0:]))


def loss(old_part, new_part):
    rows = [list(meanings(generic(llvm, part).stdout))
            for llvm, part in ((old, old_part), (new, new_part))]
    # An edit may take a constant out.
    if len(rows[0]) != len(rows[1]):
        rows = [[(name, {word for word in words if word[0] != "%"})
                 for name, words in row if "constant" not in (name or "")] for row in rows]
    if len(rows[0]) != len(rows[1]):
        return "the number of ops"
    for (name, words), (_, now) in zip(*rows):
        values = [{part for word in each for part in word.split()} - {"="} for each in (words, now)]
        swapped = {word for word in words - now if " = " in word
                   and any(other.startswith(word.split()[0] + " = ") for other in now - words)}
        renamed = {word.split()[0] for word in words if " = " in word}
        lost = swapped | values[0] - values[1] - renamed - {"false", "none"}
        if lost:
            return f"{name} loses {sorted(lost)}"
    return None


def other_meaning(before, after):
    """What an op of the bumped file has lost, if any has. A default may go, as it does when OLD
    prints the op."""
    for old_part, new_part in zip(SPLIT.split(before), SPLIT.split(after)):
        if old_part == new_part or not parses(new, new_part) or not loss(old_part, new_part):
            continue
        printed = answer(old, "mlir-opt", "--allow-unregistered-dialect",
                         text=old_part.replace("expected-", "noted-")).stdout
        if lost := loss(printed, new_part):
            return lost
    return None


def judge(path):
    before, after = texts[path], pathlib.Path(path).read_text()
    is_listed = path in listed
    if parses(new, before):
        # A file whose FileCheck lines fail on NEW does need something.
        needs_nothing = is_listed and (passes(new, before) is not False or not passes(old, before))
        outcome = "sound" if not is_listed else "needlessly listed" if needs_nothing else "listed"
        group = "parses"
    else:
        group = "stops parsing"
        outcome = "mended" if parses(new, after) else "listed" if is_listed else "missed"
    fault = None
    if after != before:
        if parses(new, before) and not parses(new, after):
            fault = "no longer parses"
        elif group == "parses" and passes(new, before) and not passes(new, after):
            fault = "no longer passes"
        else:
            fault = other_meaning(before, after)
    return group, outcome, fault


root = options.checkout / "mlir/test/Dialect"
paths = sorted(root.glob("**/*.mlir"))
random.Random(1).shuffle(paths)
texts = {str(path.relative_to(root)): path.read_text() for path in paths[:options.files]}
texts = common.write_sound(texts, lambda text: parses(old, text))
bump = "bump", "--from", old.prefix, "--to", new.prefix, "--dialects", "all", *texts
listed = {file for file, _ in common.sites(report_of(*bump, "--write"), False)}
results = dict(zip(texts, in_parallel(judge, texts)))
tally = collections.Counter(result[:2] for result in results.values())
for path, (group, outcome, fault) in sorted(results.items()):
    if outcome in ("missed", "needlessly listed") or fault:
        print(f"{path}: {group}, {outcome}" + (f"; WRONG: {fault}" if fault else ""))
print(*(f"{group}: {outcome}: {tally[group, outcome]}" for group, outcome in sorted(tally)),
      sep="\n")

broken, sound = (sum(tally[key] for key in tally if key[0] == group)
                 for group in ("stops parsing", "parses"))
assert not any(fault for _, _, fault in results.values()), "an edit is wrong"
assert not report_of(*bump)["files"], "a second run edits again"
assert broken and tally["stops parsing", "mended"] >= options.mends * broken, "too few are mended"
assert tally["stops parsing", "missed"] == 0, "a file breaks with nothing listed"
assert tally["parses", "needlessly listed"] < 0.02 * sound, "too many are listed"
