"""Usage: sources.py RELEASES REPORTS

Small sources on 22, 23 and trunk. We report an error just where the release's own tools fail."""
import csv
import itertools
import pathlib
import re
import sys

from toolbox import Llvm, in_parallel

LLVMS = {"22": Llvm(), "23": Llvm(f"{sys.argv[1]}/23"), "24": Llvm(f"{sys.argv[1]}/trunk")}
REPORTS = pathlib.Path(sys.argv[2])
# The reports that are about upgrades, triples, bundles, features and chips.
OURS = re.compile(r".*upgraded|family-triple|image-builtin|bundle|cube|builtin-on|wave-macro")


def has_error(llvm, *arguments):
    return any(each["severity"] == "error" for each in llvm.findings(*arguments))


def compiles(llvm, path, chip):
    if path.suffix == ".ll":
        run_line = re.search(r"RUN: llc (.*) <", path.read_text())
        flags = run_line[1].split() if run_line else [f"-mtriple={llvm.triple(chip)}",
                                                      f"-mcpu={chip}"]
        done = llvm.run("llc", "-disable-symbolication", *flags, text=path.read_text())
    else:
        flags = (["-nogpuinc", "--cuda-device-only", f"--offload-arch={chip}"]
                 if path.suffix == ".hip" else ["--target=amdgcn-amd-amdhsa", f"-mcpu={chip}"])
        done = llvm.run("clang", "-nogpulib", "-S", "-o", "-", *flags, path)
    # An intrinsic that is left as an external call has not been compiled.
    return done.returncode == 0 and not re.search(r"llvm\.amdgcn\.[\w.]+@", done.stdout)


def reports():
    for case in csv.DictReader((REPORTS / "expected.tsv").open(), delimiter="\t"):
        if OURS.match(case["file"]):
            llvm, path, chip = LLVMS[case["llvm"]], REPORTS / case["file"], case["target"]
            fails = has_error(llvm, path, *([] if chip == "-" else ["--target", chip]))
            assert fails == (case["verdict"] == "error") != compiles(llvm, path, chip), case


def agree(llvm, name, text, chip=None):
    path = pathlib.Path(name)
    path.write_text(text)
    fails = has_error(llvm, path, *(["--target", chip] if chip else []))
    assert fails != compiles(llvm, path, chip), (llvm.prefix, fails, text)


def triples(llvm):
    body = ("define i32 @f(i32 %a) {\n  %r = call i32 @llvm.amdgcn.prng.b32(i32 %a)\n"
            "  ret i32 %r\n}\n")
    arches = ["amdgcn", "amdgpu9.4", "amdgpu9.42", "amdgpu9.50", "amdgpu9", "amdgpu8", "amdgpu12.5"]
    chips = ["", "gfx942", "gfx950", "gfx1250"]
    for arch, chip in itertools.product(arches, chips):
        if arch != "amdgcn" or chip:
            cpu = f" -mcpu={chip}" if chip else " -O1"
            agree(llvm, "t.ll", f"; RUN: llc -mtriple={arch}-amd-amdhsa{cpu} < %s\n{body}")
            agree(llvm, "t.ll",
                  f'; RUN: llc{cpu} < %s\ntarget triple = "{arch}-amd-amdhsa"\n{body}')
    agree(llvm, "t.ll", "; RUN: llc -mtriple=amdgpu9.50-amd-amdhsa < %s\n"
          f'target triple = "amdgpu9.42-amd-amdhsa"\n{body}')


def bundles(llvm):
    operands = ["ptr %p", "i64 %n", "i64 8", "i128 8"]
    lists = [each for count in range(3) for each in itertools.product(operands, repeat=count)]
    lists += [("ptr %p", "i64 8", each) for each in operands] + [("ptr %p",) * 6]
    tags = "align cold dereferenceable dereferenceable_or_null ignore nonnull noundef nofree"
    calls = [f'call void @llvm.assume(i1 true) ["{tag}"({", ".join(each)})]'
             for tag in (tags + " separate_storage").split() for each in lists]
    pathlib.Path("b.ll").write_text("\n".join(calls))
    errors = {each["line"] for each in llvm.findings("b.ll") if each["severity"] == "error"}
    verifies = in_parallel(lambda call: llvm.accepts(
        "opt", "-passes=verify", "-disable-output",
        text=f"define void @f(ptr %p, i64 %n) {{\n{call}\nret void\n}}"), calls)
    for line, (call, is_fine) in enumerate(zip(calls, verifies), 1):
        # A tag that is not ours only ever gets a warning from an LLVM that tolerates it.
        assert (line in errors) != is_fine or "nofree" in call and line not in errors, call


def labels(llvm):
    for name in "icmp.i64.i32", "alignbit", "lerp":
        agree(llvm, "label.cl", f'int old(int, int, int) __asm("llvm.amdgcn.{name}");\n'
              "int f(int a) { return old(a, a, 32); }\n".replace(
                  "int old", "long old" if "icmp" in name else "int old"), "gfx942")


def predicates(llvm):
    path = pathlib.Path("predicates.cl")
    path.write_text('int f(void) { if (__builtin_amdgcn_processor_is("gfx900")) return 1;\n'
                    "  if (__builtin_amdgcn_is_invocable(__builtin_amdgcn_s_sleep)) return 2;\n"
                    "  return 0; }\n")
    for chip in "gfx601", "gfx942", "gfx1250":
        report = llvm.check("--target", chip, path)
        assert not report["findings"] and not report["coverage"]["unjudged"], report
        assert compiles(llvm, path, chip), chip


def macros(llvm):
    names = ["__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__", "FP_FAST_FMAF", "__HAS_FP64__",
             "__GFX9__", "__GFX11__", "__GFX12__", "__GFX13__", "__gfx1250__", "__gfx1154__",
             "__gfx1250_strict__", "__gfx12_5_generic__", "__amdgcn_processor__"]
    pathlib.Path("m.hip").write_text("".join(
        f"#ifdef {name}\nint a{index} = __builtin_amdgcn_line_{3 * index + 2}();\n#endif\n"
        for index, name in enumerate(names)))

    def compare(chip):
        kept = llvm.output("clang", "-E", "-nogpuinc", "-nogpulib", "--cuda-device-only",
                           f"--offload-arch={chip}", "m.hip")
        found = {each["line"]: each["severity"]
                 for each in llvm.findings("--target", chip, "m.hip")}
        live = set(map(int, re.findall(r"amdgcn_line_(\d+)", kept)))
        assert {line for line, kind in found.items() if kind == "error"} == live, (chip, found)

    in_parallel(compare, [chip for chip in llvm.chips
                          if chip in ("gfx601", "gfx942", "gfx1154") or "gfx12" in chip
                          or "gfx13" in chip])


reports()
for release, each in LLVMS.items():
    bundles(each)
    labels(each)
    macros(each)
    if release != "22":
        triples(each)
        predicates(each)
