/**
 * An open dialog hides the rest of the page, from screen readers too, so every element with
 * `data-follows-sheets` moves to the top of it, and goes back when it closes.
 */

const holder = Object.assign(document.createElement("div"), { className: "sheet-notices" });
/** Each element that has moved, and the mark that keeps its place. @type {Map<Element, Comment>} */
const moved = new Map();

function sendBack() {
  for (const [element, place] of moved) place.replaceWith(element);
  moved.clear();
  holder.remove();
}

function follow() {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
  if (holder.parentElement === sheet) return;
  sendBack();
  if (!sheet) return;
  for (const element of document.querySelectorAll("[data-follows-sheets]")) {
    const place = document.createComment("");
    element.replaceWith(place);
    holder.append(element);
    moved.set(element, place);
  }
  sheet.prepend(holder);
}

// A view may remove an open sheet, which sends no event.
new MutationObserver(follow).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
