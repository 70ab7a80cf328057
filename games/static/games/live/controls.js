/**
 * What tapping a control, or sending a form, does. Its attributes say:
 *
 *   data-move="roll"          makes that move; empty on a control that only builds one
 *   data-command="announce"   sends that command
 *   data-action="toggle"      calls that method of the nearest screen that has it
 *   data-arg-seat="2"         an argument, read as JSON where it is JSON; a form adds its fields
 *   data-table, data-prompt   aim a teacher's move at a table and at what a seat is being asked
 *   data-confirm="Sure?"      asks first
 *   data-done="Sent."         says so afterwards, where nothing else on screen would
 *   data-opens="id"           opens that dialog; data-closes closes its own
 */

/** @import { Ack, Command } from "#types/live" */

import "./settling.js";
import { forgetDrafts } from "./drafts.js";
import { live } from "./live.js";
import { toast } from "./page.js";

const CONTROL = "[data-move], [data-command], [data-action], [data-opens], [data-closes]";

/** The command that each control has sent and that is not yet acknowledged. @type {WeakMap<Element, string>} */
const unacknowledged = new WeakMap();

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {HTMLInputElement} field */
function fieldValue(field) {
  if (field.type === "checkbox") return field.checked;
  const isData = field.type === "number" || field.type === "select-one";
  return isData ? parsed(field.value || "null") : field.value;
}

/** @param {HTMLElement} control */
function argumentsOf(control) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const { name, value } of control.attributes) {
    if (name.startsWith("data-arg-")) values[name.slice(9).replaceAll("-", "_")] = parsed(value);
  }
  const fields = control instanceof HTMLFormElement ? [...control.elements] : [control];
  for (const field of /** @type {HTMLInputElement[]} */ (fields)) {
    if (field.name && (field.type !== "radio" || field.checked)) {
      values[field.name] = fieldValue(field);
    }
  }
  return values;
}

/** @param {HTMLElement} control @param {string} action @param {object} values @returns {Promise<Ack | void> | void} */
function callScreen(control, action, values) {
  for (let screen = control.parentElement; screen; screen = screen.parentElement) {
    const [method, refresh] = [Reflect.get(screen, action), Reflect.get(screen, "refresh")];
    if (typeof method !== "function" || !refresh) continue;
    const outcome = method.call(screen, values, control);
    refresh.call(screen);
    return outcome;
  }
  throw new Error(`No screen around this control has a method named ${action}.`);
}

/** @param {HTMLElement} control @param {object} command */
async function sendOnce(control, command) {
  const text = JSON.stringify(command);
  if (unacknowledged.get(control) === text) return null;
  unacknowledged.set(control, text);
  const ack = await live.command(/** @type {Command} */ (command));
  if (unacknowledged.get(control) === text) unacknowledged.delete(control);
  return ack;
}

/** @param {HTMLElement} control */
async function use(control) {
  const { move, command, action, table, prompt, opens, closes, confirm: question } = control.dataset;
  // A second tap while the first is on its way is a mistake, so it is ignored.
  if (move && live.sending) return;
  // Browsers before iOS 15.5 and Chrome 102 ignore `inert`.
  if (control.closest("[inert]")) return;
  if (question && !confirm(question)) return;
  const values = argumentsOf(control);
  let outcome;
  if (action) outcome = callScreen(control, action, values);
  else if (command) outcome = sendOnce(control, { type: command, ...values });
  else if (move) outcome = live.move({ type: move, ...values }, table ? { table: +table, prompt } : {});
  if (closes !== undefined) control.closest("dialog")?.close();
  if (opens) /** @type {HTMLDialogElement} */ (document.getElementById(opens)).showModal();
  if (!(await outcome)?.ok) return;
  forgetDrafts(control);
  if (control.dataset.done) toast(control.dataset.done);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement && target.matches(".sheet")) return target.close();
  const control = /** @type {Element} */ (target).closest(CONTROL);
  if (control && !control.matches("form, input, select, textarea, :disabled")) {
    use(/** @type {HTMLElement} */ (control));
  }
});

document.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLElement} */ (target);
  if (field.matches("[data-command], [data-action]")) use(field);
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLElement} */ (event.target);
  if (!form.matches(CONTROL)) return;
  event.preventDefault();
  use(form);
});
