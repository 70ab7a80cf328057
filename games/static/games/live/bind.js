/**
 * Fills markup with data, as text only, and keeps its nodes from one view to the next.
 *
 *   {seat.name}                    in text
 *   :title="Go to {seat.name}"     an attribute; a lone false or missing value removes it
 *   :--x="{spot.x}"                a CSS custom property
 *   data-if="a !b c=x|y d!=z"      the element exists while all hold; [] and 0 are false
 *   data-each="seat in seats"      one element an item, matched by `key`, `id` or position
 *   data-else                      the element exists while the `data-if` or `data-each` just before
 *                                  it draws nothing; with a `data-if` of its own it is an "else if"
 *   data-let="own=mine.seat"       local names, for the element and everything in it
 *   data-keyed-by="table.id"       the element is made afresh whenever this value changes
 *   {n|1:{n} point|*:{n} points}   a plural, as the template tag `liveplural` writes it
 *
 * @typedef {(data: object) => void} Fill
 */

const PLACEHOLDER = /\{([\w.]+)(\|(?:\d[\d,]*|\*):(?:[^{}]|\{[\w.]+\})*)?\}/g;
const LONE_PLACEHOLDER = /^\{([\w.]+)\}$/;
const DIRECTIVES = ["data-if", "data-each", "data-else", "data-let", "data-keyed-by"];

const pluralRules = new Intl.PluralRules(document.documentElement.lang || "en");

/**
 * A path that leads through null is undefined. So is one with an unknown name, which strict mode
 * reports: a test turns that on by defining `window.onUnknownPath`.
 * @param {object} data @param {string} path @returns {unknown}
 */
function lookUp(data, path) {
  /** @type {unknown} */
  let value = data;
  for (const name of path.split(".")) {
    if (value == null) return undefined;
    const holder = Object(value);
    if (window.onUnknownPath && !(name in holder)) window.onUnknownPath(path, name, holder);
    value = holder[name];
  }
  return value;
}

/** @param {string} text @param {object} data @returns {string} */
export function format(text, data) {
  return text.replace(PLACEHOLDER, (_, path, forms) => {
    const value = lookUp(data, path);
    return forms ? format(pluralForm(forms, Number(value ?? 0)), data) : String(value ?? "");
  });
}

/**
 * Each form lists some counts that take it, and the one marked `*` serves for the rest. Any other
 * count takes the form of a listed count that the page's language treats in the same way.
 * @param {string} text @param {number} count
 */
function pluralForm(text, count) {
  const forms = text.split(/\|(?=(?:\d[\d,]*|\*):)/).slice(1).map((form) => {
    const colon = form.indexOf(":");
    return { counts: form.slice(0, colon).split(","), words: form.slice(colon + 1) };
  });
  const isAlike = (/** @type {string} */ listed) =>
    listed !== "*" && pluralRules.select(Number(listed)) === pluralRules.select(count);
  return (forms.find(({ counts }) => counts.some(isAlike)) ?? forms.at(-1))?.words ?? "";
}

/** @param {string} conditions @param {object} data */
function holds(conditions, data) {
  return conditions.trim().split(/\s+/).every((condition) => {
    const [, not, path = "", comparison, wanted = ""] =
      /^(!?)([\w.]+)(!?=)?(.*)$/.exec(condition) ?? [];
    const value = lookUp(data, path);
    if (comparison) return wanted.split("|").includes(String(value)) === (comparison === "=");
    return Boolean(Array.isArray(value) ? value.length : value) !== Boolean(not);
  });
}

