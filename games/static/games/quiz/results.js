/** What the phone, the teacher's console and the projector all make of a quiz's view. */

import "../live/confetti.js";
import { live } from "../live/live.js";
import { optionMark } from "../live/question.js";
import { LiveScreen } from "../live/screen.js";
import { closingDate } from "./closing.js";
import "./fuse.js";

const PODIUM_PLACES = 3;

/** @param {any} chart @param {any} key */
export function presentChart(chart, key) {
  if (!chart) return null;
  /** @type {number[]} */
  const totals = chart.totals;
  /** @param {number} count @param {number} vote */
  const share = (count, vote) => count / (totals[vote] || 1);
  return {
    ...chart,
    share: chart.shares?.at(-1),
    twice: totals.length > 1,
    tolerance: key?.tolerance,
    bars: chart.bars.map((/** @type {any} */ bar) => ({
      ...bar,
      ...("position" in bar ? optionMark(bar.position) : { hue: bar.right ? "green" : "slate" }),
      votes: bar.counts.map((/** @type {number} */ count, /** @type {number} */ vote) =>
        ({ count, share: share(count, vote), earlier: vote < totals.length - 1 })),
    })),
  };
}

export class QuizScreen extends LiveScreen {
  /** It hears of the next activity a moment before it is taken off the page. */
  get ready() {
    return Boolean(live.view?.extras?.quiz);
  }

  /** @param {any} view @returns {Record<string, any>} */
  present({ table, extras }) {
    const { shown, team_sizes: sizes } = extras.quiz;
    const { game: quiz, question } = table;
    return {
      quiz,
      question,
      options: question?.options.map((/** @type {string} */ text, /** @type {number} */ position) =>
        ({ ...optionMark(position), text, position })),
      chart: presentChart(shown.chart, question?.key),
      approved: extras.quiz.approved ?? shown.approved,
      teams: shown.teams.map((/** @type {any} */ team) => ({ ...team, size: sizes?.[team.id] })),
      top: shown.top,
      podium: shown.top?.filter((/** @type {any} */ rank) => rank.place <= PODIUM_PLACES),
      movesOnAt: quiz.stage !== "asking" && !table.paused && table.timer,
      closes: quiz.closes_at && closingDate(quiz.closes_at),
    };
  }
}
