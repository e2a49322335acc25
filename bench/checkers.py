"""The other checks of the One Definition Rule that people run, as commands."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class CheckedBuild:
    """A check that happens while GCC builds the programs."""

    title: str
    compile_flags: tuple[str, ...]
    link_flags: tuple[str, ...]


LTO = CheckedBuild("g++ -O2 -flto -Wodr", ("-O2", "-flto", "-Wodr"), ("-O2", "-flto", "-Wodr"))
# gold compares the source lines of two definitions, so it needs their debug information.
GOLD = CheckedBuild(
    "gold --detect-odr-violations", ("-O0", "-g"), ("-fuse-ld=gold", "-Wl,--detect-odr-violations")
)


def cppcheck(commands_file: Path, scratch: Path, jobs: int) -> tuple[str, ...]:
    """With several jobs, cppcheck compares units only if it has a folder for their summaries."""
    return ("cppcheck", f"--project={commands_file}", f"--cppcheck-build-dir={scratch}",
            f"-j{jobs}", "--quiet")
