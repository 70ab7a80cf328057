/** Every script and style sheet works in the oldest browsers that we support. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { config, options, scripts } from "../scripts/project.js";
import { faultsInScript } from "./scripts.js";
import { faultsInStyles } from "./styles.js";

const styles = ts.sys.readDirectory(process.cwd(), [".css"], [], config.include);

function described(path, faults) {
  return faults.map(({ line, name, browsers }) => `${relative("", path)}:${line} ${name} fails in ${browsers.join(" and ")}`);
}

const assertNone = (lines) => assert.ok(!lines.length, lines.join("\n"));
const names = (faults) => faults.map(({ name }) => name);

test("the scripts use nothing that the oldest browsers lack", () => {
  assert.ok(scripts.length);
  const program = ts.createProgram(scripts, options);
  assertNone(scripts.flatMap((path) => described(path, faultsInScript(program.getSourceFile(path), program))));
});

test("the styles use nothing that the oldest browsers lack, unless with a fallback or in @supports", () => {
  assert.ok(styles.length);
  assertNone(styles.flatMap((path) => described(path, faultsInStyles(readFileSync(path, "utf8")))));
});

test("a script that is too new is found", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "trial.js");
  writeFileSync(path, `
    [1].at(-1); navigator.vibrate?.(1); AbortSignal.timeout?.(1);
    structuredClone(1); Object.hasOwn({}, "a"); JSON.parse("[]").findLast(Boolean); /(?<=a)b/;
    document.body.checkVisibility(); AbortSignal.timeout(1); class A { static {} }`);
  const program = ts.createProgram([path], options);
  assert.deepEqual(names(faultsInScript(program.getSourceFile(path), program)),
    ["structuredClone", "hasOwn", "findLast", "/(?<=a)b/", "checkVisibility", "timeout", "static {}"]);
});

test("a style that is too new is found", () => {
  const allowed = `
    a { height: 100vh; height: 100dvh; -webkit-user-select: all; user-select: all; }
    @supports selector(:has(*)) { a:has(b) { color: red; } }`;
  assert.deepEqual(faultsInStyles(allowed), []);
  const refused = `
    a:has(b) { height: 100dvh; rotate: 1deg; color: red; color: color-mix(in srgb, var(--a), red); }
    a { overflow: clip; & b { color: red; } }
    @container (min-width: 1em) {}
    @media (width < 1em) {}`;
  assert.deepEqual(names(faultsInStyles(refused)),
    [":has", "dvh", "rotate", "color-mix", "clip", "nesting", "@container", "a range in @media"]);
});
