/** A live quiz on a student's phone. */

import { cue } from "../live/cues.js";
import { live } from "../live/live.js";
import { QuizScreen } from "./results.js";

class QuizPhone extends QuizScreen {
  /** @param {any} view */
  present(view) {
    const shared = super.present(view);
    const { team, own } = view.extras.quiz;
    return {
      ...shared,
      own,
      // A first vote stands for a student who didn't vote again, so points say more than `mine`.
      verdict: own?.gained ? "right" : own?.gained === 0 ? "wrong" : null,
      team: shared.teams[team],
      teamChoices: shared.teams.map((/** @type {any} */ each) => ({ ...each, chosen: each.id === team })),
    };
  }

  /** @param {any} event */
  happened({ kind }) {
    const { mine } = live.view;
    if (kind === "asking" && mine.can_answer) cue("turn");
    const gained = live.view.extras.quiz.own?.gained;
    if (kind === "revealed" && typeof gained === "number") cue(gained ? "gain" : "loss");
    if (kind === "finished") cue("win");
    // More time must not pull the page from under someone who is typing.
    const isTyping = document.activeElement?.matches("input, textarea");
    if (kind !== "leaderboard" && !isTyping) scrollTo(0, 0);
  }
}

customElements.define("quiz-phone", QuizPhone);
