// The list of findings, with its search, filters and counts.

/** @type {Record<string, string>} */
const statusMeanings = {
  new: "",
  known: "The baseline has these too, so they do not fail the check.",
  fixed: "The baseline has these, and this scan does not.",
  suppressed: "These are accepted, each for a stated reason.",
  unverified: "The baseline has these. They may still be in a unit that this scan did not see.",
};

/** @param {string} cause Its kind and its name. */
function causeText(cause) {
  return cause
    .replace(/^name /, "shared name ")
    .replace(/^\S+/, (kind) => kind.replaceAll("-", " "));
}

class Overview {
  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.catalog = catalog;
    this.report = catalog.report;
    this.search = document.createElement("input");
    Object.assign(this.search, {
      type: "search",
      ariaLabel: "Search findings",
      placeholder: "Search names, files, causes, programs  ( / )",
      oninput: () => changeState({ q: this.search.value }),
    });
    this.tabs = element("nav.tabs", { "aria-label": "Status" });
    this.order = tag("label.order");
    this.count = element("span", { role: "status" });
    this.chosen = tag("span.chosen");
    this.list = tag("div");
    const open = matchMedia("(width >= 60rem)").matches ? "" : null;
    this.groups = catalog.facets.map((facet) => ({ facet, body: tag("div") }));
    const facets = this.groups.map(({ facet, body }) =>
      element("details", { open }, tag("summary", `By ${facet.key}`), body),
    );
    this.root = tag(
      "div",
      tag("h1.spoken", "odrscan report"),
      scanBanner(this.report.scan),
      this.tabs,
      element(
        "div.overview",
        { hidden: this.report.findings.length === 0 ? "" : null },
        tag("div.tools", this.search, this.order),
        element("section.facets", { "aria-label": "Filters" }, facets),
        tag("div.results", tag("p.count", this.count, this.chosen), this.list),
      ),
      this.report.findings.length === 0 && tag("p.empty", this.whyEmpty("new")),
    );
  }

  update() {
    const { catalog } = this;
    const status = Object.hasOwn(statusMeanings, stateOf("status")) ? stateOf("status") : "new";
    const searched = catalog.searched();
    const narrowed = catalog.narrowed(searched);
    const shown = catalog.sorted(narrowed, status);
    if (this.search.value !== stateOf("q")) this.search.value = stateOf("q");
    redraw(
      this.tabs,
      Object.keys(statusMeanings).map((each) => this.tab(each, status, narrowed)),
    );
    /** @type {[string, string][]} */
    const orders = [...catalog.orders].map(([key, [name]]) => [key, name]);
    const sort = catalog.orders.has(stateOf("sort")) ? stateOf("sort") : "";
    redraw(
      this.order,
      "Sort by ",
      menu("Sort by", orders, sort, (key) => changeState({ sort: key })),
    );
    const ofStatus = searched.filter((finding) => finding.status === status);
    for (const { facet, body } of this.groups) redraw(body, this.choices(facet, ofStatus));
    this.count.textContent = `${counted(shown.length, "finding")}. ${statusMeanings[status]}`;
    redraw(
      this.chosen,
      catalog.facets.map(({ key }) => this.removal(key)),
    );
    redraw(
      this.list,
      shown.length === 0
        ? tag("p.empty", this.whyEmpty(status))
        : longList("ol.findings", shown, 50, (finding) => this.entry(finding)),
    );
  }

  /** @param {string} status */
  whyEmpty(status) {
    const { findings, scan } = this.report;
    if (findings.some((finding) => finding.status === status))
      return "No finding matches the search and filters.";
    if (!scan.baseline && (status === "known" || status === "fixed"))
      return "This report was made without --baseline, so it cannot tell.";
    const which = findings.length === 0 ? "findings" : `${status} findings`;
    return `No ${which}${scan.failed.length > 0 ? " in the units that could be parsed" : ""}.`;
  }

  /**
   * @param {string} status
   * @param {string} current
   * @param {Finding[]} findings
   */
  tab(status, current, findings) {
    /** @param {Finding} finding */
    const has = (finding) => finding.status === status;
    if (status === "unverified" && !this.report.findings.some(has)) return null;
    return element(
      "a",
      {
        href: linkTo({ status: status === "new" ? "" : status }),
        "aria-current": status === current ? "page" : null,
        "data-focus": status,
      },
      `${capitalized(status)} `,
      tag("span.number", grouped(findings.filter(has).length)),
    );
  }

  /**
   * @param {Facet} facet
   * @param {Finding[]} findings
   */
  choices(facet, findings) {
    const chosen = stateOf(facet.key);
    const counts = this.catalog.tally(facet, findings);
    if (counts.length === 0) return tag("p.muted", "None");
    const most = counts.reduce((high, [, count]) => Math.max(high, count), 0);
    const first = 6;
    const position = counts.findIndex(([value]) => value === chosen);
    if (position >= first) counts.unshift(...counts.splice(position, 1));
    return longList("ul", counts, first, ([value, count]) =>
      element(
        "button",
        {
          type: "button",
          "aria-pressed": value === chosen,
          "data-focus": `${facet.key} ${value}`,
          click: () => changeState({ [facet.key]: value === chosen ? "" : value }),
        },
        styled(tag("span.share"), { width: `${(100 * count) / most}%` }),
        element(
          "span.value",
          { title: value },
          value === chosen && icon("✓"),
          breakable(facet.key === "cause" ? causeText(value) : value),
        ),
        " ",
        tag("span.number", grouped(count)),
      ),
    );
  }

  /** @param {string} key */
  removal(key) {
    const click = () => {
      changeState({ [key]: "" });
      this.search.focus();
    };
    return (
      stateOf(key) !== "" &&
      element(
        "button",
        { type: "button", click },
        spoken("Remove "),
        `${key}: ${stateOf(key)}`,
        icon("✕"),
      )
    );
  }

  /** @param {Finding} finding */
  entry(finding) {
    const { id, severity, message, at, rule, causes, affected } = finding;
    const further = causes.length > 2 ? ` and ${causes.length - 2} more` : "";
    return [
      severityBadge(severity),
      tag(
        "div",
        element("a", { href: linkToFinding(id), "data-focus": id }, headline(message)),
        tag(
          "p.facts",
          causes.length > 0 &&
            tag("span.cause", "cause: ", causes.slice(0, 2).map(causeText).join(", "), further),
          tag("span", rule),
          at && tag("span.place", placeText(at)),
          affected.length > 0 && tag("span", `${grouped(affected.length)} more affected`),
        ),
      ),
    ];
  }
}
