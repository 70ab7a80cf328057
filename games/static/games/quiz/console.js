/** The teacher's controls for a quiz, on a laptop or a phone. */

import { explain, live } from "../live/live.js";
import { toast } from "../live/page.js";
import { optionMark } from "../live/question.js";
import { packPicture } from "./picture.js";
import { presentChart, QuizScreen } from "./results.js";

const MAIN_MOVES = /** @type {Record<string, string>} */ ({
  asking: "reveal",
  closed: "reveal",
  discussing: "vote_again",
});
const SLOTS = [0, 1, 2, 3, 4].map((position) => ({ ...optionMark(position), position }));
// With fewer right, few have a sound argument to pass on; with more, few need one.
const SPLIT = { least: 30, most: 70 };

/** @param {string[]} lines */
const filled = (lines) => lines.filter((line) => line.trim());

/** The options ticked, or the answers typed. @param {FormData} data @param {string[]} options */
function keyIn(data, options) {
  const ticked = data.getAll("right").map((position) => options[Number(position)] ?? "");
  return filled([...ticked, ...String(data.get("accepted") ?? "").split(/\r?\n/)]);
}

/** @param {HTMLFormElement} form */
async function typedQuestion(form) {
  const data = new FormData(form);
  /** @param {string} name */
  const text = (name) => String(data.get(name) ?? "");
  const options = data.getAll("option").map(String);
  const picture = /** @type {File} */ (data.get("image"));
  return {
    kind: text("kind"),
    prompt: text("prompt"),
    options: filled(options),
    correct: keyIn(data, options),
    tolerance: Number(text("tolerance")),
    explanation: text("explanation"),
    image: picture.name ? await packPicture(picture) : "",
    image_alt: text("image_alt"),
  };
}

class QuizConsole extends QuizScreen {
  newKind = "single";
  hasPicture = false;
  adding = false;
  fault = "";
  timer = 0;

  connectedCallback() {
    super.connectedCallback();
    // On a phone, the session's own controls would fill the first screen.
    const { top } = this.getBoundingClientRect();
    if (top > innerHeight / 2 && live.view.phase === "playing") scrollBy(0, top - 8);
  }

  /** @param {any} view */
  present(view) {
    const shared = super.present(view);
    const { quiz, question } = shared;
    const { live_chart: liveChart, key, last_deadline: lastDeadline } = view.extras.quiz;
    const chart = presentChart(liveChart, key);
    const students = view.people.filter((/** @type {any} */ person) => !person.removed);
    // As JSON, because a control's argument is read as JSON where it can be, and "1965" is text.
    const wrong = (view.extras.quiz.typed ?? []).map((/** @type {any} */ each) =>
      ({ ...each, key: each.text, argument: JSON.stringify(each.text) }));
    const canPeek = question && !question.revealed && question.kind !== "open";
    return {
      ...shared,
      chart,
      students,
      answeredShare: Math.min(1, view.answered / (students.length || 1)),
      mainMove: MAIN_MOVES[quiz.stage] ?? "next",
      peeks: canPeek ? [{ key: quiz.position }] : [],
      worthDiscussing: !quiz.second_vote && chart?.share >= SPLIT.least && chart.share <= SPLIT.most,
      lateUntil: !view.table.paused && this.lateUntil(view.mine.deadline, lastDeadline),
      // Details that are made anew for each question start shut.
      keys: question?.key ? [{ ...key, key: question.number, accepted: key.text.join("\n") }] : [],
      keyOptions: shared.options?.map((/** @type {any} */ option) =>
        ({ ...option, right: key?.options.includes(option.position) })),
      nearMisses: wrong.filter((/** @type {any} */ each) => each.near),
      otherWrong: wrong.filter((/** @type {any} */ each) => !each.near),
      newKind: this.newKind,
      hasPicture: this.hasPicture,
      slots: SLOTS,
      fault: this.fault,
    };
  }

  /**
   * Once the class's time is up, when the last extra time ends. No view marks either moment.
   * @param {number | null} deadline @param {number | null} last
   */
  lateUntil(deadline, last) {
    clearTimeout(this.timer);
    const now = live.now();
    if (!deadline || !last || last <= now) return null;
    this.timer = setTimeout(() => this.refresh(), ((deadline > now ? deadline : last) - now) * 1000 + 20);
    return deadline <= now && last;
  }

  /** @param {{by_itself: boolean}} choice */
  setPace(choice) {
    return live.move({ type: "set_pace", ...choice });
  }

  /** @param {object} _values @param {HTMLFormElement} form */
  correctKey(_values, form) {
    const correct = keyIn(new FormData(form), live.view.table.question.options);
    return this.correct({ type: "correct_key", correct }, form);
  }

  /** @param {{text: string}} values @param {HTMLFormElement} form */
  editExplanation({ text }, form) {
    return this.correct({ type: "edit_explanation", text }, form);
  }

  /** @param {object} _values @param {HTMLElement} button */
  hideExplanation(_values, button) {
    return this.correct({ type: "edit_explanation", text: "" }, button);
  }

  /** Corrects the question on the table, and then folds the form away. @param {object} command @param {HTMLElement} control */
  async correct(command, control) {
    const { id: table, question } = live.view.table;
    const details = control.closest("details");
    const ack = await live.command({ ...command, table, asking: question.number });
    if (!ack.ok) return;
    details?.querySelector("summary")?.focus();
    details?.removeAttribute("open");
  }

  /** @param {{kind: string}} choice */
  chooseKind({ kind }) {
    this.newKind = kind;
  }

  /** @param {{image: string}} choice */
  choosePicture({ image }) {
    this.hasPicture = Boolean(image);
  }

  /** @param {HTMLFormElement} form @returns {Promise<string>} Why it was refused, if it was. */
  async sendQuestion(form) {
    const question = await typedQuestion(form).catch(() => null);
    if (!question) return form.dataset.unreadable ?? "";
    const ack = await live.command({ type: "add_question", table: live.view.table.id, ...question });
    // The form keeps the reason in sight, so it needs no toast as well.
    form.closest("dialog")?.querySelector(".toasts")?.remove();
    return ack.ok ? "" : explain(ack);
  }

  /** @param {object} _values @param {HTMLFormElement} form */
  async addQuestion(_values, form) {
    if (this.adding) return;
    this.adding = true;
    this.fault = await this.sendQuestion(form);
    this.adding = false;
    if (!this.fault) {
      form.reset();
      this.hasPicture = false;
      this.newKind = "single";
      form.closest("dialog")?.close();
      toast(form.dataset.added ?? "");
    }
    this.refresh();
  }
}

customElements.define("quiz-console", QuizConsole);
