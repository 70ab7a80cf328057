/** The whole room on one screen, with the tables that need help first. */

import { live } from "../live/live.js";
import { locale } from "../live/page.js";
import { LiveScreen } from "../live/screen.js";
import { isInviting, presentTable } from "../live/standings.js";

const MOST_LISTED = 60;
const MANY_TABLES = 6;
const URGENCY = ["teacher", "hand", "stalled", "offline"];
const QUICK_MINUTES = [10, 15, 20, 30];
const TOO_SOON_MS = 2 * 60_000;
const alphabet = new Intl.Collator(locale, { numeric: true });

/** @param {number | string} moment */
function timeOfDay(moment) {
  return new Date(moment).toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit" });
}

/** Without capitals or accents, so that "jose" finds José. @param {string} text */
function searchable(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLocaleLowerCase();
}

/** @param {any} table */
function rank(table) {
  const need = URGENCY.findIndex((each) => table.needs.includes(each));
  return need >= 0 ? need : URGENCY.length + (table.result ? 1 : 0);
}

/** @param {any} summary @param {any} view */
function tableCard(summary, view) {
  const table = presentTable(summary, view.session.activity.game);
  /** @type {any[]} */
  const holding = [...table.holding].sort((one, other) => one.since - other.since);
  for (const hold of holding) table.seats[hold.seat].hold = hold;
  const timed = Boolean(view.finish_by) && !table.result;
  const first = view.earlier_games.find((/** @type {{number: number}} */ game) => game.number === table.number);
  return {
    ...table,
    holder: holding[0],
    holders: holding.map((hold) => table.seats[hold.seat].name).join(", "),
    need: Object.fromEntries(table.needs.map((/** @type {string} */ need) => [need, true])),
    needsHelp: table.needs.length > 0,
    flagged: timed || table.needs.some((/** @type {string} */ need) => need !== "offline"),
    timed,
    firstWinners: first && presentTable(first, view.session.activity.game).winners,
  };
}

/**
 * A control with `data-ends-play` asks that question first, after the text of every element with
 * `data-before-ending`, in which an extension says what would be cut short.
 * @param {HTMLElement} control
 */
function prepareConfirmation(control) {
  const { table, endsPlay } = control.dataset;
  const warnings = [...document.querySelectorAll("[data-before-ending]")]
    .filter((warning) => (warning.getAttribute("data-table") ?? undefined) === table)
    .map((warning) => warning.textContent?.trim());
  control.dataset.confirm = [...warnings, endsPlay].filter(Boolean).join("\n\n");
}

class DashboardScreen extends LiveScreen {
  shown = { table: 0, student: 0 };
  search = "";
  activity = 0;

