/** One story on its way: kept on the phone, and sent until the server has answered. */

/** @import { TellingReply } from "#types/stories" */
/** @import { OwedStory } from "./claims.js" */

import { draftKey } from "../games/live/drafts.js";
import { live } from "../games/live/live.js";
import { onDevice } from "../games/live/storage.js";
import { pathToTell } from "./claims.js";
import { fetchWithin, sleep } from "./fetching.js";
import { keepSound, keptSound } from "./recorder.js";

const RETRY_MS = 2000;
const TIMEOUT_MS = 15000;
// An upload is given as long as the slowest usable wifi would need.
const BYTES_PER_MS = 20;

/** @type {Map<string, Draft>} */
const drafts = new Map();

/**
 * A draft outlives its form, so a story still arrives if the class moves on.
 * @param {OwedStory} story
 */
export function draftFor(story) {
  const key = `story:${story.table}:${story.claim}`;
  const draft = drafts.get(key) ?? new Draft(key, pathToTell(story));
  drafts.set(key, draft);
  return draft;
}

export class Draft {
  /** @type {Blob | null} */ sound = null;
  soundUrl = "";
  /** @type {"" | "sending" | "waiting" | "sent"} */ progress = "";
  /** The code of the last refusal. */ refusal = "";
  /** Why the server asked for it to be sent again later, if it was reached. */ delay = "";

  /** @param {string} key @param {string} path */
  constructor(key, path) {
    this.key = key;
    this.path = path;
    this.restored = keptSound(draftKey(key)).then((sound) => {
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
    return onDevice.get(draftKey(`${this.key}:${part}`)) ?? "";
  }

  /** @param {"way" | "text" | "line" | "send"} part @param {string | null} value */
  set(part, value) {
    onDevice.set(draftKey(`${this.key}:${part}`), value);
  }

  /** @param {string} way */
  words(way) {
    return this.get(way === "typed" ? "text" : "line");
  }

  /** @param {Blob | null} sound */
  async setSound(sound) {
    await keepSound(draftKey(this.key), sound);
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
    this.refusal = "";
    this.set("send", way);
    await this.restored;
    const body = new FormData();
    const sound = way === "recorded" ? this.sound : null;
    body.set("way", way);
    body.set("text", this.words(way));
    if (sound) body.set("audio", sound, "story");
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
    const request = { method: "POST", body, headers: { "X-CSRFToken": token } };
    let reply;
    while ((reply = await this.#post(request, sound?.size ?? 0)).retry) {
      this.progress = "waiting";
      this.delay = reply.code ?? "";
      live.notify();
      await sleep(RETRY_MS);
    }
    this.set("send", null);
    if (reply.ok) await this.#forget();
    this.progress = reply.ok ? "sent" : "";
    this.refusal = reply.code ?? "";
    live.notify();
  }

  /** @param {RequestInit} request @param {number} size @returns {Promise<TellingReply>} */
  async #post(request, size) {
    try {
      const response = await fetchWithin(this.path, request, TIMEOUT_MS + size / BYTES_PER_MS);
      if (response.headers.get("Content-Type") === "application/json") return await response.json();
      if (response.status === 413) return { ok: false, code: "audio_too_large" };
      return { ok: false, code: "story_not_sent", retry: response.status > 500 };
    } catch {
      return { ok: false, retry: true };
    }
  }

  #forget() {
    for (const part of /** @type {const} */ (["way", "text", "line"])) this.set(part, null);
    return keepSound(draftKey(this.key), null);
  }
}
