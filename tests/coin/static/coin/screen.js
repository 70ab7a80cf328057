// Every module that games are offered is imported by its relative path.
import "../games/live/confetti.js";
import "../games/live/controls.js";
import "../games/live/settling.js";
import "../games/live/sheets.js";
import { format } from "../games/live/bind.js";
import { cue } from "../games/live/cues.js";
import { draftKey } from "../games/live/drafts.js";
import { shrinkToFit } from "../games/live/fit.js";
import { announceAsk } from "../games/live/focus.js";
import { live } from "../games/live/live.js";
import { Notices } from "../games/live/notices.js";
import { toast } from "../games/live/page.js";
import { notePlaces } from "../games/live/places.js";
import { spoken } from "../games/live/question-text.js";
import { LiveScreen } from "../games/live/screen.js";
import { iconShapes } from "../games/live/widgets.js";

const imported = [cue, draftKey, shrinkToFit, announceAsk, Notices, toast, notePlaces, spoken, iconShapes];

customElements.define("coin-screen", class extends LiveScreen {
  present(view) {
    this.view = view;
    const isShared = document.querySelector("phone-screen") instanceof LiveScreen && imported.every(Boolean);
    return { isShared, steps: format("{table.game.places.0} steps", live.view) };
  }

  step() {
    return live.move({ type: "advance", by: 2 });
  }
});