  connectedCallback() {
    super.connectedCallback();
    this.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.matches(".find"))) return;
      this.search = searchable(target.value.trim());
      this.refresh();
    });
    this.addEventListener("click", ({ target }) => {
      const control = /** @type {Element} */ (target).closest("[data-ends-play]");
      if (control instanceof HTMLElement) prepareConfirmation(control);
    });
  }

  refresh() {
    // Wherever the last activity was scrolled to, the next begins with its controls in sight.
    const activity = live.view?.session?.activity?.id ?? 0;
    if (this.activity && activity !== this.activity) scrollTo(0, 0);
    this.activity = activity;
    super.refresh();
  }

  /** @param {any} view */
  present(view) {
    const { session, phase } = view;
    if (!session) return {};
    // The QR code came with the page.
    if (view.address !== this.dataset.address && !live.sending) location.reload();
    const closed = session.ended || phase === "suspended";
    // A class that has gone home needs no help.
    /** @type {any[]} */
    const tables = view.tables.map((/** @type {any} */ table) =>
      tableCard(closed ? { ...table, needs: [] } : table, view));
    return {
      ...this.presentTables(tables),
      ...this.presentPeople(view, tables),
      inviting: isInviting(view),
      closed,
      quickMinutes: QUICK_MINUTES,
      canSetBell: !closed && (phase === "playing" ? !view.self_paced : session.upcoming),
      bell: view.finish_by && timeOfDay(view.finish_at),
      agendaItems: view.agenda.map((/** @type {any} */ item) => ({
        ...item,
        canReturn: item.homework && item.started && item.id !== session.activity.id,
        isNext: item.id === session.upcoming?.id,
      })),
    };
  }

  /** @param {any[]} tables */
  presentTables(tables) {
    const playing = tables.filter((table) => !table.result);
    return {
      sortedTables: [...tables].sort((one, other) => rank(one) - rank(other)),
      manyTables: tables.length > MANY_TABLES,
      shownTable: tables.find((table) => table.id === this.shown.table),
      tally: {
        playing: playing.length,
        needHelp: tables.filter((table) => table.needsHelp).length,
        finished: tables.length - playing.length,
      },
      seatChoices: this.shown.student && playing.flatMap(({ id, number, seats }) =>
        seats.map((/** @type {any} */ { seat, name }) => ({ place: `[${id},${seat}]`, number, name }))),
    };
  }

  /** @param {any} view @param {any[]} tables */
  presentPeople({ people: everyone, earlier_games: earlier, offline, session, phase }, tables) {
    const numbers = new Map([...earlier, ...tables].map((table) => [table.id, table.number]));
    const away = new Set(offline);
    /** @type {any[]} */
    const people = everyone.map((/** @type {any} */ person) => ({
      ...person,
      offline: away.has(person.id),
      tableNumber: numbers.get(person.table),
    }));
    people.sort((one, other) => alphabet.compare(one.name, other.name));
    const students = people.filter((person) => !person.removed);
    const found = people.filter((person) => searchable(person.name).includes(this.search));
    const atTables = phase === "playing" && !session.activity.whole_class;
    const waiting = atTables ? students.filter((person) => !person.table) : [];
    const claims = students
      .filter((person) => person.claims_to_be)
      .map((person) => ({ ...person, earlier: students.find((other) => other.id === person.claims_to_be) }));
    const method = (phase === "playing" ? session.activity : session.upcoming)?.seating;
    const unplanned = phase === "playing" ? waiting : students;
    return {
      students,
      waiting,
      unplanned,
      claims: claims.filter((claim) => claim.earlier),
      mergeChoices: this.shown.student ? students.filter((person) => person.id !== this.shown.student) : [],
      plansSeats: unplanned.length && ["hand", "numbers"].includes(method),
      hands: students.filter((person) => person.hand_raised_at),
      crowded: people.length > 15,
      listed: found.slice(0, MOST_LISTED),
      unlisted: Math.max(0, found.length - MOST_LISTED),
      shownStudent: people
        .filter((person) => person.id === this.shown.student)
        .map((person) => ({ ...person, joined: timeOfDay(person.joined_at), waiting: waiting.includes(person) })),
    };
  }

  /** @param {{id: number}} table */
  showTable({ id }) {
    this.shown.table = id;
  }

  /** @param {{id: number}} student */
  showStudent({ id }) {
    this.shown.student = id;
  }

  /** @param {{place: [number, number]}} form */
  seatStudent({ place: [table, seat] }) {
    return live.command({ type: "seat", participant: this.shown.student, table, seat });
  }

  async moveDevice() {
    const participant = this.shown.student;
    const ack = await live.command({ type: "move_device", participant });
    if (ack.ok) location.assign(`students/${participant}/`);
  }

  /** @param {{address: string | null}} choice */
  chooseAddress({ address }) {
    return live.command({ type: "configure", address: address ?? "" });
  }

  /** @param {{minutes: number}} choice */
  finishIn({ minutes }) {
    return live.command({ type: "finish_by", at: new Date(Date.now() + minutes * 60_000).toISOString() });
  }

  /**
   * The time is the teacher's own, wherever the server is.
   * @param {{time: string}} fields @param {HTMLElement} form
   */
  setBell({ time }, form) {
    const [hours = 0, minutes = 0] = time.split(":").map(Number);
    const at = new Date();
    at.setHours(hours, minutes, 0, 0);
    const pastMidnight = Date.now() - at.getTime() > 18 * 3600 * 1000;
    if (pastMidnight) at.setDate(at.getDate() + 1);
    const left = at.getTime() - Date.now();
    if (left > 0 && left < TOO_SOON_MS && !confirm(form.dataset.tooSoon)) return null;
    return live.command({ type: "finish_by", at: at.toISOString() });
  }
}

customElements.define("dashboard-screen", DashboardScreen);
