"""Takes the dump of LLVM 22 under the overlay of Inputs/6d94c57."""
import json
import sys

model = json.load(sys.stdin)
chips = {chip["name"]: chip for chip in model["chips"]}
assert chips["gfx1299"]["lds_bytes"] == 96 * 1024 and chips["gfx1299"]["aliases"] == ["forkland"]
assert not chips["gfx1299"]["wave64"] and chips["gfx1299"]["variants_known"]
assert chips["gfx1298"]["default_wave"] == 64 and not chips["gfx1298"]["variants_known"]
variant, = [each for intrinsic in model["intrinsics"] for each in intrinsic["variants"]
            if each["targets"] == ["gfx1299"]]
assert variant["instruction"] == "v_fork_16x16x16" and variant["bases"]["a"]
