// Which findings the URL selects, and in which order.

/** @typedef {{key: string, valuesOf: (finding: Finding) => string[]}} Facet */

const severities = ["error", "warning", "note"];

/** @param {Finding} finding */
function folderOf(finding) {
  const file = finding.at?.file ?? "";
  return file.slice(0, file.lastIndexOf("/") + 1) || "./";
}

/**
 * @param {string} a
 * @param {string} b
 */
function compareText(a, b) {
  return Number(a > b) - Number(a < b);
}

class Catalog {
  /** @param {Summary} report */
  constructor(report) {
    this.report = report;
    /** @type {Facet[]} */
    this.facets = [
      { key: "severity", valuesOf: (finding) => [finding.severity] },
      { key: "cause", valuesOf: (finding) => finding.causes },
      { key: "rule", valuesOf: (finding) => [finding.rule] },
      { key: "program", valuesOf: (finding) => report.programLists[finding.programs] },
      { key: "folder", valuesOf: (finding) => [folderOf(finding)] },
    ];
    /** @type {Map<string, Finding[]>} All findings, in each order that was asked for. */
    this.rankings = new Map();
    /** @param {string[]} words */
    const searchable = (words) => words.join("\n").toLowerCase();
    this.programTexts = report.programLists.map(searchable);
    this.texts = report.findings.map(
      ({ id, severity, rule, symbol, message, at, causes, affected }) =>
        searchable(
          [id, severity, rule, symbol, message, at ? placeText(at) : "", ...causes].concat(
            affected,
          ),
        ),
    );
  }

  /** Each order with its name. Ties stay as in the report: the most severe first. */
  get orders() {
    /** @type {(key: (finding: Finding) => string) => (a: Finding, b: Finding) => number} */
    const by = (key) => (a, b) => compareText(key(a), key(b));
    /** @type {(finding: Finding) => number} */
    const programs = (finding) => this.report.programLists[finding.programs].length;
    /** @type {Map<string, [string, (a: Finding, b: Finding) => number]>} */
    const orders = new Map();
    return orders
      .set("", [
        "severity",
        (a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity),
      ])
      .set("name", ["name", by((finding) => finding.entity.toLowerCase())])
      .set("file", [
        "file",
        (a, b) => by((f) => f.at?.file ?? "")(a, b) || (a.at?.line ?? 0) - (b.at?.line ?? 0),
      ])
      .set("rule", ["rule", by((finding) => finding.rule)])
      .set("affected", ["most affected", (a, b) => b.affected.length - a.affected.length])
      .set("programs", ["most programs", (a, b) => programs(b) - programs(a)]);
  }

  /** The findings of any status that have each word of the search. */
  searched() {
    const words = stateOf("q").toLowerCase().split(/\s+/).filter(Boolean);
    const inPrograms = words.map((word) => this.programTexts.map((text) => text.includes(word)));
    return this.report.findings.filter((finding, at) =>
      words.every(
        (word, which) => inPrograms[which][finding.programs] || this.texts[at].includes(word),
      ),
    );
  }

  /**
   * @param {Finding[]} findings
   * @param {Facet} [ignored]
   */
  narrowed(findings, ignored) {
    for (const facet of this.facets) {
      const chosen = stateOf(facet.key);
      if (chosen !== "" && facet !== ignored)
        findings = findings.filter((finding) => facet.valuesOf(finding).includes(chosen));
    }
    return findings;
  }

  /**
   * @param {Finding[]} findings
   * @param {string} status
   */
  sorted(findings, status) {
    const key = this.orders.has(stateOf("sort")) ? stateOf("sort") : "";
    const ranking =
      this.rankings.get(key) ?? this.report.findings.toSorted(this.orders.get(key)?.[1]);
    this.rankings.set(key, ranking);
    const wanted = new Set(findings);
    return ranking.filter((finding) => finding.status === status && wanted.has(finding));
  }

  /**
   * How many of `findings` have each value, the commonest first.
   * @param {Facet} facet
   * @param {Finding[]} findings
   */
  tally(facet, findings) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    /** @type {Map<string[], number>} Findings share their long lists of programs. */
    const lists = new Map();
    for (const values of this.narrowed(findings, facet).map(facet.valuesOf)) {
      if (values.length === 1) counts.set(values[0], (counts.get(values[0]) ?? 0) + 1);
      else lists.set(values, (lists.get(values) ?? 0) + 1);
    }
    for (const [values, count] of lists)
      for (const value of values) counts.set(value, (counts.get(value) ?? 0) + count);
    return [...counts].sort(
      ([a, inA], [b, inB]) =>
        (facet.key === "severity" ? severities.indexOf(a) - severities.indexOf(b) : inB - inA) ||
        compareText(a, b),
    );
  }
}
