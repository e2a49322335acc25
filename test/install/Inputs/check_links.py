"""Lists each link in the manual that leads nowhere, and each page that no link reaches."""

import re
import sys
from pathlib import Path

top = Path(sys.argv[1])
faults = []
reached = [top / "README.md"]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


for page in reached:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            faults.append(f"{page.relative_to(top)}: '{link}' leads nowhere")
            continue
        pages = sorted(target.glob("*.md")) if target.is_dir() else [target]
        reached += [each for each in pages if each.suffix == ".md" and each not in reached]

faults += [f"no link leads to {page.relative_to(top)}"
           for page in sorted((top / "docs").rglob("*.md")) if page not in reached]
sys.exit("\n".join(faults) or None)
