/** `<story-showing>`: the stories that the teacher has picked, and the vote on them. */

/** @import { PhoneView, ProjectorView } from "#types/live" */
/** @import { ShowingView } from "#types/stories" */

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

/** Each story with its letter and its share of the vote. @param {ShowingView} showing */
export function withVotes(showing) {
  const tally = showing.tally ?? [];
  const cast = tally.reduce((sum, votes) => sum + votes, 0);
  const longest = Math.max(...showing.stories.map((story) => story.text.length));
  return showing.stories.map((story, place) => ({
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

/** @extends {LiveScreen<PhoneView | ProjectorView>} */
class StoryShowing extends LiveScreen {
  /** The showing and the state of its vote, at the last drawing. */ lastVote = "";
  /** The text length and window size that were last fitted. */ fitted = "";
  /** @type {Set<number>} */ unfolded = new Set();

  /** @param {PhoneView | ProjectorView} view */
  present(view) {
    const showing = view.extras?.stories?.showing ?? null;
    const { key } = this.dataset;
    const stories = (showing ? withVotes(showing) : []).map((story) => {
      const isLong = story.text.length > BRIEF.characters || story.text.split("\n").length > BRIEF.lines;
      return {
        ...story,
        audio: story.audio && key ? `${story.audio}?key=${key}` : story.audio,
        folded: isLong && !this.unfolded.has(story.id),
      };
    });
    if (showing && "me" in view && view.me) this.announceVote(showing);
    const titles = new Set(stories.map((story) => story.title));
    return { showing, stories, sharedTitle: titles.size === 1 && stories[0].title };
  }

  /** A phone may be scrolled down to its cards or its results when a vote opens. @param {ShowingView} showing */
  announceVote(showing) {
    const vote = `${showing.id}:${showing.vote}`;
    if (vote !== this.lastVote && showing.vote === "open") {
      scrollTo(0, 0);
      cue("turn");
      announce(this.dataset.voteOpened ?? "");
    }
    this.lastVote = vote;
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
   * Text that would be too small to read is cut short instead, since phones show every word.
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
