"""A compile command, and what Clang makes of it."""

from __future__ import annotations

import json
import shlex
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

TOOLS = Path("/usr/lib/llvm-22/bin")
LAUNCHERS = {"ccache", "sccache", "distcc"}
WRITES_A_FILE = {"-c", "-MD", "-MMD", "-MP"}
NAMES_A_FILE = {"-o", "-MF", "-MT", "-MQ"}


@dataclass(frozen=True)
class Unit:
    directory: str
    file: str
    arguments: tuple[str, ...]

    @property
    def source(self) -> Path:
        return Path(self.directory, self.file).resolve()

    @property
    def output(self) -> Path:
        return Path(self.directory, self.arguments[self.arguments.index("-o") + 1]).resolve()

    @property
    def is_c(self) -> bool:
        return self.source.suffix == ".c" and "++" not in self.arguments[0]

    def with_flags(self, *flags: str) -> Unit:
        return replace(self, arguments=(*self.arguments, *flags))

    def with_source(self, copy: Path) -> Unit:
        """The same command on a copy of the source, which still finds its neighbours."""
        compiler, *words = (
            str(copy) if Path(self.directory, word).resolve() == self.source else word
            for word in self.arguments
        )
        arguments = (compiler, "-iquote", str(self.source.parent), *words)
        return Unit(self.directory, str(copy), arguments)

    def clang(self, *flags: str) -> str | None:
        """What Clang prints, or None if it fails. It reads the text that the command would."""
        words = self.arguments[1:]
        kept = [
            word
            for before, word in zip(("", *words), words)
            if word not in WRITES_A_FILE | NAMES_A_FILE and before not in NAMES_A_FILE
            and "-prefix-map=" not in word
        ]
        if [word for word in ("-O0", *kept) if word.startswith("-O")][-1] != "-O0":
            kept += ["-D__OPTIMIZE__", "-U__NO_INLINE__"]
        driver = TOOLS / ("clang" if self.is_c else "clang++")
        done = subprocess.run(
            [driver, *kept, "-O0", "-fno-lto", "-Wno-everything", *flags],
            cwd=self.directory, capture_output=True, text=True, errors="replace",
        )
        return None if done.returncode else done.stdout


def read_units(path: Path) -> list[Unit]:
    units = []
    for entry in json.loads(path.read_text(encoding="utf-8-sig")):
        words = entry.get("arguments") or shlex.split(entry["command"])
        words = words[Path(words[0]).name in LAUNCHERS:]
        if "-o" in words:
            units.append(Unit(str(path.parent / entry["directory"]), entry["file"], tuple(words)))
    return units
