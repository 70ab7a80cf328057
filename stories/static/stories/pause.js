/** A pause puts a game's controls out of reach, so no sound may be left playing or recording. */

import { live } from "../games/live/live.js";

export function isPaused() {
  const { phase, session, table } = live.view ?? {};
  return phase !== "suspended" && Boolean(session?.paused || (table?.paused && !table.result));
}

live.watchers.add(() => {
  if (!isPaused()) return;
  for (const audio of document.querySelectorAll("audio")) if (audio.closest(".game")) audio.pause();
});
