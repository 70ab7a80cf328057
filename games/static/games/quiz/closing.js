/** Homework's closing date, in the device's own time zone. The launch page asks only for homework. */

import { locale } from "../live/page.js";

const LIVE_ONLY = ["seconds", "teams", "leaderboard", "speed_bonus"];

/** A moment as a `datetime-local` field holds it. @param {Date} moment */
export function localField(moment) {
  return new Date(+moment - moment.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
}

/** @param {number} seconds Since 1970. */
export function closingDate(seconds) {
  return new Date(seconds * 1000).toLocaleString(locale, {
    weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit",
  });
}

class ClosingInput extends HTMLElement {
  connectedCallback() {
    const field = /** @type {HTMLInputElement} */ (this.querySelector("input"));
    const form = /** @type {HTMLFormElement} */ (field.form);
    const pace = /** @type {HTMLSelectElement} */ (form.querySelector("[name$=pace]"));
    const follow = () => {
      field.required = pace.value === "homework";
      this.closest(".field")?.toggleAttribute("hidden", !field.required);
      for (const name of LIVE_ONLY) {
        form.querySelector(`[name$=${name}]`)?.closest(".field")?.toggleAttribute("hidden", field.required);
      }
    };
    if (this.dataset.moment) field.value = localField(new Date(this.dataset.moment));
    follow();
    pace.addEventListener("change", follow);
    form.addEventListener("formdata", ({ formData }) => {
      if (field.value) formData.set(field.name, new Date(field.value).toISOString());
    });
  }
}

customElements.define("closing-input", ClosingInput);
