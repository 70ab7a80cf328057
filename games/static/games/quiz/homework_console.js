/** Homework on the teacher's dashboard: how far the class is, and when it closes for whom. */

import { live } from "../live/live.js";
import { closingDate, localField } from "./closing.js";
import { QuizScreen } from "./screen.js";

/** @import { QuizDashboardView } from "./console.js" */

/** @extends {QuizScreen<QuizDashboardView>} */
class HomeworkConsole extends QuizScreen {
  /** @param {QuizDashboardView} view */
  present({ table, people }) {
    const closesAt = table.game.closes_at ?? 0;
    const isOpen = table.game.stage === "homework";
    const students = people
      .filter((person) => !person.removed)
      .sort((one, other) => one.name.localeCompare(other.name));
    return {
      isOpen,
      stillOpen: isOpen || students.some((person) => Date.parse(person.own_deadline ?? "") > Date.now()),
      students,
      closes: closingDate(closesAt),
      closingField: isOpen ? localField(new Date(closesAt * 1000)) : "",
      extended: students.flatMap(({ id, name, own_deadline: deadline }) =>
        deadline ? [{ id, name, closes: closingDate(Date.parse(deadline) / 1000) }] : []),
    };
  }

  /** @param {{at: string, participant: number | null}} form */
  extend({ at, participant }) {
    const table = this.view.table.id;
    return live.command({ type: "extend_homework", table, participant, at: +new Date(at) / 1000 });
  }
}

customElements.define("homework-console", HomeworkConsole);
