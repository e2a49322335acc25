// How the units reach a program. Each row is a group of units, and an archive or
// a library is a box as tall as the rows that go through it.

/**
 * @param {Summary} report
 * @param {Details} details
 * @param {Route} route
 * @param {Passage} passage
 */
function unitsBox(report, details, route, passage) {
  const { units, count, fate, variant, archive, pulledFor } = passage;
  const kept = new Set(
    route.passages.filter((each) => each.fate === "kept").map((each) => each.variant),
  );
  const winner =
    kept.size === 1 && !route.mixed ? details.variants[[...kept][0]].name : "another variant";
  const fates = {
    linked: null,
    kept: [icon("★"), "its copy is kept"],
    displaced: [icon("▲"), `${count === 1 ? "runs" : "run"} the body of ${winner}, unless inlined`],
    overridden: [icon("▲"), `its users get ${winner} instead`],
    "left-out": [icon("✕"), "never pulled in"],
  };
  const names =
    units.length > 0 ? units.map((unit) => report.units[unit]) : ["no unit of this build"];
  return tag(
    `div.box.units.${fate}`,
    names.map((name) => tag("div.place", breakable(name))),
    count > units.length && tag("div", `and ${count - units.length} more`),
    tag("div.muted", details.variants[variant].name),
    fates[fate] && tag("div.fate", fates[fate]),
    archive !== "" &&
      pulledFor !== "" &&
      count === 1 &&
      tag("div.muted.pulled", "pulled in for ", tag("code", pulledFor)),
  );
}

/**
 * The boxes that a passage goes through, by column. Empty where it has none.
 * @param {Route} route
 * @param {Passage} passage
 */
function stopsOf(route, passage) {
  const { archive, module, plugin } = passage;
  return [
    { kind: "archive", name: archive, within: module },
    {
      kind: plugin ? "plugin" : "shared library",
      name: module === route.root ? "" : module,
      within: "",
    },
    { kind: route.inferred ? "assumed program" : "program", name: route.program, within: "" },
  ];
}

/**
 * @param {Summary} report
 * @param {Details} details
 * @param {Route} route
 */
function routePicture(report, details, route) {
  const stops = route.passages.map((passage) => stopsOf(route, passage));
  const columns = [0, 1, 2].filter((column) => stops.some((row) => row[column].name !== ""));
  const picture = styled(tag("div.route"), {
    gridTemplateColumns: `auto repeat(${columns.length}, clamp(1.25rem, 3vw, 3rem) auto)`,
  });
  /** @type {(box: HTMLElement, row: number, rows: number, from: number, to: number) => void} */
  const put = (box, row, rows, from, to) =>
    picture.append(styled(box, { gridArea: `${row + 1} / ${from} / span ${rows} / ${to}` }));
  /** @type {(row: number, column: number) => string} */
  const identity = (row, column) => JSON.stringify(stops[row]?.[column]);

  route.passages.forEach((passage, row) => {
    put(unitsBox(report, details, route, passage), row, 1, 1, 2);
    let from = { line: 2, rows: 1 };
    for (const [position, column] of columns.entries()) {
      const { kind, name } = stops[row][column];
      if (name === "") continue;
      const line = 2 * position + 3;
      const carried = route.passages.slice(row, row + from.rows);
      const isCut = from.line > 2 && carried.every(({ fate }) => fate === "left-out");
      put(
        tag(isCut ? "div.arrow.cut" : "div.arrow", spoken(`goes into ${name}`)),
        row,
        from.rows,
        from.line,
        line,
      );
      if (identity(row - 1, column) === identity(row, column)) break;
      let rows = 1;
      while (identity(row + rows, column) === identity(row, column)) rows++;
      put(
        tag("div.box", tag("div.muted", kind), tag("div.place", breakable(name))),
        row,
        rows,
        line,
        line + 1,
      );
      from = { line: line + 1, rows };
    }
  });
  return picture;
}

/**
 * @param {Summary} report
 * @param {Finding} finding
 * @param {Details} details
 */
function routeSection(report, finding, details) {
  const routes = details.routes.filter(({ passages }) => passages.length > 0);
  if (routes.length === 0) return null;
  const route = routes.find(({ program }) => program === stateOf("route")) ?? routes[0];
  const programs = report.programLists[finding.programs];
  /** @type {[string, string][]} */
  const options = routes.map(({ program }) => [program, program]);
  return section(
    "How the units reach the program",
    routes.length > 1 &&
      tag(
        "p",
        tag(
          "label",
          "Program ",
          menu("Program", options, route.program, (name) => changeState({ route: name })),
        ),
        programs.length > routes.length &&
          tag("span.muted", ` ${routes.length} of ${programs.length} are drawn.`),
      ),
    routePicture(report, details, route),
    route.inferred &&
      tag(
        "p.muted",
        "No link command says that these units are linked together, or in which order.",
      ),
    !details.notes.some((note) => note.includes(route.keptReason)) &&
      route.keptReason !== "" &&
      tag("p.muted", sentence(`that copy is kept because ${route.keptReason}`)),
  );
}
