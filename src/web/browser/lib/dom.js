// Builds elements. Strings become text nodes, so nothing from a feed is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] A string is the class. A function listens to its key.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes | string} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. Those that stay are left in place, and so keep focus and taps.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    return [typeof child === "string" ? document.createTextNode(child) : child];
  });
  const kept = new Set(wanted);
  for (const old of [...parent.childNodes]) if (!kept.has(old)) old.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Wraps a drawing function so that it runs only when its arguments have changed.
 * @template {unknown[]} Inputs
 * @template Drawn
 * @param {(...inputs: Inputs) => Drawn} draw
 * @returns {(...inputs: Inputs) => Drawn}
 */
export function onChange(draw) {
  /** @type {{ key: string, drawn: Drawn } | undefined} */
  let last;
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    if (last?.key !== key) last = { key, drawn: draw(...inputs) };
    return last.drawn;
  };
}

/**
 * @param {string} label
 * @param {() => void} click
 * @param {string} [kind]
 */
export function button(label, click, kind) {
  return el("button", { type: "button", class: kind, click }, label);
}

/**
 * @param {string} title
 * @param {string | null} explanation
 * @param {...Child} children
 */
export function card(title, explanation, ...children) {
  const heading = el(
    "div",
    "heading",
    el("h2", {}, title),
    explanation && el("p", "small", explanation),
  );
  return el("section", "card", heading, ...children);
}

/**
 * @param {string} title
 * @param {Child} subtitle
 */
export function pageHeading(title, subtitle) {
  return el("div", "heading", el("h1", {}, title), subtitle && el("p", "soft", subtitle));
}

/**
 * @param {Child[][]} items
 * @param {string} whenEmpty
 */
export function list(items, whenEmpty) {
  if (items.length === 0) return el("p", "soft", whenEmpty);
  return el("ul", "list", ...items.map((item) => el("li", {}, ...item)));
}

/**
 * @template Item
 * @typedef {{ title: string, kind?: string, cell: (item: Item) => Child }} Column
 */

/**
 * @template Item
 * @param {Column<Item>[]} columns
 * @param {Item[]} items
 */
export function table(columns, items) {
  const titles = columns.map(({ title, kind }) => el("th", { class: kind, scope: "col" }, title));
  const rows = items.map((item) =>
    el("tr", {}, ...columns.map(({ kind, cell }) => el("td", { class: kind }, cell(item)))),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, ...titles)), el("tbody", {}, ...rows));
}

/** @param {[label: string, value: string, note: string][]} entries */
export function figures(entries) {
  const tiles = entries.map(([label, value, note]) =>
    el("div", "card", el("dt", {}, label), el("dd", "value", value), el("dd", "small", note)),
  );
  return el("dl", "figures", ...tiles);
}

/**
 * @param {"players" | "games"} kind
 * @param {string} id
 * @param {Child} label
 */
export function link(kind, id, label) {
  return el("a", { href: `/${kind}/${encodeURIComponent(id)}` }, label);
}

/**
 * A document opens in a tab of its own, from which it is printed.
 * @param {string} href
 * @param {string} label
 */
export function paper(href, label) {
  return el("a", { href, class: "paper", target: "_blank" }, label);
}

/** A press is never held longer than this, should its end go unnoticed. */
const LONGEST_PRESS_MS = 1000;
/** @type {Promise<unknown> | null} */
let press = null;

addEventListener("pointerdown", () => {
  press = new Promise((resolve) => {
    addEventListener("click", () => setTimeout(resolve), { once: true });
    addEventListener("pointercancel", resolve, { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  }).then(() => {
    press = null;
  });
});

/**
 * Draws now, or after the click that is under way: a button that is replaced under a finger loses it.
 * @param {() => void} draw
 */
export function afterPress(draw) {
  if (press) press.then(draw);
  else draw();
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}
