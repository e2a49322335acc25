// The two variants that the URL chooses, and all that sets them apart.

/** @typedef {{title: Content, cells: Content[], differs?: boolean}} PairedRow */

const sideClasses = ["left", "right"];

/**
 * Hides the rows of a long table that are far from any difference.
 * @param {PairedRow[]} rows
 * @param {HTMLElement[]} lines
 * @returns {Content} A button that shows them.
 */
function foldEqualRows(rows, lines) {
  const far = lines.filter(
    (_, at) => at > 2 && rows.slice(at - 2, at + 3).every(({ differs }) => differs === false),
  );
  if (far.length < 10) return null;
  const button = element("button.more", { type: "button" });
  const toggle = () => {
    for (const line of far) line.hidden = !line.hidden;
    button.textContent = `${far[0].hidden ? "Show" : "Hide"} ${counted(far.length, "equal row")}`;
  };
  toggle();
  button.addEventListener("click", toggle);
  return button;
}

/**
 * @param {Variant[]} variants
 * @param {PairedRow[]} rows
 */
function pairedTable(variants, rows) {
  const names = variants.map(({ name }, own) =>
    element(`th.${sideClasses[own]}`, { scope: "col" }, capitalized(name)),
  );
  const body = rows.map(({ title, cells, differs }) =>
    tag(
      differs ? "tr.differs" : "tr",
      tag("td.title", title, differs && tag("span.sign", icon("≠"), spoken(" differs"))),
      cells.map((cell) => tag("td", cell || tag("span.muted", "none"))),
    ),
  );
  return [
    tag("table.paired", tag("thead", tag("tr", tag("td.title"), names)), tag("tbody", body)),
    foldEqualRows(rows, body),
  ];
}

/**
 * How two variants differ, in that order. Null if they were not compared.
 * @param {Details} details
 * @param {number} left
 * @param {number} right
 * @returns {?Contrast}
 */
function contrastOf(details, left, right) {
  const found = details.contrasts.find(
    ({ variants }) => variants.includes(left) && variants.includes(right),
  );
  if (found === undefined || left === right) return null;
  if (found.variants[0] === left) return found;
  return {
    variants: [left, right],
    marks: found.marks.toReversed(),
    edits: found.edits.map((edit) => ({
      ...edit,
      text: edit.text.toReversed(),
      line: edit.line.toReversed(),
    })),
    editsLeftOut: found.editsLeftOut,
    lines: found.lines.map((row) => row.toReversed()),
    parts: found.parts.map((row) => row.toReversed()),
    words: found.words.toReversed(),
  };
}

/**
 * Choosing the variant of the other side swaps the two.
 * @param {Details} details
 * @param {number[]} chosen
 * @param {number} own
 */
function variantMenu(details, chosen, own) {
  /** @type {[string, string][]} */
  const options = details.variants.map(({ name }, at) => [String(at), capitalized(name)]);
  return menu(`Variant on the ${sideClasses[own]}`, options, String(chosen[own]), (value) => {
    const picked = Number(value);
    const other =
      [chosen[1 - own], chosen[own], 0, 1].find((at) => contrastOf(details, picked, at)) ?? 0;
    changeState({
      [sideClasses[own]]: String(picked + 1),
      [sideClasses[1 - own]]: String(other + 1),
    });
  });
}

/**
 * @param {Summary} report
 * @param {Variant} variant
 * @param {Content} name
 */
function variantHeading(report, variant, name) {
  const unit = variant.witness === null ? null : report.units[variant.witness];
  const others = report.unitLists[variant.units].length - 1;
  return [
    tag(
      "div",
      name,
      variant.kept && tag("span.badge.kept", icon("★"), "kept"),
      variant.gained && tag("span.badge", "not in the baseline"),
    ),
    tag(
      "div.facts",
      placeLink(variant.at),
      unit !== null &&
        (others > 0 || unit !== variant.at?.file) &&
        tag("span", "seen by ", unit, others > 0 && ` and ${counted(others, "more unit")}`),
    ),
  ];
}

/**
 * @param {Variant[]} variants
 * @param {Contrast} contrast
 */
