/** Sound for a story: from the microphone or a file, and kept on the phone until it is sent. */

export const LONGEST_SECONDS = 120;
const LARGEST_BYTES = 5 * 1024 * 1024;
// Nobody stops a phone's own recorder on the very second.
const GRACE_SECONDS = 5;
const BITS_PER_SECOND = 48000;
const MEASURING_MS = 3000;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** Browsers offer the microphone only to a secure page. */
export const hasMicrophone = Boolean(navigator.mediaDevices && globalThis.MediaRecorder);

/**
 * Starts recording, and stops by itself at the limit. Rejects if the microphone is refused.
 * @param {(sound: Blob) => void} finished @returns {Promise<() => void>} What stops it sooner.
 */
export async function record(finished) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: BITS_PER_SECOND });
  /** @type {Blob[]} */
  const parts = [];
  const stop = () => void (recorder.state !== "inactive" && recorder.stop());
  const limit = setTimeout(stop, LONGEST_SECONDS * 1000);
  recorder.ondataavailable = ({ data }) => parts.push(data);
  recorder.onstop = () => {
    clearTimeout(limit);
    for (const track of stream.getTracks()) track.stop();
    finished(new Blob(parts, { type: parts[0]?.type }));
  };
  recorder.start();
  return stop;
}

/** The refusal that this file would meet, if the phone can tell before uploading it. @param {File} file */
export async function refusalFor(file) {
  if (file.size > LARGEST_BYTES) return file.type.startsWith("audio/") ? "audio_too_large" : "not_audio";
  const seconds = await duration(file);
  if (seconds === null && /^(image|text|application\/pdf)/.test(file.type)) return "not_audio";
  const tooLong = Number.isFinite(seconds) && Number(seconds) > LONGEST_SECONDS + GRACE_SECONDS;
  return tooLong ? "audio_too_long" : "";
}

/** Null if this browser can't read it. @param {Blob} sound @returns {Promise<number | null>} */
function duration(sound) {
  const player = new Audio(URL.createObjectURL(sound));
  return new Promise((resolve) => {
    player.onloadedmetadata = () => resolve(player.duration);
    player.onerror = () => resolve(null);
    setTimeout(() => resolve(null), MEASURING_MS);
  }).finally(() => URL.revokeObjectURL(player.src));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function soundStore() {
  if (!database) {
    const opening = indexedDB.open("story-drafts", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("sounds").createIndex("at", "at");
    database = outcome(opening);
  }
  return (await database).transaction("sounds", "readwrite").objectStore("sounds");
}

/** Where storage is refused, a sound lasts until a reload. @param {string} key @param {Blob | null} sound */
export async function keepSound(key, sound) {
  try {
    // As bytes, since Safari can lose a stored Blob.
    const kept = sound && { bytes: await sound.arrayBuffer(), type: sound.type, at: Date.now() };
    const sounds = await soundStore();
    const stale = await outcome(sounds.index("at").getAllKeys(IDBKeyRange.upperBound(Date.now() - KEPT_MS)));
    for (const each of [...stale, key]) sounds.delete(each);
    if (kept) await outcome(sounds.put(kept, key));
  } catch {
    database = undefined;
  }
}

/** @param {string} key @returns {Promise<Blob | null>} */
export async function keptSound(key) {
  try {
    /** @type {{bytes: ArrayBuffer, type: string} | undefined} */
    const kept = await outcome((await soundStore()).get(key));
    return kept ? new Blob([kept.bytes], { type: kept.type }) : null;
  } catch {
    return null;
  }
}
