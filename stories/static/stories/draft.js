/** One story on its way: kept on the phone, and sent until the server has answered. */

import { draftKey } from "../games/live/drafts.js";
import { live } from "../games/live/live.js";
import { onDevice } from "../games/live/storage.js";
import { pathToTell } from "./claims.js";
import { fetchWithin, sleep } from "./reading.js";
import { keepSound, keptSound } from "./recorder.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 15000;
// An upload is given as long as the slowest usable wifi would need.
const BYTES_PER_MS = 20;

/** @type {Map<string, Draft>} */
const drafts = new Map();

/**
 * A draft outlives its form, so a story still arrives if the class moves on.
 * @param {import("./claims.js").OwedStory} story
 */
export function draftFor(story) {
  const about = `story:${story.table}:${story.claim}`;
  const draft = drafts.get(about) ?? new Draft(about, pathToTell(story));
  drafts.set(about, draft);
  return draft;
}

export class Draft {
  /** @type {Blob | null} */ sound = null;
  soundUrl = "";
  /** @type {"" | "sending" | "waiting" | "sent"} */ progress = "";
  /** The code of the last refusal. */ fault = "";
  /** The code of the refusal that it is waiting out, if the server was reached. */ delay = "";

  /** @param {string} about @param {string} path */
  constructor(about, path) {
    this.about = about;
    this.path = path;
    this.restored = keptSound(draftKey(about)).then((sound) => {
      if (sound && !this.sound) this.#hold(sound);
    });
    // The page was reloaded while this story was on its way.
    if (this.get("send")) this.send(this.get("send"));
  }

  get begun() {
    return Boolean(this.get("text") || this.get("line") || this.sound);
  }

  /** @param {"way" | "text" | "line" | "send"} part @returns {string} */
  get(part) {
    return onDevice.get(draftKey(`${this.about}:${part}`)) ?? "";
  }

  /** @param {"way" | "text" | "line" | "send"} part @param {string | null} value */
  set(part, value) {
    onDevice.set(draftKey(`${this.about}:${part}`), value);
  }

  /** @param {string} way */
  words(way) {
    return this.get(way === "typed" ? "text" : "line");
  }

  /** @param {Blob | null} sound */
  async setSound(sound) {
    await keepSound(draftKey(this.about), sound);
    this.#hold(sound);
  }

  /** @param {Blob | null} sound */
  #hold(sound) {
    URL.revokeObjectURL(this.soundUrl);
    this.sound = sound;
    this.soundUrl = sound ? URL.createObjectURL(sound) : "";
    live.notify();
  }

  /** @param {string} way */
  async send(way) {
    if (this.progress) return;
    this.progress = "sending";
    this.fault = "";
    this.set("send", way);
    await this.restored;
    const body = new FormData();
    const sound = way === "recorded" ? this.sound : null;
    body.set("way", way);
    body.set("text", this.words(way));
    if (sound) body.set("audio", sound, "story");
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
    const request = { method: "POST", body, headers: { "X-CSRFToken": token } };
    let ack;
    while ((ack = await this.#post(request, sound?.size ?? 0)).retry) {
      this.progress = "waiting";
      this.delay = ack.code ?? "";
      live.notify();
      await sleep(RETRY_MS);
    }
    this.set("send", null);
    if (ack.ok) await this.#forget();
    this.progress = ack.ok ? "sent" : "";
    this.fault = ack.code ?? "";
    live.notify();
  }

  /** @param {RequestInit} request @param {number} size @returns {Promise<{ok?: boolean, code?: string, retry?: boolean}>} */
  async #post(request, size) {
    try {
      const response = await fetchWithin(this.path, request, PATIENCE_MS + size / BYTES_PER_MS);
      if (response.headers.get("Content-Type") === "application/json") return await response.json();
      if (response.status === 413) return { code: "audio_too_large" };
      return { code: "story_not_sent", retry: response.status > 500 };
    } catch {
      return { retry: true };
    }
  }

  #forget() {
    for (const part of /** @type {const} */ (["way", "text", "line"])) this.set(part, null);
    return keepSound(draftKey(this.about), null);
  }
}
