/** What the page itself provides: data from the server, and places to say things. */

const { lang } = document.documentElement;
/** For dates and times: the page's language, in this device's own variety if it has one. */
export const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;

/** The JSON that the template wrote with `json_script`. @template T @param {string} id @returns {T} */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "{}");
}

/** Takes down `live/loading.html`, unless one of the page's other scripts was lost. */
export function finishLoading() {
  if (!document.documentElement.hasAttribute("data-load-failed")) document.getElementById("loading")?.remove();
}

/** An open dialog hides the rest of the page from screen readers too, so it gets toasts of its own. */
function toastsInSight() {
  const dialog = document.querySelector("dialog[open]");
  if (!dialog) return document.getElementById("toasts");
  if (!dialog.querySelector(".toasts")) dialog.insertAdjacentHTML("beforeend", '<div class="toasts" role="alert"></div>');
  return dialog.querySelector(".toasts");
}

/** A passing message, seen and read aloud. @param {string} text */
export function toast(text) {
  const toasts = toastsInSight();
  if (!toasts || toasts.lastElementChild?.textContent === text) return;
  const message = toasts.appendChild(document.createElement("p"));
  message.textContent = text;
  setTimeout(() => message.remove(), 3000 + 40 * text.length);
}

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcements");
  const line = region?.appendChild(document.createElement("p"));
  if (line) line.textContent = text;
  setTimeout(() => line?.remove(), 5000);
}
