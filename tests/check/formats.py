"""The four formats say the same, and keep text from the inputs as text."""
import collections
import json
import os
import pty
import re
import urllib.parse

from checkout import OPS, Checkout
from toolbox import output, start

FOLDER = "llvm, 100%: é\n::error::x"
ODD = "a{0}[b](c)%0A\x1b[2J"
tree = Checkout(FOLDER)
tree.add_ops(f'def Odd : LLVM_IntrOpBase<ROCDL_Dialect, "{ODD}", "amdgcn_wqm", [], [], [], 0>;')
findings = tree.findings()
assert any(f"rocdl.{ODD} passes 0" in finding["message"] for finding in findings)
exp = next(finding for finding in findings if finding["subject"] == "rocdl.exp")
assert exp["file"] == f"{FOLDER}/{OPS}" and exp["related"]["subject"] == "llvm.amdgcn.exp"
for place, words in (exp, "def ROCDLExp "), (exp["related"], "def int_amdgcn_exp "):
    assert open(place["file"]).read().split("\n")[place["line"] - 1].startswith(words)


def report(*options):
    return output("rocdl-bindgen", "check", "--llvm", f"./{FOLDER}", *options, statuses=(1,))


def essence(finding):
    return tuple(finding[field] for field in ("rule", "severity", "file", "line", "message"))


def sarif():
    log = json.loads(report("--format", "sarif"))
    (only_run,) = log["runs"]
    assert log["version"] == "2.1.0"
    rules = {rule["id"] for rule in only_run["tool"]["driver"]["rules"]}
    skipped = only_run["invocations"][0]["toolExecutionNotifications"]
    assert {note["associatedRule"]["id"] for note in skipped} == {"stale-header",
                                                                  "stale-conversions"}
    for result in only_run["results"]:
        place = result["locations"][0]["physicalLocation"]
        uri, text = place["artifactLocation"]["uri"], result["message"]["text"]
        assert result["ruleId"] in rules and re.fullmatch(r"[\w/.%-]+", uri, re.ASCII)
        assert not re.search(r"(?<!\\)\]\(|[{}]", re.sub("{{|}}", "", text)), text
        yield (result["ruleId"], result["level"], urllib.parse.unquote(uri),
               place["region"]["startLine"], re.sub(r"\\([][])", r"\1", text).format())


def github():
    for line in report("--format", "github").splitlines():
        level, properties, message = re.fullmatch(r"::(\w+) ([^:]*)::([ -~é]*)", line).groups()
        values = dict(item.split("=") for item in properties.split(","))
        yield (values["title"], level.replace("notice", "note"),
               urllib.parse.unquote(values["file"]), int(values["line"]),
               urllib.parse.unquote(message).split("\n")[0])


assert list(sarif()) == list(map(essence, findings))
SEVERITIES = ["error", "warning", "note"]
worst_first = sorted(findings, key=lambda each: SEVERITIES.index(each["severity"]))
assert worst_first != findings and list(github()) == list(map(essence, worst_first))

# Text: a group stands for exactly its members, and nothing from the inputs starts a line.
grouped, separate = report(), report("--no-group")
assert "\x1b" not in grouped and not re.search("^::", grouped, re.M)
assert re.findall(r"\[([a-z-]+)\]$", separate, re.M) == [finding["rule"] for finding in findings]
counted = collections.Counter()
for rule, more in re.findall(r"\[([a-z-]+)\]\n(?:  \./.*\n)?(?:  and (\d+) more)?", grouped):
    counted[rule] += 1 + int(more or 0)
assert counted == collections.Counter(finding["rule"] for finding in findings)
assert "  and 44 more of ROCDL_Mfma_IntrOp: rocdl.mfma." in grouped


def on_terminal(**variables):
    ours, theirs = pty.openpty()
    with start("rocdl-bindgen", "check", "--llvm", FOLDER, stdout=theirs,
               env={**os.environ, "TERM": "xterm", **variables}):
        os.close(theirs)
        text = b""
        while not re.search(rb"\d notes", text):
            text += os.read(ours, 1 << 16)
    return text


assert b"\x1b[1;31merror\x1b[0m: rocdl.exp" in on_terminal(NO_COLOR="")
assert b"\x1b" not in on_terminal(NO_COLOR="1")
