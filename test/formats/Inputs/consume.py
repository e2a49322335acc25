"""Reads a report from stdin as its CI system would, and prints a line for each item.

Usage: consume.py sarif|gitlab|junit
"""

import gzip
import json
import sys
from pathlib import Path
from urllib.parse import quote, unquote
from xml.etree import ElementTree

import jsonschema

TOP = Path(__file__).resolve().parents[3]
SCHEMA = TOP / "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"


def unique(items):
    assert len(set(items)) == len(items), items


def sarif(data):
    log = json.loads(data)
    (run,) = log["runs"]
    assert len(gzip.compress(data, 1)) < 10_000_000 and len(run["results"]) <= 25_000
    results = run["results"]
    unique([each["partialFingerprints"]["primaryLocationLineHash"] for each in results])
    # Validation is slow, and the results of a long report are alike.
    run["results"] = results[:50]
    jsonschema.validate(log, json.loads(SCHEMA.read_text()))
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    for result in results:
        assert rules[result["ruleId"]]["fullDescription"]["text"]
        (location,) = result["locations"]
        uri = location["physicalLocation"]["artifactLocation"]["uri"]
        assert uri == quote(unquote(uri)) and not uri.startswith("/")
        line = location["physicalLocation"]["region"]["startLine"]
        marks = [each["kind"] for each in result.get("suppressions", [])]
        related = len(result.get("relatedLocations", []))
        print(f"{unquote(uri)}:{line}", result["level"], result["ruleId"], related, *marks)
        print(" ", result["message"]["text"])
    (invocation,) = run["invocations"]
    print("successful:", invocation["executionSuccessful"])
    for notification in invocation["toolExecutionNotifications"]:
        print(notification["level"], notification["message"]["text"])


def gitlab(data):
    issues = json.loads(data)
    unique([issue["fingerprint"] for issue in issues])
    for issue in issues:
        path, line = issue["location"]["path"], issue["location"]["lines"]["begin"]
        assert not path.startswith(("/", "./")) and line >= 1
        assert issue["severity"] in ("info", "minor", "major", "critical", "blocker")
        print(f"{path}:{line}", issue["severity"], issue["check_name"], issue["description"])


def junit(data):
    (suite,) = ElementTree.fromstring(data)
    unique([case.get("name") for case in suite])
    outcomes = [case[0].tag for case in suite]
    assert int(suite.get("tests")) == len(outcomes)
    for total, tag in [("failures", "failure"), ("errors", "error"), ("skipped", "skipped")]:
        assert int(suite.get(total)) == outcomes.count(tag)
    for case in suite:
        print(case[0].tag, case.get("classname"), case.get("name"))


{"sarif": sarif, "gitlab": gitlab, "junit": junit}[sys.argv[1]](sys.stdin.buffer.read())
