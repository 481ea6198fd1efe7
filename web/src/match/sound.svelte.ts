import { untrack } from "svelte";
import { stored } from "../net/stored";

/** Semitones above the A of 440 Hz, and then its start and its length in seconds. */
type Note = [pitch: number, start: number, length: number];

const rising = (pitches: number[], step: number, lastLength: number): Note[] =>
  pitches.map((pitch, i) => [pitch, i * step, i === pitches.length - 1 ? lastLength : step * 2]);

const SOUNDS = {
  tick: rising([10], 0, 0.09),
  reveal: rising([-2, 3, 7], 0.09, 0.3),
  find: rising([10, 15], 0.07, 0.22),
  win: [...rising([3, 7, 10, 15, 10, 15], 0.12, 0.9), [7, 0.6, 0.9], [-9, 0.6, 0.9]] as Note[],
};

/** A crowd finds words faster than an ear can tell them apart. */
const LEAST_GAP_S = 0.15;
const VOLUME = 0.18;

/** The big screen's sound starts on and a player's off, and each remembers its own choice. */
const isBigScreen = location.pathname.endsWith("/screen");
const saved = stored(isBigScreen ? "sound.screen" : "sound", isBigScreen);

let context: AudioContext | undefined;
const lastPlayed: Record<string, number> = {};

class Sound {
  isOn = $state(saved.get());
  /** True while the sound is on, but the browser wants a tap or a key first. OBS never does. */
  needsGesture = $state(false);

  turn(on: boolean): void {
    saved.set((this.isOn = on));
    wake();
  }
}

export const sound = new Sound();

function wake() {
  const update = () => (sound.needsGesture = sound.isOn && context?.state !== "running");
  if (sound.isOn) {
    context ??= Object.assign(new AudioContext(), { onstatechange: update });
    void context.resume();
  }
  update();
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
saved.watch(() => {
  sound.isOn = saved.get();
  wake();
});
wake();

/** Does nothing while the sound is off. An effect that calls it does not depend on the mute. */
export function playSound(name: keyof typeof SOUNDS): void {
  if (!untrack(() => sound.isOn) || context?.state !== "running") return;
  const now = context.currentTime;
  if (now - (lastPlayed[name] ?? -Infinity) < LEAST_GAP_S) return;
  lastPlayed[name] = now;
  for (const [pitch, start, length] of SOUNDS[name]) {
    const frequency = 440 * 2 ** (pitch / 12);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, now + start)
      .linearRampToValueAtTime(VOLUME, now + start + 0.01)
      .exponentialRampToValueAtTime(0.001, now + start + length);
    tone.connect(loudness).connect(context.destination);
    tone.start(now + start);
    tone.stop(now + start + length);
  }
}
