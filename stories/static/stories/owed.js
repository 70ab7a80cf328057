/** `<owed-stories>`: offers the stories left over from an earlier game, each in a sheet. */

/** @import { PhoneView } from "#types/live" */
/** @import { Draft } from "./draft.js" */

import "../games/live/controls.js";
import "../games/live/widgets.js";
import "./form.js";
import { finishLoading, toast } from "../games/live/page.js";
import { LiveScreen } from "../games/live/screen.js";
import { inTab } from "../games/live/storage.js";
import { onReviewPage, owedElsewhere } from "./claims.js";
import { draftFor } from "./draft.js";
import { isPaused } from "./pause.js";

/** @extends {LiveScreen<PhoneView>} */
class OwedStories extends LiveScreen {
  /** The key of the draft whose sheet is open. */ open = "";
  /** The activity, and whether it was paused, at the last drawing. */ situation = "";
  /** @type {Set<Draft>} */ awaited = new Set();

  connectedCallback() {
    super.connectedCallback();
    // Taking the form away also stops its microphone.
    this.addEventListener("close", () => this.tell({ key: "" }), { capture: true });
  }

  /** "Not now" lasts until the activity on the screen ends or changes. */
  get dismissalKey() {
    return `owed-stories-dismissed:${this.view.session?.activity?.id}:${this.view.phase}`;
  }

  present() {
    const stories = owedElsewhere().map((story) => {
      const draft = draftFor(story);
      if (draft.progress !== "sent") this.awaited.add(draft);
      return { ...story, key: draft.key, begun: draft.begun, progress: draft.progress };
    });
    const { table, mine, phase } = this.view;
    return {
      stories: !onReviewPage && inTab.get(this.dismissalKey) ? [] : stories,
      opened: stories.find(({ key }) => key === this.open) ?? null,
      mayDismiss: !onReviewPage && phase === "playing",
      paused: isPaused(),
      isAwaited: Boolean(table?.prompt?.holds_up || mine?.can_answer),
    };
  }

  refresh() {
    super.refresh();
    if (!this.ready) return;
    // The sheet must not cover a pause or a new activity. The draft is kept.
    const situation = `${this.view.session?.activity?.id}:${isPaused()}`;
    const isGone = this.open && !this.querySelector("story-form");
    if (isGone || situation !== this.situation) this.querySelector("dialog")?.close();
    this.situation = situation;
    for (const draft of this.awaited) if (draft.progress === "sent") this.arrived(draft);
  }

  /** @param {Draft} draft */
  arrived(draft) {
    this.awaited.delete(draft);
    if (onReviewPage) return location.reload();
    if (draft.key === this.open) this.querySelector("dialog")?.close();
    toast(this.dataset.arrived ?? "");
  }

  /** @param {{key: string}} values */
  tell({ key }) {
    this.open = key;
    this.refresh();
  }

  dismiss() {
    inTab.set(this.dismissalKey, true);
  }
}

customElements.define("owed-stories", OwedStories);
if (onReviewPage) finishLoading();
