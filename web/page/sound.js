// Short synthesised sounds.

/** Each tune's notes, as semitones above the A at 440 Hz. */
const TUNES = { call: [7, 12], good: [3, 7, 10, 15], bad: [-9, -10, -17], reveal: [-2, 5, 10, 12] };
const BEAT = 0.11;

/** @type {AudioContext | undefined} */
let audio;
let isMuted = false;

/** A browser allows sound only after a tap or a key. Starting it is slow, so the tap's own work goes first. */
function allow() {
  if (audio) audio.resume();
  else if ('AudioContext' in window) setTimeout(() => (audio ??= new AudioContext()), 300);
}
addEventListener('click', allow);
addEventListener('keydown', allow);

/** @type {(muted: boolean) => void} */
export function mute(muted) {
  isMuted = muted;
}

/** @type {(tune: keyof typeof TUNES) => void} */
export function play(tune) {
  if (isMuted || audio?.state !== 'running') return;
  for (const [at, note] of TUNES[tune].entries()) {
    const start = audio.currentTime + at * BEAT;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
