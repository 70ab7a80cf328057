/** The stories that this student owes, whether the page is the game's or their review page. */

import { live } from "../games/live/live.js";
import { pageData } from "../games/live/page.js";

/** @typedef {{table: number, claim: number, title: string, steps: string[]}} OwedStory */

const reviewPage = pageData("owed-stories-data");
export const onReviewPage = "owed" in reviewPage;
/** @type {Record<string, string>} */
export const refusals = reviewPage.refusals ?? pageData("refusals");

// Drafts are kept by session and student, which a page with no connection has no view to name.
if (document.querySelector("owed-stories[data-unconnected]")) {
  live.view = { session: reviewPage.session, me: reviewPage.me };
}

/** Those that no game on this screen is asking for. @returns {OwedStory[]} */
export function owedElsewhere() {
  return reviewPage.owed ?? live.view?.extras?.stories?.owed ?? [];
}

/** @param {number} claim @returns {OwedStory | undefined} */
export function owedAtSeat(claim) {
  const table = live.view?.table;
  /** @type {{claim: number, improvement: number, milestones: number[]}[]} */
  const owed = table?.game.mine?.owed ?? [];
  const found = owed.find((each) => each.claim === claim);
  const { improvements, milestones } = live.catalog;
  return found && {
    table: table.id,
    claim,
    title: improvements[found.improvement].title,
    steps: found.milestones.map((card) => milestones[card].title),
  };
}

/** @returns {string[]} */
export function openWays() {
  return reviewPage.ways ?? live.view?.extras?.stories?.ways ?? [];
}

/** @param {OwedStory} story */
export function pathToTell({ table, claim }) {
  return `${reviewPage.path ?? `/play/${live.view.session.code}/stories/`}${table}/${claim}/`;
}
