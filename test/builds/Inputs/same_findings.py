"""Runs odrscan check with the given options on a build of player/, and checks the report.

Every build system must give this one finding. The copies in probe.cpp and codec.cpp stay out of
it only if the links and the version script were read.
"""

import json
import subprocess
import sys
from pathlib import Path

run = subprocess.run(["odrscan", "check", "--format", "json", *sys.argv[1:]], capture_output=True)
assert run.returncode == 1, run
report = json.loads(run.stdout)
assert report["units"]["failed"] == report["units"]["skipped"] == 0, report["units"]
assert report["not_compared"] == [], report["not_compared"]
findings = [
    (
        finding["rule"],
        finding["severity"],
        finding["entity"],
        [Path(program).name for program in finding["programs"]],
        [cause["name"] for cause in finding["causes"]],
        sorted((side["file"], side["units"], side["kept"]) for side in finding["variants"]),
    )
    for finding in report["findings"]
]
assert findings == [(
    "definition-mismatch", "error", "capacity()", ["player"], ["SLOTS"],
    [("ring.h", ["main.cpp"], True), ("ring.h", ["net.cpp"], False)],
)], findings
