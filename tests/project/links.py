"""links.py PAGE...: each relative link in these pages names a file, and a heading in it."""

import re
import sys
from pathlib import Path


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def faults(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text(), flags=re.M | re.S)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", prose):
        target = page.parent / name if name else page
        if not target.exists() or anchor and anchor not in anchors(target):
            yield f"{page}: nothing is at {name}#{anchor}"


sys.exit("\n".join(fault for name in sys.argv[1:] for fault in faults(Path(name))) or None)
