/** `<story-feed>`: the dashboard's live list of stories, to review and to put before the class. */

import { format } from "../games/live/bind.js";
import { live } from "../games/live/live.js";
import { toast } from "../games/live/page.js";
import { LiveScreen } from "../games/live/screen.js";
import { discardComment, hasUnsavedComment } from "./comments.js";
import { Reading } from "./reading.js";
import { contenders } from "./showing.js";

const SHELVES = ["all", "starred", "unscored", "hidden"];
const PAGE = 12;
const MOST_SHOWN = 4;
const MOST_NAMED = 6;
const STEADY_MS = 1500;

/** @param {any} story @param {number[]} projected @param {string | null} voteQuestion */
function withActions(story, projected, voteQuestion) {
  const isProjected = projected.includes(story.id);
  /** @type {number[]} */
  const scores = Object.values(story.scores);
  const withheld = story.hidden || story.teller_removed;
  return {
    ...story,
    isProjected,
    withheld,
    unsavedComment: hasUnsavedComment(story),
    starOrNot: !story.starred,
    hideOrNot: !story.hidden,
    // A vote among three or four goes on without it.
    hideQuestion: isProjected && projected.length === 2 ? voteQuestion : null,
    points: scores.reduce((sum, score) => sum + score, 0),
    mayJoin: !isProjected && !withheld && projected.length > 0 && projected.length < MOST_SHOWN,
  };
}

/**
 * The stories that ending play would cut short: those of the whole room, then those of each table.
 * @param {{table: number, names: string, in_play: boolean}[]} owed @param {{id: number, number: number}[]} tables
 */
function untoldGroups(owed, tables) {
  return [null, ...tables].flatMap((table) => {
    const stories = owed.filter((story) => story.in_play && (!table || story.table === table.number));
    const names = [...new Set(stories.map((story) => story.names))];
    if (names.length > MOST_NAMED) names.splice(MOST_NAMED, Infinity, "…");
    return stories.length ? [{ table: table?.id, count: stories.length, names: names.join(", ") }] : [];
  });
}

class StoryFeed extends LiveScreen {
  reading = new Reading(() => this.refresh());
  asked = { shelf: "all", limit: PAGE, open: 0 };
  /** @type {Set<number>} */ listed = new Set();
  /** Runs while the pointer is moving over the list. */ aiming = 0;
  comparing = false;
  /** The settings form exists only while it is open, so a cancelled edit leaves nothing behind. */
  editingSettings = false;

