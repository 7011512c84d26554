/** Soft sounds, made on the spot: there are no files to fetch. */

/** @typedef {[hertz: number, start: number, seconds: number, loudness: number]} Note */

/** @satisfies {Record<string, Note[]>} */
const TUNES = {
  card: [[190, 0, 0.07, 0.14]],
  draw: [[310, 0, 0.05, 0.07]],
  shuffle: [0, 1, 2, 3, 4, 5].map((at) => [260 + at * 18, at * 0.06, 0.04, 0.06]),
  turn: [
    [659, 0.15, 0.3, 0.09],
    [880, 0.27, 0.5, 0.09],
  ],
  call: [
    [988, 0, 0.12, 0.06],
    [988, 0.13, 0.2, 0.06],
  ],
  again: [
    [523, 0.15, 0.12, 0.06],
    [659, 0.25, 0.2, 0.06],
  ],
  cancel: [
    [587, 0.1, 0.12, 0.07],
    [392, 0.2, 0.25, 0.07],
  ],
  out: [523, 659, 784, 1047].map((hertz, at) => [hertz, 0.2 + at * 0.11, 0.5, 0.08]),
};
/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioContext | undefined} */
let speaker;

// Browsers allow sound only after a touch or a key, and phones take it away again in the background.
function wake() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}
for (const gesture of ["click", "keydown", "touchend"]) window.addEventListener(gesture, wake, true);

/** @param {Tune} tune */
export function sound(tune) {
  if (speaker?.state !== "running") return;
  for (const [hertz, start, seconds, loudness] of TUNES[tune]) {
    const at = speaker.currentTime + start;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency: hertz });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    tone.connect(volume).connect(speaker.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
