/** Homework on a student's phone: one question at a time, until it closes. */

import { draftKey } from "../live/drafts.js";
import { live } from "../live/live.js";
import { QuestionCard } from "../live/question.js";
import { LiveScreen } from "../live/screen.js";
import { onDevice } from "../live/storage.js";
import { closingDate } from "./closing.js";

// A timer can't be set for weeks ahead, so a far deadline is looked at again.
const LONGEST_WAIT_MS = 3600_000;

const readKey = () => draftKey(`homework:${live.view.table.id}`);

/** The answer just given, until the student has read its explanation; then the next question. */
function homeworkCard() {
  const homework = live.view?.extras?.quiz?.homework;
  if (!homework) return null;
  const { last, next } = homework;
  return last && onDevice.get(readKey()) !== last.question.number ? last : next;
}

class HomeworkCard extends QuestionCard {
  get asked() {
    return homeworkCard() ?? {};
  }
}

class HomeworkPhone extends LiveScreen {
  timer = 0;

  get ready() {
    return Boolean(live.view?.extras?.quiz);
  }

  present() {
    const { extras, me, table } = live.view;
    const { homework } = extras.quiz;
    const isOpen = Boolean(homework) && this.isAhead(homework.deadline);
    return {
      count: table.game.count,
      homework: isOpen && homework,
      card: isOpen && homeworkCard(),
      closes: homework && closingDate(homework.closes_at),
      rejoinCode: me?.rejoin_code.replace(/(...)(?=.)/g, "$1-"),
    };
  }

  /** No view marks the end of one student's own time, so this wakes itself. @param {number} deadline */
  isAhead(deadline) {
    const left = (deadline - live.now()) * 1000;
    clearTimeout(this.timer);
    if (left > 0) this.timer = setTimeout(() => this.refresh(), Math.min(left + 20, LONGEST_WAIT_MS));
    return left > 0;
  }

  carryOn() {
    onDevice.set(readKey(), homeworkCard().question.number);
    live.notify();
    scrollTo(0, 0);
  }
}

customElements.define("homework-card", HomeworkCard);
customElements.define("homework-phone", HomeworkPhone);