  connectedCallback() {
    // The library links to a story by its number.
    this.asked.open = Number(/^#story-(\d+)$/.exec(location.hash)?.[1] ?? 0);
    super.connectedCallback();
    if (this.asked.open) queueMicrotask(() => this.querySelector("dialog")?.showModal());
    this.addEventListener("pointermove", ({ target }) => {
      if (!(target instanceof Element && target.closest(".story-list"))) return;
      clearTimeout(this.aiming);
      this.aiming = setTimeout(() => this.settle(), STEADY_MS);
    });
    this.addEventListener("close", () => this.putSheetsAway(), { capture: true });
  }

  /** A recording must not play on from a closed sheet. */
  putSheetsAway() {
    this.editingSettings = false;
    this.review({ story: 0 });
  }

  settle() {
    this.aiming = 0;
    this.refresh();
  }

  /** @returns {number[]} */
  get projected() {
    return live.view.extras.stories.showing?.stories.map((/** @type {any} */ story) => story.id) ?? [];
  }

  /** What to ask before the stories on the projector change, if a vote on them is open. */
  get voteQuestion() {
    const { showing } = live.view.extras.stories;
    return showing?.vote === "open" ? format(this.dataset.dropsVote ?? "", showing) : null;
  }

  /** @param {any} view */
  present({ extras, tables }) {
    const own = extras?.stories;
    if (!own) return {};
    const { shelf, limit, open } = this.asked;
    this.reading.follow(`${this.dataset.feed}?shelf=${shelf}&limit=${limit}&open=${open}`, own.revision);
    const feed = this.reading.data;
    return {
      feed,
      on: Object.fromEntries(SHELVES.map((each) => [each, each === shelf])),
      comparing: this.comparing,
      editingSettings: this.editingSettings,
      voteQuestion: this.voteQuestion,
      untoldGroups: untoldGroups(feed?.owed ?? [], tables ?? []),
      ways: Object.fromEntries(own.ways.map((/** @type {string} */ way) => [way, true])),
      showing: own.showing,
      contenders: own.showing && contenders(own.showing),
      ...(feed && this.presentFeed(feed)),
    };
  }

  /** @param {any} feed */
  presentFeed(feed) {
    // A story that arrived under the pointer could be projected unread.
    /** @type {any[]} */
    const stories = feed.stories.filter((/** @type {any} */ story) => !this.aiming || this.listed.has(story.id));
    this.listed = new Set(stories.map((story) => story.id));
    const opened = feed.open?.id === this.asked.open ? feed.open : null;
    /** @type {{key: number, number: number, label: string}[]} */
    const places = feed.rubric.map((/** @type {string} */ label, /** @type {number} */ key) => ({ key, number: key + 1, label }));
    return {
      stories: stories.map((story) => withActions(story, this.projected, this.voteQuestion)),
      anyTold: feed.counts.all_count + feed.counts.hidden_count,
      hasMore: feed.counts[`${this.asked.shelf}_count`] > feed.stories.length,
      opened: opened ? [withActions(opened, this.projected, this.voteQuestion)] : [],
      places,
      criteria: places.filter(({ label }) => label).map((place) => ({
        ...place,
        scale: Array.from({ length: feed.top_score }, (_, index) => {
          const given = opened?.scores[place.key] === index + 1;
          return { score: index + 1, given, next: given ? "null" : index + 1 };
        }),
      })),
    };
  }

  /** @param {{shelf: string}} values */
  browse({ shelf }) {
    Object.assign(this.asked, { shelf, limit: PAGE });
    this.aiming = 0;
  }

  more() {
    this.asked.limit += 2 * PAGE;
    this.aiming = 0;
  }

  /** @param {{story: number}} values */
  review({ story }) {
    this.asked.open = story;
    this.comparing = false;
    this.refresh();
  }

  /** @param {{story: number}} values */
  compare({ story }) {
    this.asked.open = story;
    this.comparing = true;
  }

  /** @param {{story: number}} values */
  addToShowing({ story }) {
    return live.command({ type: "show_stories", stories: [...this.projected, story] });
  }

  /** @param {object} values */
  saveComment(values) {
    return this.save({ type: "review_story", ...values });
  }

  discardComment() {
    const field = /** @type {HTMLTextAreaElement} */ (this.querySelector("#story-comment"));
    discardComment(this.reading.data.open, field);
  }

  editSettings() {
    this.editingSettings = true;
  }

  /** What to ask before this rubric removes scores, if it does. @param {string[]} rubric */
  scoresQuestion(rubric) {
    /** @type {{rubric: string[], scored: number[]}} */
    const { rubric: saved, scored } = this.reading.data;
    return saved
      .map((label, place) => ({ label, count: rubric[place]?.trim() ? 0 : scored[place] }))
      .filter(({ count }) => count)
      .map((line) => format(this.dataset.dropsScores ?? "", line))
      .join("\n\n");
  }

  /** @param {object} _values @param {HTMLFormElement} form */
  async saveSettings(_values, form) {
    const fields = new FormData(form);
    const rubric = fields.getAll("criterion").map(String);
    const question = this.scoresQuestion(rubric);
    if (question && !confirm(question)) return;
    const ack = await this.save({
      type: "configure_stories",
      ways: fields.getAll("way"),
      rubric,
      names_shown: fields.has("names_shown"),
    });
    if (ack.ok) form.closest("dialog")?.close();
  }

  /** @param {object} command */
  async save(command) {
    const ack = await live.command(command);
    if (ack.ok) toast(this.dataset.saved ?? "");
    return ack;
  }
}

customElements.define("story-feed", StoryFeed);
