// Shows the overview or a finding, whichever the URL asks for.

class Page {
  /** @param {Summary} report */
  constructor(report) {
    this.report = report;
    for (const list of report.programLists) for (const name of list) properNames.add(name);
    this.catalog = new Catalog(report);
    this.overview = new Overview(this.catalog);
    this.header = document.getElementsByTagName("header")[0];
    this.main = document.getElementsByTagName("main")[0];
    /** The id of the finding that is shown, if one is. */
    this.shown = "";
  }

  async show() {
    this.showHeader();
    const id = stateOf("finding");
    if (id === "") this.showOverview();
    else await this.showFinding(id);
  }

  showHeader() {
    const { version, clang } = this.report.scan;
    const theme = ["light", "dark"].includes(stateOf("theme")) ? stateOf("theme") : "";
    document.documentElement.style.colorScheme = theme;
    /** @type {[string, string][]} */
    const themes = [
      ["", "System theme"],
      ["light", "Light"],
      ["dark", "Dark"],
    ];
    redraw(
      this.header,
      element("a.brand", { href: linkToFinding("") }, "odrscan"),
      tag("span.muted", version !== "" && `${version}, with Clang ${clang}`),
      menu("Theme", themes, theme, (value) => changeState({ theme: value })),
    );
  }

  showOverview() {
    const { root } = this.overview;
    document.title = "odrscan report";
    if (!root.isConnected) this.main.replaceChildren(root);
    this.overview.update();
    const left = root.querySelector(`[data-focus="${CSS.escape(this.shown)}"]`);
    if (left instanceof HTMLElement) left.focus();
    this.shown = "";
  }

  /** @param {string} id */
  async showFinding(id) {
    const finding = this.report.findings.find((each) => each.id === id);
    const details = finding ? await loadDetails(this.report, finding) : null;
    if (stateOf("finding") !== id) return;
    document.title = `${finding?.entity ?? id} · odrscan report`;
    redraw(
      this.main,
      finding ? findingPage(this.catalog, finding, details) : unknownFindingPage(id),
    );
    if (id !== this.shown) {
      if (!this.main.contains(document.activeElement)) this.main.querySelector("h1")?.focus();
      scrollTo(0, 0);
    }
    this.shown = id;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { search } = this.overview;
    if (
      event.key !== "/" ||
      event.ctrlKey ||
      event.metaKey ||
      !search.isConnected ||
      event.target === search
    )
      return;
    event.preventDefault();
    search.focus();
  }
}

loadSummary().then((report) => {
  const page = new Page(report);
  addEventListener("hashchange", () => page.show());
  addEventListener("keydown", (event) => page.press(event));
  return page.show();
});
