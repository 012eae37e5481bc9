"""Prints each intrinsic of a dump on standard input as one line, with no location in it."""

import json
import sys

for intrinsic in json.load(sys.stdin)["intrinsics"]:
    del intrinsic["file"], intrinsic["line"]
    for operand in intrinsic["results"] + intrinsic["params"]:
        del operand["type_info"]
    print(json.dumps(intrinsic))
