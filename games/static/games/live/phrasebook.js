/** Puts the few English words of a shared view into this page's language. */

import { pageData } from "./page.js";

/** By `field` or `parent.field`. @type {Record<string, Record<string, string>>} */
const book = pageData("phrasebook");
const isNeeded = Object.keys(book).length > 0;

/** @param {unknown} value @param {string} [field] @param {string} [parent] @returns {unknown} */
export function translated(value, field = "", parent = "") {
  if (!isNeeded || !value) return value;
  if (Array.isArray(value)) return value.map((item) => translated(item, field, parent));
  if (typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, translated(part, name, field)]));
  }
  const found = (book[`${parent}.${field}`] ?? book[field])?.[String(value)];
  return typeof found === "string" ? found : value;
}
