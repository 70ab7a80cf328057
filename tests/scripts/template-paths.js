/**
 * Checks every path in live templates against the types of the screens that fill them, whether or
 * not a test ever draws it. It takes rendered pages as arguments, and prints what it finds as JSON.
 *
 * A path is known if any variant of a union has it, since `bind.js` draws nothing for the others.
 */

import { readFileSync } from "node:fs";

import { parseHTML } from "linkedom";
import ts from "typescript";

import { options, scripts } from "./project.js";

const PLACEHOLDER = /\{([\w.]+)(?=[}|])/g;
const CONDITION = /!?([\w.]+)(?:!?=(\S*))?/g;

const program = ts.createProgram(scripts, options);
const checker = program.getTypeChecker();
const faults = new Set();

/** The type of each custom element, by its tag. */
function findElements() {
  const elements = new Map();
  function visit(node) {
    if (ts.isCallExpression(node) && node.expression.getText() === "customElements.define") {
      const [tag, constructor] = node.arguments;
      const [signature] = checker.getTypeAtLocation(constructor).getConstructSignatures();
      elements.set(tag.text, signature.getReturnType());
    }
    ts.forEachChild(node, visit);
  }
  for (const path of scripts) visit(program.getSourceFile(path));
  return elements;
}

const variantsOf = (types) => types
  .map((type) => (type.isTypeParameter() && type.getDefault()) || type)
  .flatMap((type) => (type.isUnion() ? type.types : [type]))
  .filter((type) => !(type.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined | ts.TypeFlags.Never)));

/** The types that a field may have, in a value that may have any of these types. */
function fieldOf(types, name) {
  return [...new Set(variantsOf(types).flatMap((variant) => {
    const type = checker.getApparentType(variant);
    const property = checker.getPropertyOfType(type, name);
    if (property) return [checker.getTypeOfSymbol(property)];
    return (/^\d+$/.test(name) && type.getNumberIndexType()) || type.getStringIndexType() || [];
  }))];
}

/** Each `return` is read apart, because TypeScript merges `{}` and any other object into `{}`. */
function returnedBy(signature) {
  const types = [signature.getReturnType()];
  ts.forEachChild(signature.declaration, function visit(node) {
    if (ts.isReturnStatement(node) && node.expression) types.push(checker.getTypeAtLocation(node.expression));
    else if (!ts.isFunctionLike(node)) ts.forEachChild(node, visit);
  });
  return types;
}

/** What `LiveScreen.refresh` hands to a screen's template. */
function scopeOf(tag, screen) {
  const presented = returnedBy(fieldOf([screen], "present")[0].getCallSignatures()[0]);
  const [view, live] = [fieldOf([screen], "view"), fieldOf([screen], "live")];
  const find = (name) => {
    if (["catalog", "sending"].includes(name)) return fieldOf(live, name);
    return [...fieldOf(presented, name), ...fieldOf(view, name)];
  };
  return { tag, find, unknownLocals: [] };
}

/** A local name whose own path is unknown has been reported once, which is enough. */
function withLocal(scope, local, types, isUnknown) {
  const unknownLocals = isUnknown ? [...scope.unknownLocals, local] : scope.unknownLocals;
  return { ...scope, unknownLocals, find: (name) => (name === local ? types : scope.find(name)) };
}

function lookUp(scope, path) {
  const [first, ...rest] = path.split(".");
  const types = rest.reduce(fieldOf, scope.find(first));
  if (!types.length && !scope.unknownLocals.includes(first)) faults.add(`<${scope.tag}> has no ${path}`);
  return types;
}

function checkText(scope, text) {
  for (const [, path] of text.matchAll(PLACEHOLDER)) lookUp(scope, path);
}

/** A value that is one of a few strings must be compared with one of those. */
function checkConditions(scope, conditions) {
  for (const [, path, wanted] of conditions.matchAll(CONDITION)) {
    const variants = variantsOf(lookUp(scope, path));
    if (!wanted || !variants.length || !variants.every((type) => type.isStringLiteral())) continue;
    const possible = ["null", "undefined", ...variants.map(({ value }) => value)];
    for (const value of wanted.split("|")) if (!possible.includes(value)) faults.add(`<${scope.tag}>: ${path} is never ${value}`);
  }
}

/** Returns the scope of the element's contents. */
function checkAttributes(outer, element) {
  let scope = outer;
  const [item, list] = element.getAttribute("data-each")?.split(" in ") ?? [];
  if (list) {
    const types = lookUp(scope, list);
    scope = withLocal(scope, item, fieldOf(types, "0"), !types.length);
  }
  for (const [, local, path] of (element.getAttribute("data-let") ?? "").matchAll(/(\w+)=([\w.]+)/g)) {
    const types = lookUp(scope, path);
    scope = withLocal(scope, local, types, !types.length);
  }
  for (const { name, value } of element.attributes) {
    if (name.startsWith(":")) checkText(scope, value);
    if (name === "data-if") checkConditions(scope, value);
    if (name === "data-keyed-by") lookUp(scope, value);
  }
  return scope;
}

/** `scope` is null outside a screen's template, where nothing is filled. */
function checkNode(scope, node) {
  if (node.nodeType === node.TEXT_NODE && scope) checkText(scope, node.data);
  if (node.nodeType !== node.ELEMENT_NODE) return;
  let inner = scope && checkAttributes(scope, node);
  if (node.localName === "template" && !node.hasAttribute("data-part")) {
    const tag = node.parentElement.localName;
    // A screen fills only its first template.
    const isFirst = node === [...node.parentElement.children].find((child) => child.localName === "template");
    const isScreen = isFirst && elements.has(tag) && fieldOf([elements.get(tag)], "present").length;
    inner = isScreen ? scopeOf(tag, elements.get(tag)) : null;
    if (isScreen) screens.add(tag);
  }
  for (const child of node.childNodes) checkNode(inner, child);
}

const elements = findElements();
const screens = new Set();
for (const path of process.argv.slice(2)) checkNode(null, parseHTML(readFileSync(path, "utf8")).document.documentElement);
const unchecked = [...elements].filter(([tag, type]) => !screens.has(tag) && fieldOf([type], "present").length);
console.log(JSON.stringify({ faults: [...faults], unchecked: unchecked.map(([tag]) => tag) }));
