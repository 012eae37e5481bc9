"""What the tests of diff, lock and bump share."""
import hashlib
import os
import pathlib
import re
import shlex

from toolbox import in_parallel, output

LLVM = os.environ["LLVM_PREFIX"]


def sites(bump_report, fixed):
    return {
        (use["file"], use["line"]): use["reason"]
        for change in bump_report["changes"]
        for use in change["uses"]
        if use["fixed"] == fixed
    }


def write_sound(texts, is_sound):
    """Writes those of the texts, by path, that are sound, and returns them."""
    verdicts = in_parallel(is_sound, texts.values())
    sound = {path: text for (path, text), verdict in zip(texts.items(), verdicts) if verdict}
    for path, text in sound.items():
        pathlib.Path(path).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(path).write_text(text)
    return sound


def first_lock(prefix, *options):
    """Writes the LLVM's lock without what later versions added, and returns its path."""
    text = output("rocdl-bindgen", "lock", "--llvm", prefix, *options, "-o", "/dev/stdout")
    for added in (
        r"^(?:stated|helpers|passes):\n(?: .*\n)*",
        r"^ +(?:dialect|prefers-groups|separator|strict|infers-results|takes-result-types|"
        r"(?:only-)?custom-builders): .*\n",
        r"(?<=borrowed: true\n) +mnemonic: .*\n",
        r"^ +format: .*\n(?= +bits:)",
        r"^ {8}namespace: .*\n",
        r", (?:or-integer|property): true",
        r', cpp-type: (?:"[^"]*"|\w+)',
    ):
        text = re.sub(added, "", text, flags=re.M)
    pathlib.Path("first.lock").write_text(text.replace("version: 3", "version: 1", 1))
    return "first.lock"


def lowered_calls(prefix, text, chip):
    """The intrinsic calls that a release makes of the MLIR, with numbered values made alike."""
    lowered = output(
        f"{prefix}/bin/mlir-opt",
        f"--convert-amdgpu-to-rocdl=chipset={chip}",
        "--convert-to-llvm",
        "--reconcile-unrealized-casts",
        text=text,
    )
    module = output(f"{prefix}/bin/mlir-translate", "--mlir-to-llvmir", text=lowered)
    return [
        re.sub(r"%\d+", "%", call) for call in re.findall(r"= call .*?(@llvm.amdgcn.*\))", module)
    ]


def passes(llvm, text, run=lambda llvm, *words, text: llvm.run(*words, text=text, seconds=20)):
    """Whether its RUN lines pass; None unless all are pipes of MLIR's programs and FileCheck."""
    commands = re.findall(r"RUN: (.*)", re.sub(r"\\\n\s*// RUN:", "", text))
    plain = r"\s*mlir-\w+ [^|<>]*(\| *(mlir-opt|mlir-translate|FileCheck)[^|<>]*)*"
    pipes = [[shlex.split(step) for step in command.split("|")] for command in commands
             if re.fullmatch(plain, command) and "%" not in command.replace("%s", "")]
    if not commands or len(pipes) < len(commands):
        return None
    path = pathlib.Path(hashlib.sha1(text.encode()).hexdigest() + ".checks")
    path.write_text(text)
    for pipe in pipes:
        piped = text
        for tool, *words in pipe:
            if tool == "FileCheck":
                words = [str(path) if word == "%s" else word for word in words]
                words.append("--dump-input=never")
            else:
                words = [word for word in words if word != "%s"] + ["--mlir-disable-threading"]
            done = run(llvm, tool, *words, text=piped)
            if done.returncode:
                return False
            piped = done.stdout
    return True
