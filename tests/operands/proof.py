"""Usage: proof.py PREFIX CARRIERS [CHIP...]

On one chip of each family, `check` gives an error for just those values that llc refuses. Each kind
is tried on so many of the intrinsics that take it."""
import collections
import sys

from cases import FAMILIES, cases_on, disagreements_with_llc, verdicts_of_check
from toolbox import Llvm, in_parallel


def main(prefix, carriers, *chips):
    llvm = Llvm(prefix)
    tried, counts = set(), collections.Counter()

    def prove(chip):
        cases = cases_on(llvm, chip, int(carriers))
        verdicts = verdicts_of_check(llvm, chip, [case.call for case in cases])
        tried.update(case.param["value_kind"] for case in cases)
        counts.update(verdicts)
        return disagreements_with_llc(llvm, chip, cases, verdicts)

    faults = sum(in_parallel(prove, [each for each in chips or FAMILIES if each in llvm.chips]), [])
    taken = {param["value_kind"] for intrinsic in llvm.intrinsics.values()
             for param in intrinsic["params"] if param["immarg"] and param["value_kind"]}
    print(f"{len(tried)} kinds: {dict(sorted(counts.items()))}, {len(faults)} wrong")
    print("Not tried:", *sorted(taken - tried))
    sys.exit("\n".join(faults) or 0)


main(*sys.argv[1:])
