// Whether the scan was complete, and all that it did not look at.

/**
 * @param {string} title
 * @param {Remark[]} remarks
 * @param {boolean} open
 */
function remarkList(title, remarks, open = false) {
  if (remarks.length === 0) return null;
  const list = longList("ul.remarks", remarks, 5, ({ name, text }) => [
    tag("span.place", name),
    ": ",
    text,
  ]);
  return element("details", { open: open ? "" : null }, tag("summary", title), list);
}

/** @param {Scan} scan */
function scanVerdict(scan) {
  const total = scan.checked + scan.failed.length + scan.skipped.length;
  const share = `${grouped(scan.checked)} of ${counted(total, "unit")} checked.`;
  return scan.failed.length === 0
    ? tag("p", icon("✓"), tag("strong", "The scan is complete: "), share)
    : tag(
        "p",
        icon("▲"),
        tag("strong", "The scan is incomplete: "),
        share,
        " Findings may be missing.",
      );
}

/** @param {Scan} scan */
function scanBanner(scan) {
  const { failed, skipped, gaps, unused, generate } = scan;
  return element(
    `section.scan.${failed.length === 0 ? "complete" : "incomplete"}`,
    { "aria-label": "Scan" },
    scanVerdict(scan),
    remarkList(`${counted(failed.length, "unit")} could not be parsed`, failed, true),
    generate.length > 0 && [
      tag("p", "To generate the missing headers, run:"),
      copyable("commands", generate.join("\n")),
    ],
    remarkList(`${counted(skipped.length, "unit")} skipped`, skipped),
    remarkList(`${counted(gaps.length, "input")} not compared`, gaps),
    remarkList(`${counted(unused.length, "setting")} without effect`, unused),
    scan.inferred &&
      tag(
        "p",
        sentence("the build has no link commands, so programs were inferred from each 'main'"),
      ),
    scan.filteredOut > 0 &&
      tag(
        "p",
        `The command's filters left ${counted(scan.filteredOut, "finding")} out of this report.`,
      ),
  );
}
