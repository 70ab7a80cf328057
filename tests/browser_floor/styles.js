/** Finds what a style sheet uses that a browser at the floor would drop. */

import { parse, walk } from "css-tree";

import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
/** Without these a page only looks plainer. */
const POLISH = new Set(["accent-color", "text-wrap", "overscroll-behavior", "scrollbar-gutter", "cursor",
  "field-sizing", "math-style", "font-family", "resize",
  "print-color-adjust", "break-after", "break-before", "orphans", "widows"]);
/** Without these an animation stands still. */
const MOTION = new Set(["translate", "rotate", "scale"]);

function unitEntry(unit) {
  if (/^cq/.test(unit)) return types.length.container_query_length_units;
  if (/^[dsl]v/.test(unit)) return types.length.viewport_percentage_units_dynamic;
  return types.length[unit];
}

function valueEntry(node, property) {
  if (node.type === "Dimension") return unitEntry(node.unit);
  if (node.type === "Identifier") return properties[property]?.[node.name];
  if (node.type === "Function") return types[node.name] ?? types.color[node.name] ?? types.gradient[node.name];
  return null;
}

/** Each as a name and its entry in the data. */
function lackedBy({ property, value }) {
  const used = [[property, properties[property]]];
  walk(value, (node) => void used.push([node.name ?? node.unit, valueEntry(node, property)]));
  return used.filter(([, entry]) => lacking(entry).length);
}

/** A browser keeps an earlier declaration only if it rejects this one at once, which `var()` prevents. */
function hasFallback(declaration, block) {
  const { property } = declaration;
  const all = block.children.toArray();
  if (all.some((other) => other.property === `-webkit-${property}`)) return true;
  let usesVariable = property.startsWith("--");
  walk(declaration.value, (node) => void (usesVariable ||= node.type === "Function" && node.name === "var"));
  const earlier = all.slice(0, all.indexOf(declaration));
  return !usesVariable && earlier.some((other) => other.property === property && !lackedBy(other).length);
}

function lackedAt(node, { atrule, rule, block }) {
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, atRules[node.name]]];
    case "FeatureRange":
      return [["a range in @media", atRules.media.range_syntax]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[`:${node.name}`, selectors[node.name]]];
    case "Rule":
    case "Raw":
      return rule && block?.children.some((child) => child === node) ? [["nesting", selectors.nesting]] : [];
    case "Declaration": {
      const isMotion = atrule?.name === "keyframes" && MOTION.has(node.property);
      if (!block || isMotion || POLISH.has(node.property) || hasFallback(node, block)) return [];
      return lackedBy(node);
    }
    default:
      return [];
  }
}

/** Whatever is inside `@supports` is taken to be optional, and so is the size of paper. */
export function faultsInStyles(text) {
  const faults = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && ["supports", "page"].includes(node.name)) return walk.skip;
    for (const [name, entry] of lackedAt(node, this)) {
      const browsers = lacking(entry);
      if (browsers.length) faults.push({ line: node.loc.start.line, name, browsers });
    }
    return undefined;
  });
  return faults;
}
