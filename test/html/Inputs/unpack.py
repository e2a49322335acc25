"""Prints the source lines that an HTML report on stdin holds, with their marks.

With --raw it prints all of the report's data instead.
"""

import base64
import json
import re
import sys
import zlib


def marked(text, spans):
    """Spans count in UTF-16, as the page's script does."""
    units = text.encode("utf-16-le")
    for span in sorted(spans, key=lambda span: -span["start"]):
        start, end = 2 * span["start"], 2 * span["end"]
        inner = f"[{units[start:end].decode('utf-16-le')}]"
        units = units[:start] + inner.encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")


def print_first_variant(finding):
    marks = finding["contrasts"][0]["marks"][0]
    for at, line in enumerate(finding["variants"][0]["lines"]):
        text = marked(line["text"], [span for span in marks if span["line"] == at])
        print(f"{line['file']}:{line['number']}{'-' if line['dropped'] else ':'} {text}")


def blocks_in(page):
    for kind, packed in re.findall(r'octet-stream" class="(\w+)">([^<]*)<', page):
        yield kind, zlib.decompress(base64.b64decode(packed)).decode()


def findings_in(page):
    for kind, data in blocks_in(page):
        if kind == "details":
            yield from json.loads(data)


if __name__ == "__main__":
    if "--raw" in sys.argv:
        print(*(data for _, data in blocks_in(sys.stdin.read())), sep="\n")
    else:
        for each in findings_in(sys.stdin.read()):
            print_first_variant(each)
