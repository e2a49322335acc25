"""Copies an executable, and gives the copy another build ID."""

import re
import subprocess
import sys
from pathlib import Path

notes = subprocess.check_output(["llvm-readelf", "--notes", sys.argv[1]], text=True)
old = bytes.fromhex(re.search(r"Build ID: (\w+)", notes)[1])
Path(sys.argv[2]).write_bytes(Path(sys.argv[1]).read_bytes().replace(old, old[::-1], 1))
