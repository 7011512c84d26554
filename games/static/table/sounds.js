/** The table's sounds, made on the spot: there are no files to fetch. Cards are filtered noise, and signals are notes. */

/**
 * @typedef {object} Part
 * @property {OscillatorType | "noise"} wave
 * @property {number[]} hertz Where its pitch starts and ends.
 * @property {number} start In seconds, like the next two.
 * @property {number} attack
 * @property {number} length
 * @property {number} loudness
 */

/** @type {(hertz: number, start: number, length: number, loudness?: number, endHertz?: number) => Part} */
const note = (hertz, start, length, loudness = 0.07, endHertz = hertz) => ({
  wave: "triangle",
  hertz: [hertz, endHertz],
  start,
  attack: 0.006,
  length,
  loudness,
});

/**
 * A card's edge leaving the thumb.
 * @type {(start: number, loudness: number, hertz?: number) => Part}
 */
const flick = (start, loudness, hertz = 3600) => ({
  wave: "noise",
  hertz: [hertz, hertz / 2],
  start,
  attack: 0.002,
  length: 0.045,
  loudness,
});

/**
 * A card landing flat on the felt.
 * @type {(start: number) => Part}
 */
const pat = (start) => ({
  wave: "noise",
  hertz: [700, 220],
  start,
  attack: 0.003,
  length: 0.11,
  loudness: 0.9,
});

/**
 * One card sliding off another.
 * @type {(start: number) => Part}
 */
const slide = (start) => ({
  wave: "noise",
  hertz: [1500, 4200],
  start,
  attack: 0.07,
  length: 0.22,
  loudness: 0.14,
});

/** Two halves riffled together, faster towards the end, and then squared up. */
const riffle = Array.from({ length: 22 }, (_, at) =>
  flick(0.55 * (at / 22) ** 0.8, 0.12 + at * 0.006, 2400 + at * 70),
);

/** @satisfies {Record<string, Part[]>} */
const TUNES = {
  card: [flick(0, 0.4), pat(0.03)],
  draw: [slide(0), flick(0.13, 0.12)],
  drawMany: [0, 0.11, 0.22].flatMap((start) => [slide(start), flick(start + 0.1, 0.14)]),
  shuffle: [...riffle, slide(0.56), pat(0.76), pat(0.88)],
  turn: [note(659, 0.15, 0.3, 0.09), note(880, 0.27, 0.5, 0.09)],
  skip: [note(740, 0.1, 0.09), note(370, 0.19, 0.16, 0.09, 311)],
  reverse: [note(330, 0.08, 0.2, 0.08, 784), note(784, 0.22, 0.26, 0.07, 330)],
  debt: [note(196, 0.1, 0.16, 0.14), note(233, 0.22, 0.3, 0.14)],
  lastCard: [note(1319, 0.1, 0.12, 0.05), note(1319, 0.22, 0.45, 0.05), note(1976, 0.22, 0.3, 0.015)],
  again: [note(523, 0.15, 0.12), note(659, 0.25, 0.2)],
  cancel: [note(587, 0.1, 0.12), note(392, 0.2, 0.25)],
  out: [523, 659, 784, 1047].map((hertz, at) => note(hertz, 0.2 + at * 0.11, 0.5)),
  win: [
    ...[392, 523, 659, 784].map((hertz, at) => note(hertz, 0.2 + at * 0.11, 0.3)),
    ...[523, 659, 784, 1047].map((hertz) => note(hertz, 0.75, 1.4, 0.05)),
  ],
};
/** @typedef {keyof typeof TUNES} Tune */

/** @type {AudioBuffer | undefined} */
let hiss;
/** @type {AudioContext | undefined} */
let speaker;

/** Opening the sound device holds the page up for several frames, so it is best done before the first tap. */
export function openSpeaker() {
  if (window.AudioContext) speaker ??= new AudioContext();
}

// Browsers allow sound only after a touch or a key, and phones take it away again in the background.
function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  openSpeaker();
  if (speaker && speaker.state !== "running") speaker.resume().catch(() => {});
}
for (const gesture of ["click", "keydown", "touchend"]) window.addEventListener(gesture, wake, true);

/**
 * @param {AudioContext} context
 * @param {Part["wave"]} wave
 * @returns {{source: AudioScheduledSourceNode, output: OscillatorNode | BiquadFilterNode}}
 */
function voice(context, wave) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source };
  }
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  // No two cards sound quite alike.
  const source = new AudioBufferSourceNode(context, {
    buffer: hiss,
    playbackRate: 0.8 + Math.random() * 0.4,
  });
  const output = new BiquadFilterNode(context, {
    type: "bandpass",
    Q: 0.8,
    detune: Math.random() * 400 - 200,
  });
  source.connect(output);
  return { source, output };
}

/** @param {Tune} tune */
export function sound(tune) {
  if (speaker?.state !== "running") return;
  for (const { wave, hertz, start, attack, length, loudness } of TUNES[tune]) {
    const at = speaker.currentTime + start;
    const { source, output } = voice(speaker, wave);
    output.frequency.setValueAtTime(hertz[0], at).exponentialRampToValueAtTime(hertz[1], at + length);
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + attack);
    volume.gain.exponentialRampToValueAtTime(0.0005, at + length);
    output.connect(volume).connect(speaker.destination);
    source.start(at);
    source.stop(at + length);
  }
}
