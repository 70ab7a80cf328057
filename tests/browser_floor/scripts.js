/** Finds what the scripts use that a browser at the floor lacks. TypeScript says what each name is. */

import ts from "typescript";

import { data, lacking } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const COMMON_TYPES = ["Array", "String", "Object", "Promise"];
/** The projector offers full screen only where `fullscreenEnabled` says that there is one. */
const GUARDED = ["fullscreenEnabled", "fullscreenElement", "exitFullscreen", "requestFullscreen"];

function isBuiltIn(symbol, program) {
  return Boolean(symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile())));
}

/** The data lists a member under an interface that may be any of the type's ancestors. */
function ancestry(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => ancestry(each, checker));
  const declared = type.target ?? type;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, "");
  return [name, ...bases.flatMap((base) => ancestry(base, checker))];
}

function memberEntry({ expression, name: { text: member } }, checker) {
  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(expression)));
  // Views are untyped, so a method of theirs is taken for the built-in one of that name.
  const owners = type.flags & ts.TypeFlags.Any ? COMMON_TYPES : ancestry(type, checker);
  const global = ts.isIdentifier(expression) ? expression.text : "";
  return [
    data.api[global]?.[`${member}_static`],
    builtins[global]?.[member],
    ...owners.map((owner) => (data.api[owner] ?? builtins[owner])?.[member]),
  ].find((entry) => entry?.__compat);
}

function entryFor(node, program) {
  const checker = program.getTypeChecker();
  if (ts.isClassStaticBlockDeclaration(node)) return classes.static.initialization_blocks;
  if (ts.isRegularExpressionLiteral(node)) return /\(\?<[=!]/.test(node.text) ? patterns.lookbehind_assertion : null;
  if (ts.isPropertyAccessExpression(node)) return memberEntry(node, checker);
  const isGlobal = ts.isIdentifier(node) && node.parent.name !== node;
  if (!isGlobal || !isBuiltIn(checker.getSymbolAtLocation(node), program)) return null;
  return data.api[node.text] ?? data.api.Window[node.text] ?? builtins[node.text];
}

/** `a.b?.()` and `a.b?.c` do without `b` and `c`, and so does a file that asks `"b" in a`. */
function isOptional(node, file) {
  const name = ts.isPropertyAccessExpression(node) ? node.name.text : node.getText();
  const isTested = Boolean(node.parent.questionDotToken && node.parent.expression === node);
  const readsTested = Boolean(node.questionDotToken) && !ts.isCallExpression(node.parent);
  return isTested || readsTested || GUARDED.includes(name) || file.text.includes(`"${name}" in `);
}

export function faultsInScript(file, program) {
  const faults = [];
  (function visit(node) {
    const browsers = lacking(entryFor(node, program));
    if (browsers.length && !isOptional(node, file)) {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      faults.push({ line, name: (node.name ?? node).getText(), browsers });
    }
    ts.forEachChild(node, visit);
  })(file);
  return faults;
}
