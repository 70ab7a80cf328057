/** `<story-showing>`: the stories that the teacher has picked, and the vote on them. */

import { cue } from "../games/live/cues.js";
import { pageOverflows, shrinkToFitPage } from "../games/live/fit.js";
import { announce } from "../games/live/page.js";
import { LiveScreen } from "../games/live/screen.js";

const LETTERS = "ABCD";
const HUES = ["blue", "orange", "purple", "green"];
const SMALLEST_SCALE = 0.36;
const MOST_LINES = 24;
// On a phone, where the game waits below, a story longer than this is folded.
const BRIEF = { characters: 240, lines: 6 };

/** Each story with its letter and its share of the vote. @param {any} showing */
export function contenders(showing) {
  /** @type {number[]} */
  const tally = showing.tally ?? [];
  const cast = tally.reduce((sum, votes) => sum + votes, 0);
  const longest = Math.max(...showing.stories.map((/** @type {any} */ story) => story.text.length));
  return showing.stories.map((/** @type {any} */ story, /** @type {number} */ place) => ({
    ...story,
    letter: showing.stories.length > 1 && LETTERS[place],
    hue: HUES[place],
    // A short story stays large beside a long one, and fills no more room than it.
    enlarged: Math.sqrt(longest / (story.text.length || 1)),
    chosen: story.id === showing.choice,
    votes: tally[place],
    share: cast && Number(tally[place]) / cast,
    won: showing.winners.includes(story.id),
  }));
}

class StoryShowing extends LiveScreen {
  moment = "";
  fitted = "";
  /** @type {Set<number>} */ unfolded = new Set();

  /** @param {any} view */
  present({ extras, me }) {
    const showing = extras?.stories?.showing;
    if (!showing) return {};
    const { key } = this.dataset;
    const stories = contenders(showing);
    for (const story of stories) {
      if (story.audio && key) story.audio += `?key=${key}`;
      const isLong = story.text.length > BRIEF.characters || story.text.split("\n").length > BRIEF.lines;
      story.folded = isLong && !this.unfolded.has(story.id);
    }
    const titles = new Set(stories.map((/** @type {any} */ story) => story.title));
    const moment = `${showing.id}:${showing.vote}`;
    // A phone may be scrolled down to its cards or its results.
    if (moment !== this.moment && showing.vote === "open" && me) {
      scrollTo(0, 0);
      cue("turn");
      announce(this.dataset.voteOpened ?? "");
    }
    this.moment = moment;
    return { showing, showings: [showing], stories, shared: titles.size === 1 && stories[0].title };
  }

  /** @param {{story: number}} values */
  unfold({ story }) {
    this.unfolded.add(story);
  }

  refresh() {
    super.refresh();
    const stage = this.querySelector(".story-stage");
    const state = `${stage?.textContent?.length}:${innerWidth}:${innerHeight}:${this.offsetTop}`;
    if (stage instanceof HTMLElement && state !== this.fitted) this.fit(stage);
    this.fitted = state;
  }

  /**
   * Nobody scrolls a projector, so the words are as large as lets all of them be seen.
   * What would be too small to read is cut short instead: phones show every word.
   * @param {HTMLElement} stage
   */
  fit(stage) {
    stage.removeAttribute("data-cut");
    for (const withoutLineBreaks of [false, true]) {
      stage.toggleAttribute("data-run-on", withoutLineBreaks);
      if (shrinkToFitPage(stage, SMALLEST_SCALE)) return;
    }
    stage.toggleAttribute("data-cut");
    for (let lines = MOST_LINES; lines > 0; lines--) {
      stage.style.setProperty("--lines", String(lines));
      if (!pageOverflows()) return;
    }
  }
}

addEventListener("resize", () => {
  const showing = document.querySelector("story-showing");
  if (showing instanceof StoryShowing) showing.refresh();
});

customElements.define("story-showing", StoryShowing);