/** @param {Node} node @returns {Fill} */
export function bind(node) {
  /** @type {Fill[]} */
  const fills = [];
  if (node instanceof Text && node.data.includes("{")) fills.push(bindText(node));
  if (node instanceof Element) {
    for (const { name, value } of [...node.attributes]) {
      if (name.startsWith(":")) fills.push(bindAttribute(/** @type {HTMLElement} */ (node), name.slice(1), value));
    }
  }
  /** The latest `data-if` or `data-each`, and each `data-else` after it. @type {FillCopies[]} */
  let branches = [];
  // Children go to the front, so that options are filled before their <select> is given its value.
  for (const child of [...node.childNodes]) {
    if (!(child instanceof Element && DIRECTIVES.some((name) => child.hasAttribute(name)))) {
      if (child instanceof Element) branches = [];
      fills.unshift(bind(child));
    } else if (child.hasAttribute("data-else")) {
      if (!branches.length) throw new Error(`data-else must follow data-if or data-each: ${child.outerHTML}`);
      branches.push(bindCopies(child));
    } else {
      const mayHaveElse = child.matches("[data-if], [data-each]");
      branches = [bindCopies(child)];
      fills.unshift(firstThatDraws(branches));
      if (!mayHaveElse) branches = [];
    }
  }
  return (data) => fills.forEach((fill) => fill(data));
}

/** @param {FillCopies[]} branches @returns {Fill} */
function firstThatDraws(branches) {
  return (data) => {
    let isDrawn = false;
    for (const fill of branches) if (fill(isDrawn ? null : data)) isDrawn = true;
  };
}

/** @param {Text} node @returns {Fill} */
function bindText(node) {
  const pattern = node.data;
  return (data) => {
    const text = format(pattern, data);
    if (node.data !== text) node.data = text;
  };
}

/** @param {HTMLElement} element @param {string} name @param {string} pattern @returns {Fill} */
function bindAttribute(element, name, pattern) {
  const path = LONE_PLACEHOLDER.exec(pattern)?.[1];
  const field = /** @type {HTMLInputElement} */ (element);
  /** @type {unknown} */
  let shown = Symbol();
  element.removeAttribute(`:${name}`);
  return (data) => {
    const value = path ? lookUp(data, path) : format(pattern, data);
    // Writing only what changed leaves alone whatever the user has typed since.
    if (value === shown) return;
    shown = value;
    const spelledOut = /^(aria-|data-arg-)/.test(name);
    if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (name === "checked") field.checked = Boolean(value);
    else if (name === "value" && "form" in element) field.value = String(value ?? "");
    else if (value == null || (value === false && !spelledOut)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !spelledOut ? "" : String(value));
  };
}

/**
 * Draws the copies that the data calls for, or none for null, and returns how many there are.
 * @typedef {(data: object | null) => number} FillCopies
 */

/** @param {Element} model @returns {FillCopies} */
function bindCopies(model) {
  const conditions = model.getAttribute("data-if");
  const [itemName, listPath] = model.getAttribute("data-each")?.split(" in ") ?? [];
  const locals = [...(model.getAttribute("data-let") ?? "").matchAll(/(\w+)=([\w.]+)/g)];
  const keyPath = model.getAttribute("data-keyed-by");
  for (const name of DIRECTIVES) model.removeAttribute(name);
  const anchor = document.createComment("");
  model.replaceWith(anchor);
  /** @type {Map<unknown, {element: Element, fill: Fill}>} */
  let copies = new Map();

  return (data) => {
    const list = data && (listPath ? lookUp(data, listPath) : [null]);
    const items = /** @type {({key?: unknown, id?: unknown} | null)[]} */ (list ?? []);
    /** @type {typeof copies} */
    const kept = new Map();
    items.forEach((item, position) => {
      const scope = itemName || locals.length ? Object.create(data) : data;
      if (itemName) scope[itemName] = item;
      for (const [, name, path] of locals) scope[name] = lookUp(scope, path);
      if (conditions && !holds(conditions, scope)) return;
      let key = (keyPath ? lookUp(scope, keyPath) : (item?.key ?? item?.id)) ?? position;
      if (kept.has(key)) key = `${key}#${position}`;
      const copy = copies.get(key) ?? copyOf(model);
      copy.fill(scope);
      kept.set(key, copy);
    });
    for (const [key, { element }] of copies) if (!kept.has(key)) element.remove();
    // Only nodes that are out of place are moved, since moving one drops its focus.
    /** @type {ChildNode} */
    let previous = anchor;
    for (const { element } of kept.values()) {
      if (previous.nextSibling !== element) previous.after(element);
      previous = element;
    }
    copies = kept;
    return kept.size;
  };
}

/** @param {Element} model */
function copyOf(model) {
  const element = /** @type {Element} */ (model.cloneNode(true));
  return { element, fill: bind(element) };
}
