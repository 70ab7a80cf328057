/** The stories' part of a view, which has a different shape for each audience. */

/** @import { Extras } from "#types/live" */

/** @param {{extras?: Extras} | null} view */
export function storiesForPhone(view) {
  const stories = view?.extras?.stories;
  return stories && "owed" in stories ? stories : null;
}

/** @param {{extras?: Extras} | null} view */
export function storiesForDashboard(view) {
  const stories = view?.extras?.stories;
  return stories && "names_shown" in stories ? stories : null;
}

/** For templates: whether each way of telling is in the list. @param {string[]} ways */
export function eachWayAmong(ways) {
  return { typed: ways.includes("typed"), aloud: ways.includes("aloud"), recorded: ways.includes("recorded") };
}
