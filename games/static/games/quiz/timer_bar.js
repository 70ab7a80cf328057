/** `<quiz-timer-bar until="…" seconds="20">`: a bar that shrinks as time runs out. It is only decoration. */

import { live } from "../live/live.js";

class QuizTimerBar extends HTMLElement {
  timer = 0;

  connectedCallback() {
    this.timer = setInterval(() => this.draw(), 250);
    this.draw();
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  draw() {
    const left = Number(this.getAttribute("until")) - live.now();
    const share = left / Number(this.getAttribute("seconds"));
    this.style.setProperty("--left", String(Math.min(1, Math.max(0, share))));
  }
}

customElements.define("quiz-timer-bar", QuizTimerBar);
