// Colours a line of C or C++, and puts marks and macro values into it.

const keywords = new Set(
  `alignas alignof asm auto bool break case catch char char8_t char16_t char32_t class co_await
  co_return co_yield concept const const_cast consteval constexpr constinit continue decltype default
  delete do double dynamic_cast else enum explicit export extern false final float for friend goto if
  inline int long mutable namespace new noexcept nullptr operator override private protected public
  register reinterpret_cast requires restrict return short signed sizeof static static_assert
  static_cast struct switch template this thread_local throw true try typedef typeid typename union
  unsigned using virtual void volatile wchar_t while`.split(/\s+/),
);

const tokenPattern = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*.*?\*\/)/,
    /(?<unended>\/\*.*)/,
    /(?<directive>^\s*#\s*\w+)/,
    /(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.?\d(?:[eEpP][+-]|[\w.'])*)/,
    /(?<word>[A-Za-z_]\w*)/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

/**
 * The class of each character of each line. A comment goes on into the next
 * line only if that is shown too.
 * @param {Line[]} lines
 */
function classify(lines) {
  let inComment = false;
  return lines.map(({ text, number }, at) => {
    const lead = inComment && lines[at - 1].number + 1 === number ? "/*" : "";
    const classes = new Array(lead.length + text.length).fill("");
    inComment = false;
    for (const token of (lead + text).matchAll(tokenPattern)) {
      let kind = Object.entries(token.groups ?? {}).find(([, match]) => match)?.[0];
      if (kind === "word") kind = keywords.has(token[0]) ? "keyword" : "";
      inComment = kind === "unended";
      classes.fill(inComment ? "comment" : kind, token.index, token.index + token[0].length);
    }
    return /** @type {string[]} */ (classes.slice(lead.length));
  });
}

/**
 * @param {string} text
 * @param {string[]} classes
 * @param {Span[]} marks
 * @param {Span[]} values Each is shown right after its macro.
 */
function highlighted(text, classes, marks = [], values = []) {
  const cuts = new Set([...marks, ...values].flatMap(({ start, end }) => [start, end]));
  const code = tag("code");
  let into = code;
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end < text.length && !cuts.has(end) && classes[end] === classes[start]) continue;
    if (!marks.some((mark) => mark.start <= start && start < mark.end)) into = code;
    else if (into === code) into = code.appendChild(tag("mark"));
    const piece = text.slice(start, end);
    into.append(classes[start] === "" ? piece : tag(`span.${classes[start]}`, piece));
    for (const { label } of values.filter((value) => value.end === end)) {
      code.append(tag("span.label", spoken(" is "), label));
      into = code;
    }
    start = end;
  }
  return code;
}

/**
 * A line with its labels. Short values stand in it. What a mark means stands
 * below it, and so does a long value if it differs.
 * @param {string} text
 * @param {string[]} classes
 * @param {Span[]} marks
 * @param {Span[]} values
 */
function annotated(text, classes, marks, values) {
  /** @param {Span} value */
  const isShort = (value) => value.label.length <= 20;
  /** @param {Span} value */
  const differs = (value) => marks.some(({ start, end }) => start < value.end && value.start < end);
  const below = [
    ...values.filter((value) => !isShort(value) && differs(value)),
    ...marks.filter(({ label }) => label !== ""),
  ];
  return [
    highlighted(text, classes, marks, values.filter(isShort)),
    below.map(({ start, end, label }) =>
      tag("div", tag("span.label.below", `${text.slice(start, end)}: ${label}`)),
    ),
  ];
}
