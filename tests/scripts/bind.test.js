/** What `bind.js` draws, in a DOM with no browser. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { parseHTML } from "linkedom";

/** A fresh copy of the module, on a page in that language. */
async function bindingIn(language) {
  const { document, Element, Text } = parseHTML(`<html lang="${language}"><body></body></html>`);
  Object.assign(globalThis, { document, Element, Text, window: {} });
  return import(`../../games/static/games/live/bind.js?${language}`);
}

const russian = await bindingIn("ru");
const { bind, format } = await bindingIn("en");

/** Returns the markup's root, and a function that fills it and returns its text. */
function mount(markup) {
  const root = document.createElement("div");
  root.innerHTML = markup;
  const fill = bind(root);
  return [root, (data) => (fill(data), root.textContent.trim())];
}

test("a value is drawn as text, and a missing one as nothing", () => {
  const [root, draw] = mount("<p>{a.name}|{b.name}|{n}|{list.1}</p>");
  assert.equal(draw({ a: { name: "<b>{n}</b>" }, b: null, n: 0, list: [4, 5] }), "<b>{n}</b>||0|5");
  assert.equal(root.querySelector("b"), null);
});

test("braces that name no path are left alone", () => {
  assert.equal(format("{ a } {a|b} {}", { a: 1 }), "{ a } {a|b} {}");
});

test("a false attribute is removed, unless it is an ARIA state or an argument", () => {
  const [root, draw] = mount(`<p :hidden="{on}" :aria-pressed="{on}" :data-arg-on="{on}" :title="Go {to}"></p>`);
  const attributes = () => ["hidden", "aria-pressed", "data-arg-on", "title"].map((name) => root.firstChild.getAttribute(name));
  draw({ on: true, to: "left" });
  assert.deepEqual(attributes(), ["", "true", "true", "Go left"]);
  draw({ on: false, to: null });
  assert.deepEqual(attributes(), [null, "false", "false", "Go "]);
});

test("an attribute is written only when its value changes", () => {
  const [root, draw] = mount(`<p :title="{title}"></p>`);
  draw({ title: "sent" });
  root.firstChild.setAttribute("title", "typed");
  draw({ title: "sent" });
  assert.equal(root.firstChild.getAttribute("title"), "typed");
});

test("every condition must hold", () => {
  const data = { yes: 1, zero: 0, none: [], kind: "b", no: false };
  const holds = (conditions) => mount(`<p data-if="${conditions}">x</p>`)[1](data) === "x";
  for (const each of ["yes", "!zero !none", "kind=a|b", "kind!=a", "no=false", "none.length=0"]) assert.ok(holds(each), each);
  for (const each of ["zero", "none", "yes !yes", "kind=a", "kind!=a|b"]) assert.ok(!holds(each), each);
});

test("an item keeps its element as the list changes", () => {
  const [root, draw] = mount(`<i data-each="item in items" data-if="item.id!=3">{item.id}{mark}</i>`);
  const items = (...ids) => ({ items: ids.map((id) => ({ id })), mark: "," });
  assert.equal(draw(items(1, 2, 3)), "1,2,");
  const second = root.children[1];
  assert.equal(draw(items(2, 4, 2)), "2,4,2,");
  assert.equal(root.children[0], second);
  assert.equal(draw({ items: null }), "");
});

test("only the first branch that holds is drawn", () => {
  const [, draw] = mount(`<i data-if="a">A</i> <i data-else data-if="b">B</i> <i data-else>C</i><i data-if="b">!</i>`);
  const cases = [[1, 1], [0, 1], [0, 0], [1, 0]];
  assert.deepEqual(cases.map(([a, b]) => draw({ a, b }).replaceAll(" ", "")), ["A!", "B!", "C", "A"]);
});

test("an else after a list is drawn while the list is empty", () => {
  const [, draw] = mount(`<i data-each="n in numbers">{n}</i><i data-else>None</i>`);
  assert.deepEqual([draw({ numbers: [] }), draw({ numbers: [1, 2] })], ["None", "12"]);
});

test("an else with nothing before it is an error", () => {
  assert.throws(() => mount(`<i data-if="a"></i><hr><i data-else></i>`), /must follow/);
  assert.throws(() => mount(`<i data-let="a=b"></i><i data-else></i>`), /must follow/);
});

test("a local name is seen by its element's condition and contents, and nowhere else", () => {
  const [, draw] = mount(`<i data-let="name=seat.name first=name.0" data-if="name">{first} {name}</i>, {name}`);
  const data = { seat: { name: "Ana" }, name: "Class" };
  assert.equal(draw(data), "A Ana, Class");
  assert.equal(draw({ ...data, seat: null }), ", Class");
});

test("an element is made afresh when its key changes", () => {
  const [root, draw] = mount(`<p data-keyed-by="id">{text}</p>`);
  const drawn = (data) => (draw(data), root.querySelector("p"));
  const first = drawn({ id: 1, text: "a" });
  assert.ok(drawn({ id: 1, text: "b" }) === first);
  assert.ok(drawn({ id: 2, text: "b" }) !== first);
});

test("a plural follows the rules of the page's language", () => {
  const forms = (formatter, text, counts) => counts.map((n) => formatter(text, { n }));
  assert.deepEqual(forms(format, "{n|1:{n} point|*:{n} points}", [0, 1, 21, 1.5]), ["0 points", "1 point", "21 points", "1.5 points"]);
  assert.deepEqual(forms(russian.format, "{n|1:очко|2,3:очка|*:очков}", [1, 21, 4, 22, 12, 0]), ["очко", "очко", "очка", "очка", "очков", "очков"]);
});

test("strict mode reports an unknown name, but not a path through null", (context) => {
  const reported = [];
  window.onUnknownPath = (path, name) => reported.push(`${name} in ${path}`);
  context.after(() => delete window.onUnknownPath);
  const [, draw] = mount(`<i data-each="seat in seats" data-if="!tabel">{seat.nmae}{seat.name.length}{table.id}</i>`);
  draw({ seats: [{ name: "Ana" }], table: null });
  assert.deepEqual(reported, ["tabel in tabel", "nmae in seat.nmae"]);
});
