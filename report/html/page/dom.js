// Builds elements. A string always becomes a text node, never markup.

/** @typedef {Node | string | number | null | undefined | false | Contents} Content */
/** @typedef {{length: number, [at: number]: Content}} Contents */
/** @typedef {Record<string, string | number | boolean | null | ((event: Event) => void)>} Attributes */

/**
 * @param {Content[]} content
 * @returns {(Node | string)[]}
 */
function flatten(content) {
  return content.flatMap((item) => {
    if (item === null || item === undefined || item === false) return [];
    if (Array.isArray(item)) return flatten(item);
    return item instanceof Node ? item : String(item);
  });
}

/**
 * @param {string} selector A tag and its classes: "span.badge.error".
 * @param {Attributes} attributes A function listens to the event of that name.
 * @param {Content[]} content
 */
function element(selector, attributes, ...content) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const made = document.createElement(tag);
  if (classes.length > 0) made.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== null) made.setAttribute(name, String(value));
  }
  made.append(...flatten(content));
  return made;
}

/**
 * An element without attributes.
 * @param {string} selector
 * @param {Content[]} content
 */
function tag(selector, ...content) {
  return element(selector, {}, ...content);
}

/**
 * @param {HTMLElement} target
 * @param {Partial<CSSStyleDeclaration>} style
 */
function styled(target, style) {
  Object.assign(target.style, style);
  return target;
}

/** @param {string} sign One that repeats what the text beside it says. */
function icon(sign) {
  return element("span.icon", { "aria-hidden": true }, sign);
}

/** @param {string} text What only a screen reader needs to be told. */
function spoken(text) {
  return tag("span.spoken", text);
}

/** Writes 5000 as "5,000". */
const grouped = new Intl.NumberFormat("en").format;

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text No line may end after the dash of a flag in it. */
function withFlags(text) {
  return text
    .split(/(?<=^|\s)(-\S*[^\s,.])/)
    .map((piece, at) => (at % 2 === 1 ? tag("code.flag", piece) : piece));
}

/** @param {string} message One of odrscan's, in which names are quoted. */
function withCode(message) {
  const pieces = message.split(/(?<=^|[\s(])'(.+?)'(?=$|[\s,.;:)])/);
  return pieces.map((piece, at) => (at % 2 === 1 ? tag("code", piece) : withFlags(piece)));
}

/** @type {Set<string>} The report's programs, whose names may look like words. */
const properNames = new Set();

/** @param {string} message It may start with a name, which keeps its case. */
function headline(message) {
  const word = message.match(/^[a-z]+(?=,? )/)?.[0];
  return withCode(word && !properNames.has(word) ? capitalized(message) : message);
}

/** @param {string} message */
function sentence(message) {
  return [headline(message), "."];
}

/** @param {string} path It may break after a slash. */
function breakable(path) {
  return path.split(/(?<=\/)/).map((piece) => [piece, tag("wbr")]);
}

/** @param {Place} at */
function placeText(at) {
  return at.line === 0 ? at.file : `${at.file}:${at.line}`;
}

/** @param {?Place} at */
function placeLink(at) {
  if (at === null) return null;
  return at.url === ""
    ? tag("span.place", breakable(placeText(at)))
    : element("a.place", { href: at.url, rel: "noreferrer" }, breakable(placeText(at)), icon("↗"));
}

/** @param {Finding["severity"]} severity */
function severityBadge(severity) {
  const signs = { error: "✕", warning: "▲", note: "●" };
  return tag(`span.badge.${severity}`, icon(signs[severity]), severity);
}

/**
 * @param {string} title
 * @param {Content[]} content
 */
function section(title, ...content) {
  return tag("section", tag("h2", title), ...content);
}

/**
 * A list whose items beyond the first few are made when they are asked for.
 * @template T
 * @param {string} selector
 * @param {T[]} items
 * @param {number} first
 * @param {(item: T) => Content} show
 */
function longList(selector, items, first, show) {
  const list = tag(selector);
  const more = element("button.more", { type: "button" });
  /** @param {number} count */
  const extend = (count) => {
    const next = items.slice(list.children.length, list.children.length + count);
    const added = next.map((item) => element("li", { tabindex: -1 }, show(item)));
    list.append(...added);
    const left = items.length - list.children.length;
    more.textContent = `Show more (${grouped(left)} left)`;
    more.hidden = left === 0;
    return added[0];
  };
  extend(first);
  more.addEventListener("click", () => extend(Math.max(first, 100)).focus());
  return tag("div", list, more);
}

/**
 * @param {string} label
 * @param {[string, string][]} options Values with their texts.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menu(label, options, chosen, choose) {
  const select = document.createElement("select");
  select.append(...options.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
  select.ariaLabel = label;
  select.dataset.focus = label;
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/**
 * @param {string} name
 * @param {string} text
 */
function copyable(name, text) {
  const shown = tag("pre", text.trimEnd());
  const outcome = element("span.muted", { role: "status" });
  const click = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from a page that comes over plain HTTP.
      getSelection()?.selectAllChildren(shown);
      outcome.textContent = "Selected: press Ctrl+C";
    }
  };
  const button = element("button", { type: "button", click }, "Copy", spoken(` the ${name}`));
  return tag("div.copyable", shown, tag("div", outcome, button));
}

/**
 * Fills `target` anew. The focus stays on the control of the same data-focus.
 * @param {Element} target
 * @param {Content[]} content
 */
function redraw(target, ...content) {
  const focus = document.activeElement?.getAttribute("data-focus");
  target.replaceChildren(...flatten(content));
  const again = focus && target.querySelector(`[data-focus="${CSS.escape(focus)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
