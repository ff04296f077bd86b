// A short tone for each sound number. They are our own, and imitate no game's sounds.

const LOWEST_HZ = 196;
const PENTATONIC = [0, 2, 4, 7, 9];
const OCTAVES = 3;
const SECONDS = 0.11;
const VOLUME = 0.06;
const SILENCE = 0.0005;
const MOST_AT_ONCE = 3;

/** Shared, since browsers allow few, and made only once a reader has asked for sound. */
let audio: AudioContext | undefined;

export function prepareTones() {
  audio ??= new AudioContext();
  void audio.resume();
}

export function playTones(sounds: Iterable<number>) {
  if (!audio) return;
  for (const sound of [...new Set(sounds)].slice(0, MOST_AT_ONCE)) playTone(audio, sound);
}

function playTone(context: AudioContext, sound: number) {
  const notes = PENTATONIC.length * OCTAVES;
  const note = sound % notes;
  const octave = Math.floor(note / PENTATONIC.length);
  const pitch = LOWEST_HZ * 2 ** (octave + (PENTATONIC[note % PENTATONIC.length] ?? 0) / 12);
  // Numbers that share a note slide away from it by different intervals.
  const lap = Math.floor(sound / notes);
  const slide = (1 + lap / 4) ** (lap % 2 === 0 ? 1 : -1);

  const end = context.currentTime + SECONDS;
  const tone = new OscillatorNode(context, { type: "square", frequency: pitch });
  const fade = new GainNode(context, { gain: VOLUME });
  tone.frequency.exponentialRampToValueAtTime(pitch * slide, end);
  fade.gain.exponentialRampToValueAtTime(SILENCE, end);
  tone.connect(fade).connect(context.destination);
  tone.start();
  tone.stop(end);
}
