// The bytes of a type in two variants, to one scale, and its virtual table.

/** @param {number} bits Shown as "4", or as "4:3" for bit 3 of byte 4. */
function bytesText(bits) {
  return `${Math.floor(bits / 8)}${bits % 8 === 0 ? "" : `:${bits % 8}`}`;
}

/** @param {?Part} part */
function partText(part) {
  if (part === null) return "";
  const size = part.bits === 0 ? "" : `, size ${bytesText(part.bits)}`;
  return `${part.name} ${part.type}${part.offset === null ? "" : ` at ${bytesText(part.offset)}`}${size}`;
}

/**
 * Parts that overlap, as those of a union do, go into lanes of their own.
 * @param {Layout} layout
 * @param {number} scale The bits in the picture's width.
 * @param {Set<?Part>} differing
 */
function byteBar(layout, scale, differing) {
  /** @type {{end: number, lane: HTMLElement}[]} */
  const lanes = [];
  let position = 0;
  for (const part of layout.parts.filter(({ bits }) => bits > 0)) {
    const offset = part.offset ?? 0;
    if (!(lanes[position]?.end <= offset)) position = lanes.findIndex(({ end }) => end <= offset);
    if (position < 0) position = lanes.push({ end: 0, lane: tag("div.lane") }) - 1;
    const free = lanes[position];
    free.end = offset + part.bits;
    const differs = differing.has(part) && part.kind !== "padding";
    const box = element(
      `div.part.${part.kind}.${differs ? "differs" : ""}`,
      { title: partText(part) },
      tag("span", differs && "≠ ", part.kind === "padding" ? "padding" : part.name),
    );
    free.lane.append(
      styled(box, { left: `${(100 * offset) / scale}%`, width: `${(100 * part.bits) / scale}%` }),
    );
  }
  return tag(
    "div",
    lanes.map(({ lane }) => lane),
  );
}

/** @param {number} bytes */
function ruler(bytes) {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(bytes / 12)));
  const ticks = Array.from({ length: Math.ceil(bytes / step) }, (_, at) => at * step);
  return tag(
    "div.ruler",
    ticks.map((tick) => styled(tag("span", tick), { left: `${(100 * tick) / bytes}%` })),
  );
}

/**
 * A band from each member's bytes in one variant to its bytes in the other.
 * @param {(?Part)[][]} pairs
 * @param {number} scale
 * @param {Set<?Part>} differing
 */
function bands(pairs, scale, differing) {
  const shapes = pairs.map(([upper, lower]) => {
    if (!upper?.bits || !lower?.bits || upper.name !== lower.name || upper.kind === "padding")
      return null;
    /** @type {(part: Part, share: number) => string} */
    const edge = (part, share) =>
      `calc(${(100 * ((part.offset ?? 0) + share * part.bits)) / scale}% + ${1 - 2 * share}px)`;
    return styled(tag(differing.has(upper) ? "div.differs" : "div"), {
      clipPath: `polygon(${edge(upper, 0)} 0, ${edge(upper, 1)} 0, ${edge(lower, 1)} 100%, ${edge(lower, 0)} 100%)`,
    });
  });
  return tag("div.bands", shapes);
}

/**
 * @param {Variant[]} variants
 * @param {Layout[]} layouts
 * @param {(?Part)[][]} pairs
 */
function bytePicture(variants, layouts, pairs) {
  const bytes = Math.max(layouts[0].size, layouts[1].size);
  const differing = new Set(pairs.filter(([a, b]) => partText(a) !== partText(b)).flat());
  const [upper, lower] = layouts.map((layout, own) =>
    tag(`div.${sideClasses[own]}`, byteBar(layout, bytes * 8, differing)),
  );
  const captions = variants.map(
    ({ name }, own) => `${capitalized(name)}: ${counted(layouts[own].size, "byte")}`,
  );
  return element(
    "div.bytes",
    { role: "img", "aria-label": `${captions.join(". ")}. The table below lists the members.` },
    tag("p.left", captions[0]),
    ruler(bytes),
    upper,
    bands(pairs, bytes * 8, differing),
    lower,
    tag("p.right", captions[1]),
  );
}

/** @param {?Part} part */
function partCell(part) {
  if (part === null) return null;
  const { kind, name, type, offset, bits } = part;
  const size = bits % 8 === 0 ? counted(bits / 8, "byte") : counted(bits, "bit");
  const detail = kind === "base" ? `${type} base` : `${kind === "enumerator" ? "= " : ""}${type}`;
  return tag(
    "div.member",
    offset !== null && tag("span.offset", spoken("at offset "), bytesText(offset)),
    tag(
      "span",
      tag(kind === "padding" ? "span.muted" : "code", name),
      " ",
      tag("code.muted", detail),
    ),
    bits > 0 && tag("span.muted.size", size),
  );
}

/**
 * @param {Variant[]} variants
 * @param {Contrast} contrast
 */
function layoutSections(variants, contrast) {
  const layouts = variants.flatMap(({ layout }) => layout ?? []);
  if (layouts.length < 2) return null;
  const pairs = contrast.parts.map((row) =>
    row.map((at, own) => (at === null ? null : layouts[own].parts[at])),
  );
  const isDrawn = layouts.some(({ parts }) => parts.some(({ bits }) => bits > 0));
  /** @type {(title: string, texts: string[]) => PairedRow} */
  const rowOf = (title, texts) => ({ title, cells: texts, differs: texts[0] !== texts[1] });
  const facts = [
    rowOf(
      "size",
      layouts.map(({ size }) => counted(size, "byte")),
    ),
    rowOf(
      "alignment",
      layouts.map(({ alignment }) => counted(alignment, "byte")),
    ),
    rowOf(
      "passed",
      layouts.map(({ inRegisters }) => (inRegisters ? "by value" : "by address")),
    ),
  ].filter(({ title, differs }) => layouts[0].size > 0 && (differs || title !== "passed"));
  const members = pairs.map((pair, at) => ({
    title: at > 0 ? "" : isDrawn ? "at offset" : "members",
    cells: pair.map(partCell),
    differs: partText(pair[0]) !== partText(pair[1]),
  }));
  const slots = Array.from(
    { length: Math.max(...layouts.map((layout) => layout.slots.length)) },
    (_, slot) => ({
      title: `slot ${slot}`,
      cells: layouts.map((layout) => layout.slots[slot] && tag("code", layout.slots[slot])),
      differs: layouts[0].slots[slot] !== layouts[1].slots[slot],
    }),
  );
  return [
    facts.length + members.length > 0 &&
      section(
        layouts[0].instance === "" ? "Layout" : `Layout of ${layouts[0].instance}`,
        isDrawn && bytePicture(variants, layouts, pairs),
        pairedTable(variants, [...facts, ...members]),
      ),
    slots.length > 0 && section("Virtual table", pairedTable(variants, slots)),
  ];
}
