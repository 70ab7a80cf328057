/** Homework on the teacher's dashboard: how far the class is, and when it closes for whom. */

import { live } from "../live/live.js";
import { LiveScreen } from "../live/screen.js";
import { closingDate, localField } from "./closing.js";

/** @typedef {{id: number, name: string, removed: boolean, own_deadline: string | null}} Person */

class HomeworkConsole extends LiveScreen {
  get ready() {
    return Boolean(live.view?.extras?.quiz);
  }

  present() {
    const { closes_at: closesAt, stage } = live.view.table.game;
    const isOpen = stage === "homework";
    const students = /** @type {Person[]} */ (live.view.people)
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
    const table = live.view.table.id;
    return live.command({ type: "extend_homework", table, participant, at: +new Date(at) / 1000 });
  }
}

customElements.define("homework-console", HomeworkConsole);
