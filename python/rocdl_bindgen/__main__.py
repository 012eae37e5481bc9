"""`python -m rocdl_bindgen` becomes the program, with the same arguments."""

import os
import signal
import sys

from . import program

CANNOT_RUN = 2  # 1 would mean that a check has found something.


def main() -> None:
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    try:
        path = str(program())
        os.execv(path, [path, *sys.argv[1:]])
    except OSError as error:
        print(f"rocdl-bindgen: error: {error}", file=sys.stderr)
        sys.exit(CANNOT_RUN)


if __name__ == "__main__":
    main()
