/** The board and its pieces. During a question it narrows to the stretch where the player is. */

import { LiveScreen } from "../live/screen.js";
import { iconShapes } from "../live/widgets.js";
import { squareType } from "./present.js";
import { layRoad, ROW_GAP, WIDTH } from "./road.js";

/** @import { Catalog, TableEvent, View } from "./types.js" */

const DIE_MS = 550;
const HOP_MS = 190;
const HOP_HEIGHT = 26;
const CROWD_RADIUS = 28;
const CROWDED_SIZE = 0.7;
const STRETCH_HEIGHT = ROW_GAP + 12;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @extends {LiveScreen<View, Catalog, TableEvent>} */
class RoadBoard extends LiveScreen {
  road = layRoad(2);
  /** Where each piece was last drawn. @type {number[]} */ positions = [];

  get ready() {
    return Boolean(this.view?.table?.game.players && this.live.catalog.dots);
  }

  /** @param {View} view */
  present({ table: { game, seats } }) {
    const { catalog } = this.live;
    const { dots, kinds } = catalog;
    if (this.road.spots.length !== dots.length) this.road = layRoad(dots.length);
    const squares = dots.map((kind, number) => ({
      ...this.spot(number),
      number,
      kind: kind === null ? null : kinds[kind],
      type: squareType(catalog, number),
    }));
    const positions = game.players.map((player) => player.position);
    const pieces = positions.map((position, seat) => ({
      ...seats[seat],
      ...this.standingPlace(positions, seat),
      key: seat,
      square: squares[position],
      acting: seat === game.turn,
    }));
    const centred = this.spot(positions[game.turn] ?? 0).y - STRETCH_HEIGHT / 2;
    return {
      path: this.road.path,
      squares,
      redDots: squares.filter((square) => square.kind),
      lastSquare: dots.length - 1,
      // The piece in play is drawn last, on top of any that share its dot.
      pieces: pieces.sort((one, other) => Number(one.acting) - Number(other.acting)),
      pan: game.question ? -centred : 0,
    };
  }

  refresh() {
    super.refresh();
    if (!this.ready) return;
    const { players, question } = this.view.table.game;
    // `viewBox` is set here, because the HTML parser would lower-case `:viewBox` in a template.
    const height = question ? STRETCH_HEIGHT : this.road.height;
    this.querySelector("svg")?.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
    for (const group of /** @type {NodeListOf<SVGElement>} */ (this.querySelectorAll("[data-icon]"))) {
      const { icon = "", drawn } = group.dataset;
      if (icon !== drawn) group.replaceChildren(...iconShapes(icon));
      group.dataset.drawn = icon;
    }
    this.positions = players.map(({ position }, seat) => {
      this.travel(seat, this.positions[seat] ?? position, position);
      return position;
    });
  }

  /** @param {number} square */
  spot(square) {
    return this.road.spots[square] ?? { x: 0, y: 0 };
  }

  /** Pieces that share a dot stand in a ring, smaller when many. @param {number[]} positions @param {number} seat */
  standingPlace(positions, seat) {
    const crowd = positions.flatMap((position, other) => (position === positions[seat] ? other : []));
    const { x, y } = this.spot(positions[seat] ?? 0);
    const angle = (2 * Math.PI * crowd.indexOf(seat)) / crowd.length;
    const radius = crowd.length > 1 ? CROWD_RADIUS + crowd.length : 0;
    return {
      x: Math.round(x - radius * Math.cos(angle)),
      y: Math.round(y - radius * Math.sin(angle)),
      size: crowd.length > 3 ? CROWDED_SIZE : 1,
    };
  }

  /** Hop from dot to dot once the die has landed. @param {number} seat @param {number} from @param {number} to */
  travel(seat, from, to) {
    if (to <= from || reducedMotion.matches) return;
    const frames = [];
    for (let square = from; square < to; square++) {
      const [here, next] = [this.spot(square), this.spot(square + 1)];
      frames.push(here, { x: (here.x + next.x) / 2, y: (here.y + next.y) / 2 - HOP_HEIGHT });
    }
    const keyframes = frames.map(({ x, y }, frame) => ({
      transform: `translate(${x}px, ${y}px)`,
      offset: frame / frames.length,
    }));
    const timing = { delay: DIE_MS, duration: (to - from) * HOP_MS };
    this.querySelector(`[data-seat="${seat}"]`)?.animate(keyframes, { ...timing, fill: "backwards" });
  }
}

customElements.define("hv-board", RoadBoard);
