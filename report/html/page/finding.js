// One finding: first its cause and repair, then the comparison behind them.

/**
 * @param {Catalog} catalog
 * @param {Finding} finding
 */
function findingNavigation(catalog, finding) {
  const list = catalog.sorted(catalog.narrowed(catalog.searched()), finding.status);
  const position = list.indexOf(finding);
  /** @type {(text: string, other: Finding | undefined) => Content} */
  const step = (text, other) =>
    other && element("a", { href: linkToFinding(other.id), "data-focus": text }, text);
  return element(
    "nav.steps",
    { "aria-label": "Findings" },
    element(
      "a",
      { href: linkToFinding("", { status: finding.status === "new" ? "" : finding.status }) },
      icon("←"),
      "All findings",
    ),
    position >= 0 && [
      step("Previous", list[position - 1]),
      tag("span.muted", `${position + 1} of ${list.length}`),
      step("Next", list[position + 1]),
    ],
  );
}

/** @param {?Line} line */
function loneLine(line) {
  const trimmed = line && { ...line, text: line.text.trimStart() };
  return trimmed && highlighted(trimmed.text, classify([trimmed])[0]);
}

/**
 * @param {Summary} report
 * @param {Cause} cause
 */
function causeBlock(report, { text, at, line, words }) {
  return tag(
    "div",
    tag("p", sentence(text)),
    words.length > 0 &&
      longList("ul", words, 4, ({ unit, word }) =>
        tag(
          "div.behind",
          tag("code", word),
          tag("span.muted", `in the command of ${report.units[unit]}`),
        ),
      ),
    at && tag("div.behind", loneLine(line), tag("span.muted", placeLink(at))),
  );
}

/**
 * A finding of the links may have no cause but what its notes say.
 * @param {Summary} report
 * @param {Finding} finding
 * @param {Details} details
 */
function verdict(report, finding, { causes, notes, help }) {
  const further = notes.slice(causes.length > 0 ? 0 : 1);
  const reasons =
    causes.length > 0
      ? causes.map((cause) => causeBlock(report, cause))
      : notes.slice(0, 1).map((note) => tag("p", sentence(note)));
  const repairs = help.map((advice) => tag("p", sentence(advice)));
  return tag(
    "div.verdict",
    reasons.length > 0 && section("Cause", reasons),
    (help.length > 0 || finding.severity === "note") &&
      section(
        "Repair",
        help.length > 0 ? repairs : tag("p", "None is needed: a note does not fail the check."),
      ),
    further.length > 0 && section("Notes", longList("ul.notes", further, 6, sentence)),
  );
}

/**
 * @param {Finding} finding
 * @param {?Details} details
 */
function statusRemark({ status }, details) {
  if (details === null)
    return status === "fixed"
      ? "Fixed: the baseline has this finding, and this scan does not."
      : "Unverified: the baseline has this finding. It may still be in a unit that this scan did not see.";
  if (status === "suppressed")
    return ["Suppressed at ", placeLink(details.suppressedAt), `: ${details.reason}`];
  if (status === "known") return "Known: the baseline has this finding too.";
  return (
    details.reason !== "" && [
      "The baseline has a part of this finding, but ",
      withCode(details.reason),
      ".",
    ]
  );
}

/**
 * @param {Finding} finding
 * @param {Details} details
 */
function nextSteps({ status }, { recheck, suppression }) {
  return [
    recheck !== "" && section("Check the repair", copyable("command", recheck)),
    status !== "suppressed" &&
      section(
        "Or accept it",
        tag("p", sentence("add this to '.odrscan.yaml', and fill in the reason")),
        copyable("suppression", suppression),
      ),
  ];
}

/**
 * @param {Catalog} catalog
 * @param {Finding} finding
 * @param {?Details} details
 */
function findingPage(catalog, finding, details) {
  const { report } = catalog;
  const { id, severity, message, at, rule, affected } = finding;
  const programs = report.programLists[finding.programs];
  const remark = statusRemark(finding, details);
  /** @type {(title: string, names: string[]) => Content} */
  const nameSection = (title, names) =>
    section(
      `${title} (${grouped(names.length)})`,
      longList("ul.names", names, 10, (name) => name),
    );
  return tag(
    "article",
    findingNavigation(catalog, finding),
    report.scan.failed.length > 0 && tag("div.scan.incomplete", scanVerdict(report.scan)),
    element("h1", { tabindex: -1 }, headline(message)),
    tag(
      "p.facts",
      severityBadge(severity),
      placeLink(at),
      tag("span", rule),
      tag("span", "id ", tag("code", id)),
    ),
    details?.line && tag("div.behind", loneLine(details.line)),
    remark && tag("p.status", remark),
    details && verdict(report, finding, details),
    details && tag("div", comparison(report, finding, details)),
    affected.length > 0 && nameSection("Also affected", affected),
    programs.length > 1 && nameSection("Programs", programs),
    details && nextSteps(finding, details),
    section(
      `About ${rule}`,
      tag(
        "p",
        report.rules[rule]
          .replace(/\[(.+?)\]\(.+?\)/g, "$1")
          .split("`")
          .map((piece, odd) => (odd % 2 ? tag("code", piece) : piece)),
      ),
      tag("p.muted", tag("code", `odrscan explain ${rule}`), " prints an example and its repair."),
    ),
  );
}

/** @param {string} id */
function unknownFindingPage(id) {
  return tag(
    "article",
    element("h1", { tabindex: -1 }, "This report has no finding ", tag("code", id)),
    tag(
      "p",
      "The link may be from another scan. ",
      element("a", { href: linkToFinding("") }, "See all findings"),
      ".",
    ),
  );
}
