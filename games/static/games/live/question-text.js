/** `<question-text text="…">` shows a prompt, option, key or explanation, with its code and formulas. */

import { live } from "./live.js";

/** @type {{view: unknown, markup: Map<string, string>}} */
let known = { view: null, markup: new Map() };

/**
 * Any part of a view may have a `typeset` field, which gives the server's HTML for its texts.
 * @param {unknown} part @param {Map<string, string>} markup
 */
function collect(part, markup) {
  if (!part || typeof part !== "object") return markup;
  for (const [name, value] of Object.entries(part)) {
    if (name !== "typeset") collect(value, markup);
    else for (const [text, html] of Object.entries(value ?? {})) markup.set(text, html);
  }
  return markup;
}

/** Only HTML that the server made is ever parsed. Any other text stays text. @param {string} text */
function drawn(text) {
  if (known.view !== live.view) known = { view: live.view, markup: collect(live.view, new Map()) };
  const holder = document.createElement("template");
  const html = known.markup.get(text);
  if (html) holder.innerHTML = html;
  else holder.content.append(text);
  return holder.content;
}

/** The text as it can be read aloud, with each formula in one line. @param {string} text */
export function spoken(text) {
  const content = drawn(text);
  for (const block of content.querySelectorAll(".block")) {
    block.before("\n");
    block.after("\n");
  }
  for (const formula of content.querySelectorAll("[data-plain]")) formula.replaceWith(formula.getAttribute("data-plain") ?? "");
  return content.textContent ?? "";
}

class QuestionText extends HTMLElement {
  static observedAttributes = ["text"];

  attributeChangedCallback() {
    this.replaceChildren(drawn(this.getAttribute("text") ?? ""));
  }
}

customElements.define("question-text", QuestionText);
