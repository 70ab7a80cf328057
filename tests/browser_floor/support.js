/** What the oldest browsers that we support can do, according to MDN's compatibility data. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The docs and the notice in `templates/base.html` give the same versions. */
const FLOOR = { safari_ios: 15.4, chrome_android: 92 };

function isSupported(statements, version) {
  return [statements].flat().some(({ version_added: added, prefix, alternative_name: alias, flags }) =>
    added && !prefix && !alias && !flags && parseFloat(added.replace("≤", "")) <= version);
}

/** The browsers at the floor that lack this entry of the data. An unknown entry is lacked by none. */
export function lacking(entry) {
  const support = entry?.__compat?.support;
  return Object.entries(FLOOR)
    .filter(([browser, version]) => support && !isSupported(support[browser], version))
    .map(([browser, version]) => `${browser} ${version}`);
}
