/**
 * Lays any number of squares along a road that winds down the board.
 *
 * @typedef {{x: number, y: number}} Point
 */

export const WIDTH = 800;
export const ROW_GAP = 128;
const SQUARES_A_ROW = 9;
const SIDE = 48;
const TOP = 84;
const BOTTOM = 68;
const SWAY = 11;
const SAMPLES = 24;

/** @param {number} squares @returns {{path: string, spots: Point[], height: number}} */
export function layRoad(squares) {
  const rows = Math.max(2, Math.ceil(squares / SQUARES_A_ROW));
  const points = Array.from({ length: rows }, (_, row) => rowPoints(row, row < rows - 1)).flat();
  return {
    path: `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`,
    spots: spacedEvenly(points, squares),
    height: TOP + (rows - 1) * ROW_GAP + BOTTOM,
  };
}

/** A swaying stretch, and the bend down to the next. @param {number} row @param {boolean} bends */
function rowPoints(row, bends) {
  const radius = ROW_GAP / 2;
  const [left, right, y] = [SIDE + radius, WIDTH - SIDE - radius, TOP + row * ROW_GAP];
  const shares = Array.from({ length: SAMPLES + 1 }, (_, sample) => sample / SAMPLES);
  const stretch = shares.map((share) => ({
    x: left + share * (right - left),
    // The stretch is level at both ends, so that it meets the bends without a kink.
    y: y + SWAY * Math.sin(3 * Math.PI * share) * Math.sin(Math.PI * share) * 1.4,
  }));
  const bend = shares.slice(1).map((share) => ({
    x: right + radius * Math.sin(Math.PI * share),
    y: y + radius * (1 - Math.cos(Math.PI * share)),
  }));
  const points = [
    ...(row ? [] : [{ x: SIDE + radius / 2, y }]),
    ...stretch,
    ...(bends ? bend.slice(0, -1) : [{ x: right + radius / 2, y }]),
  ];
  return row % 2 ? points.map((point) => ({ ...point, x: WIDTH - point.x })) : points;
}

/** @param {Point[]} points @param {number} count @returns {Point[]} */
function spacedEvenly(points, count) {
  let total = 0;
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    total += length;
    return { from, to, length, end: total };
  });
  return Array.from({ length: count }, (_, spot) => {
    const along = total * (spot / (count - 1));
    const { from, to, length, end } = /** @type {typeof legs[0]} */ (legs.find((leg) => leg.end >= along));
    const short = (end - along) / length;
    return { x: Math.round(to.x - short * (to.x - from.x)), y: Math.round(to.y - short * (to.y - from.y)) };
  });
}
