"""Runs the example of each page in the given folder, and then its repair."""

import re
import subprocess
import sys
from pathlib import Path

from build import describe


def blocks_of(section):
    """The code blocks by language. Sources are under "cpp", link commands under "sh"."""
    found = re.findall(r"^```(\w+)\n(.*?)^```", section, re.M | re.S)
    return {"cpp" if language == "c" else language: text for language, text in found}


def write_files(folder, block, units):
    """Writes each file that a comment in the block names, and notes the sources."""
    _, *parts = re.split(r"^// (\w+\.\w+)(?:, compiled with (.*))?\n", block, flags=re.M)
    for name, flags, text in zip(parts[::3], parts[1::3], parts[2::3]):
        (folder / name).write_text(text)
        if not name.endswith(".h"):
            units[name] = f"{name} {flags or ''}"


def check(folder, blocks, units):
    write_files(folder, blocks["cpp"], units)
    describe(folder, units.values(), blocks.get("sh", "").splitlines())
    command = ["odrscan", "check", "--root", "."]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True).stdout


def run_page(page):
    opening, faulty, repaired = re.split(r"^## (?:Example|Repair)\n", page.read_text(), flags=re.M)
    if not re.search(r"Maps to .*(MISRA|CERT|CWE)", " ".join(opening.split())):
        sys.exit(f"{page.name} maps to no standard")
    folder = Path(page.stem)
    folder.mkdir()
    units = {}
    example = blocks_of(faulty)
    report, summary = check(folder, example, units).rsplit("\n\n", 1)
    if report + "\n" != example["text"] or not re.match("1 (error|warning) in", summary):
        sys.exit(f"{page.name} should show:\n{report}\n\n{summary}")
    if f"[{page.stem}]" not in report:
        sys.exit(f"the example in {page.name} breaks another rule")
    if not check(folder, example | blocks_of(repaired), units).startswith("no findings"):
        sys.exit(f"the repair in {page.name} does not work")


pages = sorted(Path(sys.argv[1]).glob("*.md"))
for each in pages:
    run_page(each)
print(len(pages), "pages")
