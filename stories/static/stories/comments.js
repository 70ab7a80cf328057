/** A teacher's comment that has been typed but not saved. It stays on this device until it is. */

import { draftKey } from "../games/live/drafts.js";
import { live } from "../games/live/live.js";
import { onDevice } from "../games/live/storage.js";

/** @typedef {{id: number, comment: string}} Commented */

/** @param {Commented} story */
export function hasUnsavedComment({ id, comment }) {
  /** @type {string | null} */
  const typed = onDevice.get(draftKey(`story-comment:${id}`));
  return typed !== null && typed.trim() !== comment;
}

/** @param {Commented} story @param {HTMLTextAreaElement} field */
export function discardComment({ id, comment }, field) {
  onDevice.set(draftKey(`story-comment:${id}`), null);
  field.value = comment;
}

// Other drafts are forgotten when emptied, but emptying a saved comment is an edit too.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement && target.id === "story-comment")) return;
  onDevice.set(draftKey(target.dataset.draft ?? ""), target.value);
  live.notify();
});
