const MUTED = 'applejack.muted';
const MAX_PLAYING = 16;
const MAX_CACHED = 64;

let speaker: AudioContext | undefined;
const decoded = new Map<string, Promise<AudioBuffer>>();
const playing = new Set<AudioBufferSourceNode>();

export const isMuted = (): boolean => localStorage.getItem(MUTED) === 'true';

/** The choice is kept for this browser. Muting also stops what is playing. */
export function setMuted(muted: boolean): void {
  localStorage.setItem(MUTED, String(muted));
  if (muted) for (const source of playing) source.stop();
}

function openSpeaker(): AudioContext {
  const context = new AudioContext();
  // Safari lets sound start only during a gesture.
  for (const gesture of ['click', 'keydown'])
    addEventListener(gesture, () => void context.resume());
  return context;
}

async function play(context: AudioContext, url: string, volume: number): Promise<void> {
  if (decoded.size >= MAX_CACHED) decoded.clear();
  const loading =
    decoded.get(url) ??
    fetch(url).then(async (response) => context.decodeAudioData(await response.arrayBuffer()));
  decoded.set(url, loading);
  const buffer = await loading;
  if (isMuted() || playing.size >= MAX_PLAYING) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.addEventListener('ended', () => playing.delete(source));
  playing.add(source);
  source.start();
}

/** Browsers hold sound back until the page has been touched. One that comes earlier is dropped, not played late. */
export function playSound({ url, volume }: { url: string; volume: number }): void {
  if (isMuted() || !navigator.userActivation.hasBeenActive) return;
  play((speaker ??= openSpeaker()), url, volume).catch((error: unknown) => {
    decoded.delete(url);
    console.warn(`The sound ${url} cannot be played.`, error);
  });
}
