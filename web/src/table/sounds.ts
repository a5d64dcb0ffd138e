import { settings } from "../ui/settings";

export type Sound = keyof typeof SOUNDS;

let speaker: AudioContext | undefined;

function envelope(audio: AudioContext, at: number, length: number, loudness: number): GainNode {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(loudness, at + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  gain.connect(audio.destination);
  return gain;
}

/** Filtered noise, which passes for card on cloth. */
function rustle(audio: AudioContext, delay: number, length: number, pitch: number): void {
  const at = audio.currentTime + delay;
  const noise = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 0.8 });
  source.connect(filter).connect(envelope(audio, at, length, 0.22));
  source.start(at);
}

function chime(audio: AudioContext, pitches: number[], length = 0.3): void {
  pitches.forEach((frequency, i) => {
    const at = audio.currentTime + i * 0.11;
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(envelope(audio, at, length, 0.045));
    tone.start(at);
    tone.stop(at + length);
  });
}

const SOUNDS = {
  card: (audio) => rustle(audio, 0, 0.08, 1900),
  sweep: (audio) => rustle(audio, 0, 0.3, 900),
  deal: (audio) => {
    for (let i = 0; i < 7; i++) rustle(audio, i * 0.06, 0.05, 2600);
  },
  bid: (audio) => chime(audio, [440], 0.14),
  turn: (audio) => chime(audio, [784]),
  refused: (audio) => chime(audio, [220], 0.18),
  won: (audio) => chime(audio, [523, 659, 784, 1047], 0.6),
  lost: (audio) => chime(audio, [392, 330, 262], 0.5),
  nil: (audio) => chime(audio, [659, 784, 988, 1319], 0.45),
  cheer: (audio) => chime(audio, [587, 880], 0.4),
  groan: (audio) => chime(audio, [311, 233], 0.45),
  bags: (audio) => {
    for (let i = 0; i < 3; i++) rustle(audio, i * 0.13, 0.16, 320 - 70 * i);
    chime(audio, [196, 165, 131], 0.2);
  },
} satisfies Record<string, (audio: AudioContext) => void>;

/** Every sound is made here and now, so there are no files to fetch. */
export function playSound(sound: Sound): void {
  // Browsers allow sound only once the page has been touched, and complain of earlier tries.
  if (!settings.get().sound || navigator.userActivation?.hasBeenActive === false) return;
  if (typeof AudioContext === "undefined") return;
  speaker ??= new AudioContext();
  if (speaker.state === "running") SOUNDS[sound](speaker);
  else speaker.resume().catch(() => {});
}
