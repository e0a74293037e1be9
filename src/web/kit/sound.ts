import { settings } from './settings.ts';

/** Steps of a pentatonic scale, in which any notes sound well together. 0 is middle C. */
export type Tune = readonly number[];

export const WIN_TUNE: Tune = [5, 7, 8, 10, 12];
export const LOSS_TUNE: Tune = [4, 2, 1, -1];

const MIDDLE_C = 261.63;
const SEMITONES = [0, 2, 4, 7, 9];
const NOTE_SECONDS = 0.09;
const RING_SECONDS = 0.3;

let audio: AudioContext | undefined;

/** Plays the notes one after another, if sound is on. */
export function playTune(tune: Tune): void {
  if (!settings.peek().sound) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, step] of tune.entries()) {
    pluck(audio, step, audio.currentTime + index * NOTE_SECONDS);
  }
}

function pluck(context: AudioContext, step: number, time: number): void {
  const octave = Math.floor(step / SEMITONES.length);
  const semitones = SEMITONES[step - octave * SEMITONES.length];
  const frequency = MIDDLE_C * 2 ** (octave + semitones / 12);
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.15, time).exponentialRampToValueAtTime(0.001, time + RING_SECONDS);
  tone.connect(volume).connect(context.destination);
  tone.start(time);
  tone.stop(time + RING_SECONDS);
}
