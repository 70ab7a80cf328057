/** `<owed-stories>`: offers the stories left over from an earlier game, each in a sheet. */

import "../games/live/controls.js";
import "../games/live/widgets.js";
import "./form.js";
import { live } from "../games/live/live.js";
import { finishLoading, toast } from "../games/live/page.js";
import { LiveScreen } from "../games/live/screen.js";
import { inTab } from "../games/live/storage.js";
import { onReviewPage, owedElsewhere } from "./claims.js";
import { draftFor } from "./draft.js";
import { isPaused } from "./pause.js";

class OwedStories extends LiveScreen {
  /** The story whose sheet is open, by its draft's `about`. */ open = "";
  moment = "";
  /** @type {Set<import("./draft.js").Draft>} */ awaited = new Set();

  connectedCallback() {
    super.connectedCallback();
    // Taking the form away also stops its microphone.
    this.addEventListener("close", () => this.tell({ about: "" }), { capture: true });
  }

  /** "Not now" lasts until the activity on the screen ends or changes. */
  get dismissalKey() {
    return `owed-stories-dismissed:${live.view.session?.activity?.id}:${live.view.phase}`;
  }

  present() {
    const stories = owedElsewhere().map((story) => {
      const draft = draftFor(story);
      if (draft.progress !== "sent") this.awaited.add(draft);
      return { ...story, about: draft.about, begun: draft.begun, progress: draft.progress };
    });
    const { table, mine, phase } = live.view;
    return {
      stories: !onReviewPage && inTab.get(this.dismissalKey) ? [] : stories,
      opened: stories.filter(({ about }) => about === this.open),
      mayDismiss: !onReviewPage && phase === "playing",
      paused: isPaused(),
      isAwaited: Boolean(table?.prompt?.holds_up || mine?.can_answer),
    };
  }

  refresh() {
    super.refresh();
    if (!this.ready) return;
    // The sheet must not cover a pause or a new activity. The draft is kept.
    const moment = `${live.view.session?.activity?.id}:${isPaused()}`;
    const isGone = this.open && !this.querySelector("story-form");
    if (isGone || moment !== this.moment) this.querySelector("dialog")?.close();
    this.moment = moment;
    for (const draft of this.awaited) if (draft.progress === "sent") this.arrived(draft);
  }

  /** @param {import("./draft.js").Draft} draft */
  arrived(draft) {
    this.awaited.delete(draft);
    if (onReviewPage) return location.reload();
    if (draft.about === this.open) this.querySelector("dialog")?.close();
    toast(this.dataset.arrived ?? "");
  }

  /** @param {{about: string}} values */
  tell({ about }) {
    this.open = about;
    this.refresh();
  }

  dismiss() {
    inTab.set(this.dismissalKey, true);
  }
}

customElements.define("owed-stories", OwedStories);
if (onReviewPage) finishLoading();
