// The source of one or two variants, line against line.

/**
 * The two cells of each line: its number and its text.
 * @param {Variant} variant
 * @param {Span[]} marks
 * @param {string} side
 */
function sourceCells(variant, marks, side) {
  const classes = classify(variant.lines);
  const indents = variant.lines.map(({ text }) => text.search(/\S/)).filter((width) => width >= 0);
  const indent = Math.min(...indents);
  return variant.lines.map((line, at) => {
    /** @param {Span[]} spans */
    const own = (spans) =>
      spans
        .filter((span) => span.line === at)
        .map((span) => ({ ...span, start: span.start - indent, end: span.end - indent }));
    const last = variant.lines[at - 1];
    const elsewhere = line.file !== (last?.file ?? variant.at?.file);
    const jumps = elsewhere || (last !== undefined && last.number + 1 !== line.number);
    const changed = own(marks).length > 0;
    const kind = `${side}.${line.dropped ? "dropped" : ""}.${changed ? "changed" : ""}.${jumps ? "jump" : ""}`;
    return [
      tag(`td.gutter.${kind}`, line.number),
      tag(
        `td.${kind}`,
        elsewhere && tag("div.place", `in ${line.file}`),
        line.dropped && spoken("dropped: "),
        annotated(
          line.text.slice(indent),
          classes[at].slice(indent),
          own(marks),
          own(variant.values),
        ),
      ),
    ];
  });
}

/**
 * @param {Variant[]} variants
 * @param {?Contrast} contrast Null for a single variant.
 * @param {Content[]} headings
 */
function sourceTable(variants, contrast, headings) {
  const cells = variants.map((variant, own) =>
    sourceCells(variant, contrast?.marks[own] ?? variant.marks, sideClasses[own]),
  );
  const rows = contrast?.lines ?? variants[0].lines.map((_, at) => [at]);
  /** @param {number} own */
  const gap = (own) => [
    tag(`td.gutter.gap.${sideClasses[own]}`),
    tag("td.gap", cells[own].length === 0 && tag("span.muted", "No source")),
  ];
  return tag(
    "table.source",
    tag(
      "colgroup",
      variants.map(() => [tag("col.gutter"), tag("col")]),
    ),
    tag(
      "thead",
      tag(
        "tr",
        headings.map((each, own) => element(`th.${sideClasses[own]}`, { colspan: 2 }, each)),
      ),
    ),
    tag(
      "tbody",
      rows.map((row) =>
        tag(
          "tr",
          row.map((at, own) => (at === null ? gap(own) : cells[own][at])),
        ),
      ),
    ),
  );
}

/**
 * What the signs in the source mean, as far as they occur.
 * @param {HTMLElement} table
 * @param {boolean} compared Whether the marks are differences.
 */
function sourceLegend(table, compared) {
  /** @type {[string, Content][]} */
  const entries = [
    ["mark", compared && [tag("mark", "Marked"), " parts differ."]],
    [".label", [tag("span.label", "Boxes"), " say what a name is in that unit."]],
    [
      ".dropped",
      [tag("span.dropped", tag("code", "Struck out")), " lines were dropped by the preprocessor."],
    ],
  ];
  return tag(
    "p.legend.left",
    entries.map(([sign, text]) => text && table.querySelector(sign) && tag("span", text)),
  );
}
