/** Keeps the focus of a keyboard or screen reader in a useful place when the screen is redrawn. */

import { announce } from "./page.js";

const ASK = "[data-ask]";
const CLEARANCE_PX = 12;

/** @param {HTMLElement} screen @param {() => void} update */
export function keepingFocus(screen, update) {
  // Someone who has scrolled away from their focus is not pulled back to it.
  const wasInSight = !distanceToUncoverFocus();
  replacingLostFocus(screen, update);
  if (wasInSight) uncoverFocus();
}

/**
 * If `update` removes the focused control, focus goes to what the screen now asks, or else to
 * whatever held the control.
 * @param {HTMLElement} screen @param {() => void} update
 */
function replacingLostFocus(screen, update) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement && screen.contains(focused))) return update();
  const holders = [];
  for (let holder = focused.parentElement; holder; holder = holder.parentElement) holders.push(holder);
  update();
  if (document.activeElement === focused && !focused.matches(":disabled")) return;
  if (![focused, document.body].includes(/** @type {HTMLElement} */ (document.activeElement))) return;
  // A control that was only moved gets its focus back.
  if (focused.isConnected && !focused.matches(":disabled")) return focused.focus({ preventScroll: true });
  const holder = holders.find((each) => each.getClientRects().length);
  const ask = focused.isConnected ? null : (holder?.closest("dialog") ?? document).querySelector(ASK);
  const home = ask instanceof HTMLElement ? ask : holder;
  if (!home || home === document.body) return;
  if (home.tabIndex < 0) home.tabIndex = -1;
  home.focus({ preventScroll: true });
}

let lastAsked = "";

/** Announces the `data-ask` heading when it changes. It can't be a live region, as it is often replaced. */
export function announceAsk() {
  const ask = document.querySelector(ASK);
  if (!ask) return;
  const words = (ask.getAttribute("data-ask") || ask.textContent || "").replace(/\s+/g, " ").trim();
  if (words && words !== lastAsked) announce(words);
  lastAsked = words;
}

/** How far to scroll for the focused control to be clear of a phone's bar, pinned notices and dock. */
function distanceToUncoverFocus() {
  const bar = document.querySelector(".phone-bar");
  const control = bar && document.querySelector(":focus-visible:not([tabindex='-1'])");
  if (!bar || !control || control.closest(".phone-bar, .notices, .dock, dialog")) return 0;
  const { top, bottom } = control.getBoundingClientRect();
  const notices = document.querySelector(".notices[data-pinned]");
  const ceiling = Math.max(0, (notices ?? bar).getBoundingClientRect().bottom);
  const dock = document.querySelector(".dock")?.getBoundingClientRect();
  const floor = dock && top < dock.bottom ? Math.min(dock.top, innerHeight) : innerHeight;
  if (top < ceiling) return top - ceiling - CLEARANCE_PX;
  return bottom > floor ? Math.min(bottom - floor + CLEARANCE_PX, top - ceiling) : 0;
}

function uncoverFocus() {
  const distance = distanceToUncoverFocus();
  if (distance) scrollBy(0, distance);
}

// Browsers scroll a focused control into the window, but not out from under the bar or the dock.
document.addEventListener("focusin", () => requestAnimationFrame(uncoverFocus));
