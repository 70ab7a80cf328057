/** Keeps a student connected while they practise, and takes them back to the class when play begins. */

import { live } from "../live/live.js";

const bar = /** @type {HTMLElement} */ (document.getElementById("class-bar"));
/** @type {boolean | undefined} */
let wasPlaying;

live.watchers.add(() => {
  if (!live.view) return;
  const playing = live.view.phase === "playing";
  if (playing && wasPlaying === false) bar.querySelector("a")?.click();
  wasPlaying = playing;
  bar.toggleAttribute("data-playing", playing);
  bar.querySelector("strong")?.toggleAttribute("hidden", !playing);
});
live.connect(bar.dataset.path ?? "");
