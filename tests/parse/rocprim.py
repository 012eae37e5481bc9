"""On a kernel made of Debian's rocPRIM, `check --parse` gives an error where Clang cannot build."""
import pathlib

from toolbox import Llvm, in_parallel

KERNEL = pathlib.Path(__file__).parent / "Inputs/scan.hip"
llvm = Llvm()


def outcome(chip):
    # These releases of rocPRIM and HIP need names that Clang no longer has.
    defines = [f"-D__AMDGCN_WAVEFRONT_SIZE={llvm.chips[chip]['default_wave']}",
               "-D__llvm_amdgcn_rcp_f16=", "-D__llvm_amdgcn_rcp_2f16="]
    builds = llvm.accepts("clang", "--cuda-device-only", f"--offload-arch={chip}", "-nogpulib",
                          "-O1", "-S", "-o", "/dev/null", *defines, KERNEL)
    report = llvm.check("--parse", "--target", chip, *defines, KERNEL)
    assert report["coverage"]["judged"], report
    errors = [each for each in report["findings"] if each["severity"] != "note"]
    assert builds == (not errors), (chip, errors)
    assert all("rocprim" in each["file"] and "reached from scan_and_sum" in each["message"]
               for each in errors), errors
    return builds


assert set(in_parallel(outcome, ["gfx90a", "gfx1030", "gfx1100"])) == {False, True}
