"""Runs the example of each given page, and then its repair."""

import re
import subprocess
import sys
from pathlib import Path

from build import describe


def write_files(folder, block, units):
    """Writes each file that a comment in the block names, and notes the sources."""
    _, *parts = re.split(r"^// (\w+\.\w+)(?:, compiled with (.*))?\n", block, flags=re.M)
    for name, flags, text in zip(parts[::3], parts[1::3], parts[2::3]):
        (folder / name).write_text(text)
        if name.endswith(".cpp"):
            units[name] = f"{name} {flags or ''}"
    describe(folder, units.values())


def check(folder):
    command = ["odrscan", "check", "--root", "."]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True).stdout


def run_page(page):
    faulty, shown, repaired = re.findall(r"^```\w+\n(.*?)^```", page.read_text(), re.M | re.S)
    folder = Path(page.stem)
    folder.mkdir()
    units = {}
    write_files(folder, faulty, units)
    report, summary = check(folder).rsplit("\n\n", 1)
    if report + "\n" != shown or not re.match("1 (error|warning) in", summary):
        sys.exit(f"{page.name} should show:\n{report}\n\n{summary}")
    write_files(folder, repaired, units)
    if not check(folder).startswith("no findings"):
        sys.exit(f"the repair in {page.name} does not work")


for argument in sys.argv[1:]:
    run_page(Path(argument))
