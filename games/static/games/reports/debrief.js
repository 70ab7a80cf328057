/** The debrief: `<debrief-stage>` on the projector, and `<debrief-console>` on the dashboard. */

import { shrinkToFitPage } from "../live/fit.js";
import { live } from "../live/live.js";
import { toast } from "../live/page.js";
import "../live/question-text.js";
import { LiveScreen } from "../live/screen.js";
import { Clicker } from "./clicker.js";
import { sendAsTeacher } from "./teacher-request.js";

const SMALLEST_SCALE = 0.4;

/** @param {any} view @param {string} [key] The projector's, which lets it play a recording. */
function presentSlide({ extras }, key) {
  const debrief = extras?.debrief;
  if (!debrief) return {};
  const { slide, position } = debrief;
  return {
    debrief,
    about: slide.about?.join(" · "),
    number: position + 1,
    // Each slide is a new element, so that it is drawn in.
    slides: [{ ...slide, key: position }],
    audio: slide.audio && (key ? `${slide.audio}?key=${key}` : slide.audio),
  };
}

class DebriefStage extends LiveScreen {
  fitted = "";
  clicker = new Clicker((slide) => this.show(slide));
  /** @type {Promise<unknown>} */ sending = Promise.resolve();

  connectedCallback() {
    super.connectedCallback();
    addEventListener("resize", () => this.refresh());
    this.addEventListener("load", () => this.fit(), true);
  }

  /** @param {any} view */
  present(view) {
    return presentSlide(view, this.dataset.key);
  }

  refresh() {
    super.refresh();
    // By then the other screens have drawn the same view.
    queueMicrotask(() => this.layOut());
  }

  layOut() {
    this.toggleAttribute("data-covered", Boolean(document.querySelector("[data-takes-over]:not(.debrief-stage)")));
    const stage = this.querySelector(".debrief-stage");
    const state = `${stage?.textContent}:${innerWidth}:${innerHeight}:${stage?.getBoundingClientRect().top}`;
    if (state !== this.fitted) this.fit();
    this.fitted = state;
  }

  /** @param {number} slide */
  async show(slide) {
    const { teacherPath = "", notTeacher = "", notSent = "" } = this.dataset;
    // One at a time, so that presses arrive in the order they were made.
    const sent = this.sending.then(() => sendAsTeacher(teacherPath, { type: "show_debrief", slide }));
    this.sending = sent;
    const reply = await sent;
    if (!reply.ok) toast(reply.isTeacher ? notSent : notTeacher);
    return reply;
  }

  fit() {
    const stage = this.querySelector(".debrief-stage");
    if (stage instanceof HTMLElement) shrinkToFitPage(stage, SMALLEST_SCALE);
  }
}

class DebriefConsole extends LiveScreen {
  clicker = new Clicker((slide) => live.command({ type: "show_debrief", slide }));

  /** @param {any} view */
  present(view) {
    const debrief = view.extras?.debrief;
    if (!debrief) return {};
    /** @type {string[]} */
    const outline = debrief.outline;
    return {
      ...presentSlide(view),
      parts: [...new Set(outline)].map((key) => ({ key, slide: outline.indexOf(key), current: key === debrief.slide.kind })),
      isFirst: debrief.position === 0,
      isLast: debrief.position === debrief.count - 1,
      hasMore: debrief.missed > debrief.usual_length,
    };
  }

  refresh() {
    const hadFocus = this.contains(document.activeElement);
    super.refresh();
    // The button that opens or closes the debrief goes, and the keyboard needs somewhere to be.
    if (hadFocus && !this.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (this.querySelector("button.primary"))?.focus();
    }
  }

  /** @param {{by: number}} step */
  step({ by }) {
    this.clicker.step(by);
  }

  /** @param {{slide: number}} part */
  jump({ slide }) {
    this.clicker.forget();
    return live.command({ type: "show_debrief", slide });
  }

  approve() {
    const { position, typed } = live.view.extras.debrief;
    live.command({ type: "show_debrief", slide: position, approved: typed.digest });
  }
}

customElements.define("debrief-stage", DebriefStage);
customElements.define("debrief-console", DebriefConsole);
