/** A table's summary, with the game's own words and icons put to its figures. */

/** @import { TableSummary } from "#types/live" */
/** @import { SomeView } from "./views" */

import { pageData } from "./page.js";

/** By game. @type {Record<string, {counts: {key: string, label: string, icon: string}[], stages: Record<string, string>}>} */
const labels = pageData("labels");

/**
 * @template {TableSummary & {offline?: number[]}} Table
 * @param {Table} table @param {string} game
 */
export function presentTable(table, game) {
  const { counts, stages } = labels[game];
  const seats = table.seats.map((seat) => ({
    ...seat,
    offline: table.offline?.includes(seat.seat),
    figures: counts.map((count) => ({ ...count, value: seat.counts[count.key] })),
  }));
  const winners = seats.filter((seat) => seat.won).map((seat) => seat.name).join(", ");
  const { seats: _, ...rest } = table;
  return { ...rest, seats, winners, stageName: stages[table.stage] };
}

/** Whether to show how to join: in the lobby, and until the first table has started. @param {SomeView} view */
export function isInviting({ phase, tables, table }) {
  return phase === "lobby" || (phase === "playing" && !tables?.length && !table);
}
