// The director, the orders and the mixer, joined as in the game but on one thread, with a clock
// that is the sound itself. Only the clips that a test names can be heard.

import { fileURLToPath } from "node:url";
import { Script } from "../../src/audio/announcer/script.ts";
import { CLIP_NAMES, type ClipName, isLoop } from "../../src/audio/clips.ts";
import { Director, type Role } from "../../src/audio/director/director.ts";
import { Reel } from "../../src/audio/files/reel.ts";
import { Vorbis } from "../../src/audio/files/vorbis.ts";
import { BLOCK_FRAMES, BLOCK_SECONDS } from "../../src/audio/mixer/block.ts";
import { Clip } from "../../src/audio/mixer/clip.ts";
import { Deck } from "../../src/audio/mixer/deck.ts";
import { Mixer } from "../../src/audio/mixer/mixer.ts";
import { Music } from "../../src/audio/mixer/music.ts";
import { Speech } from "../../src/audio/mixer/speech.ts";
import type { Listener, Surroundings } from "../../src/audio/mod.ts";
import { Orders } from "../../src/audio/thread/orders.ts";
import { Faders } from "../../src/audio/desk.ts";
import { FINE_NOON, type GameEvent, type Racer, type Scene } from "../../src/scene/mod.ts";
import { level, split } from "./signal.ts";

export const ASSETS = fileURLToPath(new URL("../../assets", import.meta.url));
export const fixture = (name: string) =>
  fileURLToPath(new URL(`fixtures/${name}.ogg`, import.meta.url));

const CLIP_RATE = 24_000;
const decoders = [await Vorbis.create(), await Vorbis.create(), await Vorbis.create()];

/** Each is a tone of that many hertz: a second of it if a loop, or else a twentieth. */
export type Tones = Partial<Record<ClipName, number>>;

export function makeMixer(tones: Tones, pieces: string[] = [], recordings: string[] = []) {
  const clips = CLIP_NAMES.map((name) => {
    if (!tones[name]) return undefined;
    return new Clip(CLIP_RATE / (isLoop(name) ? 1 : 20), CLIP_RATE, isLoop(name), (frames) => {
      // It starts and ends at its peak, as the worst of files would.
      const step = 2 * Math.PI * tones[name]! / CLIP_RATE;
      frames.forEach((_, at) => frames[at] = 10_000 * Math.cos(at * step));
    });
  });
  const reels = decoders.map((decoder) => new Reel(decoder, () => {}));
  const [a, b, c] = reels.map((reel) => new Deck(reel));
  const mixer = new Mixer(clips, new Music([a, b], () => pieces), new Speech(c, recordings));
  return Object.assign(mixer, { [Symbol.dispose]: () => reels.forEach((reel) => reel.close()) });
}

export function record(mixer: Mixer, seconds: number, beforeBlock = (_seconds: number) => {}) {
  const blocks = Math.round(seconds / BLOCK_SECONDS);
  const samples = new Float32Array(2 * BLOCK_FRAMES * blocks);
  for (let block = 0; block < blocks; block++) {
    beforeBlock(block * BLOCK_SECONDS);
    mixer.render();
    samples.set(mixer.output, 2 * BLOCK_FRAMES * block);
  }
  return split(samples);
}

/** What one frame shows. The first `views` racers are followed, facing north. */
export interface Shot extends Partial<Scene> {
  racers: Racer[];
  events?: GameEvent[];
  views?: number;
  listeners?: Listener[];
  role?: Role;
}

export class Studio {
  readonly faders = new Faders();
  readonly director;
  /** Each caption, and when it came. */
  readonly captions: { text: string; at: number }[] = [];
  seconds = 0;
  framesPerSecond = 30;
  readonly #mixer;
  readonly #orders = new Orders();
  #caption: string | undefined;

  constructor(tones: Tones = {}) {
    this.#mixer = makeMixer(tones);
    this.director = new Director(this.#orders, new Script(`${ASSETS}/sounds/announcer`));
  }

  /** `shoot` is given the seconds since the studio was made. */
  run(seconds: number, shoot: (seconds: number) => Shot) {
    let frameAt = 0;
    const receiver = new Orders(this.#orders.memory);
    return record(this.#mixer, seconds, (elapsed) => {
      if (elapsed >= frameAt) {
        frameAt += 1 / this.framesPerSecond;
        this.#show(shoot(this.seconds));
      }
      this.#orders.setFaders(this.faders);
      this.#orders.send();
      receiver.deliver(this.#mixer);
      this.seconds += BLOCK_SECONDS;
    });
  }

  #show({ events = [], views = 1, listeners, role = "race", ...parts }: Shot) {
    const { seconds, director } = this;
    const scene = { ...SCENE, seconds, raceSeconds: seconds + 60, ...parts } as Scene;
    listeners ??= scene.racers.slice(0, views).map(({ body: { position: [x, y, z] } }, seat) => (
      { seat, position: [x, y + 4, z + 8], ahead: [0, -0.3, -0.95] }
    ));
    director.hear(scene, events, listeners, role, seconds);
    const text = director.announcer.caption(seconds);
    if (text && text !== this.#caption) this.captions.push({ text, at: seconds });
    this.#caption = text;
  }
}

const SCENE = { phase: "racing", laps: 3, missedGateLimit: 5, things: [], weather: FINE_NOON };

/** Those of the clips that can be heard at once. Each is a tone, so they are tried one at a time. */
export function audible(clips: ClipName[], shoot: () => Shot, surroundings?: Surroundings) {
  return clips.filter((clip) => {
    const studio = new Studio({ [clip]: 500 });
    studio.director.enter(surroundings);
    return level(studio.run(0.03, shoot)) > 1e-6;
  });
}
