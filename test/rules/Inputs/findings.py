"""Checks the build in the current folder, and prints a line for each finding.

    error definition-mismatch f() | affected: g() | macro FAST

The lines are sorted, and stand between "begin" and "end".
"""

import json
import subprocess


def findings(folder):
    command = ["odrscan", "check", "--root", ".", "--format", "json", "--fail-on", "never"]
    output = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(output)["findings"]


def summary(finding):
    parts = ["{severity} {rule} {entity}".format(**finding)]
    if finding["affected"]:
        parts.append("affected: " + "; ".join(finding["affected"]))
    return " | ".join(parts + ["{kind} {name}".format(**cause) for cause in finding["causes"]])


if __name__ == "__main__":
    print("begin", *sorted(map(summary, findings("."))), "end", sep="\n")
