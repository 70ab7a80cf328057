/** Sound and vibration for the game's moments. Sound is off until someone turns it on. */

import { onDevice } from "./storage.js";

/** Notes in hertz, and a vibration pattern in milliseconds. */
const CUES = {
  turn: { notes: [587, 880], buzz: [120, 60, 120] },
  roll: { notes: [220, 294, 247, 330], buzz: [30, 30, 30] },
  gain: { notes: [523, 659, 784], buzz: [60] },
  step: { notes: [659], buzz: [25] },
  fanfare: { notes: [392, 523, 659, 784, 1047], buzz: [60, 40, 60, 40, 180] },
  loss: { notes: [392, 311, 262], buzz: [200] },
  win: { notes: [523, 659, 784, 1047, 784, 1047], buzz: [100, 50, 100, 50, 300] },
};
const NOTE_SECONDS = 0.1;

/** @type {AudioContext | undefined} */
let context;

/** iPhones can't. */
export const canVibrate = "vibrate" in navigator;

/** @param {keyof typeof CUES} name */
export function cue(name) {
  // Browsers refuse both, with a complaint, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (onDevice.get("vibration") !== false) navigator.vibrate?.(CUES[name].buzz);
  if (onDevice.get("sound")) CUES[name].notes.forEach(playNote);
}

/** The projector's sound. It is not remembered, as a reloaded page stays mute until clicked. */
export const speakers = { on: false };

/** @param {keyof typeof CUES} name */
export function roomCue(name) {
  if (speakers.on) CUES[name].notes.forEach(playNote);
}

/** iOS starts sound only during a tap, and stops it again whenever the phone is locked. */
function wakeAudio() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

addEventListener("click", () => {
  if (onDevice.get("sound") || speakers.on) wakeAudio();
}, true);

document.addEventListener("visibilitychange", () => {
  if (context && !document.hidden) wakeAudio();
});

/** @param {number} frequency @param {number} position */
function playNote(frequency, position) {
  const audio = wakeAudio();
  const start = audio.currentTime + position * NOTE_SECONDS;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, start + NOTE_SECONDS / 2, NOTE_SECONDS / 3);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 3 * NOTE_SECONDS);
}