function differenceSection(variants, contrast) {
  const macros = variants[0].macros.flatMap((macro, at) => {
    const both = [macro, variants[1].macros[at]];
    if (both[1] === undefined || both[1].value === macro.value) return [];
    const cells = both.map((own) => [
      tag("code", `${own.name}: ${own.value}`),
      " ",
      own.at && tag("span.where", placeLink(own.at)),
    ]);
    return { title: "macro", cells };
  });
  const edits = contrast.edits.map(({ aspect, text, line }) => ({
    title: aspect,
    cells: text.map(
      (words, own) =>
        words && [tag("code", words), " ", line[own] > 0 && tag("span.where", `line ${line[own]}`)],
    ),
  }));
  return (
    macros.length + edits.length > 0 &&
    section(
      "What the compiler saw",
      pairedTable(variants, [...macros, ...edits]),
      contrast.editsLeftOut > 0 &&
        tag("p.muted", `And ${counted(contrast.editsLeftOut, "more difference")}.`),
    )
  );
}

/** @param {Variant} variant */
function includeChain({ includes, at }) {
  if (includes === null) return tag("span.muted", "not recorded");
  const steps = [...includes, at].map((step) =>
    tag("li", placeLink(step) ?? "the command's -include"),
  );
  return tag("ol.chain", steps);
}

/**
 * @param {Summary} report
 * @param {Variant[]} variants
 * @param {?Contrast} contrast
 * @param {Cause[]} causes
 */
function unitSection(report, variants, contrast, causes) {
  const blamed = new Set(causes.flatMap(({ words }) => words.map(({ word }) => word)));
  /** @type {PairedRow[]} */
  const rows = [
    {
      title: "units",
      cells: variants.map(({ units }) => {
        const list = report.unitLists[units];
        return (
          list.length > 0 &&
          longList("ul.names", list, 6, (unit) => [
            breakable(report.units[unit]),
            tag("span.muted", breakable(report.unitNames[unit].slice(report.units[unit].length))),
          ])
        );
      }),
    },
  ];
  if (variants.some(({ includes }) => includes?.length))
    rows.push({ title: "include chain", cells: variants.map(includeChain) });
  const witnesses = variants.flatMap(({ witness }) =>
    witness === null ? [] : report.units[witness],
  );
  const agree = contrast?.words.flat().length === 0;
  if (contrast !== null && !agree)
    rows.push({
      title: "command differs in",
      cells: contrast.words.map(
        (words) =>
          words.length > 0 &&
          longList("ul.words", words, 20, (word) => (blamed.has(word) ? tag("mark", word) : word)),
      ),
    });
  return section(
    contrast === null ? "Units" : "Units and commands",
    pairedTable(variants, rows),
    witnesses.length === 2 &&
      variants[0].witness !== variants[1].witness &&
      tag(
        "p.muted",
        variants.some(({ units }) => report.unitLists[units].length > 1) &&
          `Shown for ${witnesses.join(" and ")}. `,
        agree && "The commands differ only in the names of their files.",
      ),
  );
}

/**
 * @param {Summary} report
 * @param {Finding} finding
 * @param {Details} details
 */
function comparison(report, finding, details) {
  if (details.variants.length === 0) return null;
  const [left, right] = sideClasses.map((side, own) => Number(stateOf(side) || own + 1) - 1);
  const contrast = contrastOf(details, left, right) ?? contrastOf(details, 0, 1);
  const chosen = contrast?.variants ?? [0];
  const variants = chosen.map((at) => details.variants[at]);
  const hasChoice = details.variants.length > 2;
  const headings = variants.map((variant, own) =>
    variantHeading(
      report,
      variant,
      hasChoice ? variantMenu(details, chosen, own) : capitalized(variant.name),
    ),
  );
  const source = sourceTable(variants, contrast, headings);
  return [
    section(
      hasChoice
        ? `Source: ${contrastOf(details, 1, 2) ? "any two" : "the first and any other"} of ${details.variants.length}`
        : "Source",
      source,
      sourceLegend(source, Boolean(contrast?.edits.length)),
    ),
    contrast && differenceSection(variants, contrast),
    contrast && layoutSections(variants, contrast),
    routeSection(report, finding, details),
    unitSection(report, variants, contrast, details.causes),
  ];
}
