/** `any` switches the type checker off, so few may remain. */

import assert from "node:assert/strict";
import { relative } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { scripts } from "./project.js";

const MOST = 15;
// JSDoc also spells it `*`, `?` and `Object`, and `Function` takes and returns it.
const KINDS = [ts.SyntaxKind.AnyKeyword, ts.SyntaxKind.JSDocAllType, ts.SyntaxKind.JSDocUnknownType];
const NAMES = ["Object", "Function"];

function linesWithAny(path, text) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const positions = new Set();
  (function visit(node) {
    const isNamed = ts.isTypeReferenceNode(node) && !node.typeArguments && NAMES.includes(node.typeName.getText());
    if (isNamed || KINDS.includes(node.kind)) positions.add(node.pos);
    node.getChildren().forEach(visit);
  })(file);
  return [...positions].map((position) => `${relative("", path)}:${file.getLineAndCharacterOfPosition(position).line + 1}`);
}

test(`the scripts say "any" at most ${MOST} times`, () => {
  const found = scripts.flatMap((path) => linesWithAny(path, ts.sys.readFile(path)));
  assert.ok(found.length <= MOST, `${found.length} were found:\n${found.join("\n")}`);
});

test("each way to say it is counted", () => {
  const text = `/** @template [T=any] @param {any[]} a @param {*} b @param {Map<string, any>} c @returns {Object} */
    function f(a, b, c) { return /** @type {any} */ (a); } // Not any comment, though.`;
  assert.equal(linesWithAny("trial.js", text).length, 6);
});
