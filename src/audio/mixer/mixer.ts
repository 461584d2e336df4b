// The mixer: plain code that knows no thread and no device, and allocates nothing as it mixes.
//
//     world:   voices -> reverb -+
//     signals: voices -----------+-> limiter -> output
//     speech --------------------+
//     music ---------------------+

import {
  type Desk,
  type Ear,
  Faders,
  type Frame,
  type Playlist,
  PLAYLISTS,
  type Source,
} from "../desk.ts";
import { BLOCK_FRAMES, Fader, makeBus, SILENT } from "./block.ts";
import type { Clip } from "./clip.ts";
import { Hearing } from "./hearing.ts";
import { Limiter } from "./limiter.ts";
import type { Music } from "./music.ts";
import type { Speech } from "./speech.ts";
import { Voices } from "./voices.ts";
import { World } from "./world.ts";

const MOST_SIGNALS = 8;
const STEADY = { glide: 1 };

/** The balance, with every volume full up. */
const GAIN = { effects: 0.6, music: 1.15, speech: 0.85 };

/** By playlist. Footsteps must be heard over a heist's music, even if it is the player's own. */
const MUSIC_LEVELS: Record<Playlist, number> = { menu: 1, match: 1, smash: 1, heist: 0.55 };

/** What is left of the others while the announcer speaks. */
const DUCKED = { music: 0.4, world: 0.65 };
const LAG_SECONDS = { quick: 0.03, musicReturn: 0.35, worldReturn: 0.12 };

export class Mixer implements Desk {
  readonly faders = new Faders();
  /** The latest block, left and right in turn. */
  readonly output = new Float32Array(2 * BLOCK_FRAMES);

  readonly #world: World;
  readonly #signals: Voices;
  readonly #music: Music;
  readonly #speech: Speech;
  readonly #worldFader = new Fader(LAG_SECONDS.worldReturn, LAG_SECONDS.quick);
  readonly #signalFader = new Fader(LAG_SECONDS.quick);
  readonly #musicFader = new Fader(LAG_SECONDS.musicReturn, LAG_SECONDS.quick);
  readonly #speechFader = new Fader(LAG_SECONDS.quick);
  readonly #limiter = new Limiter();
  readonly #part = makeBus();
  readonly #whole = makeBus();

  /** `clips` is by the index of their names. One that is missing is silent. */
  constructor(readonly clips: (Clip | undefined)[], music: Music, speech: Speech) {
    this.#world = new World(clips);
    this.#signals = new Voices(MOST_SIGNALS, clips, new Hearing());
    this.#music = music;
    this.#speech = speech;
  }

  isPlaying(clip: number): boolean {
    return this.#world.voices.isPlaying(clip) || this.#signals.isPlaying(clip);
  }

  beginFrame(frame: Frame): void {
    this.#world.beginFrame(frame);
  }

  addEar(ear: Ear): void {
    this.#world.addEar(ear);
  }

  hold(source: Source): void {
    this.#world.voices.hold(source);
  }

  endFrame(): void {
    this.#world.voices.releaseUnwanted();
  }

  play(source: Source): void {
    this.#world.voices.play(source);
  }

  signal(source: Source): void {
    this.#signals.play(source);
  }

  clear(): void {
    this.#world.clear(!this.#worldFader.isSilent);
  }

  speak(recording: number): void {
    this.#speech.add(recording);
  }

  hush(): void {
    this.#speech.hush();
  }

  /** Mixes the next block into `output`. */
  render(): void {
    const { effects, music, voice, playlist, paused } = this.faders;
    const part = this.#part, whole = this.#whole;
    const isDucked = this.#speech.isSpeaking && voice > SILENT;
    const worldLevel = paused ? 0 : this.#world.level * (isDucked ? DUCKED.world : 1);
    const musicLevel = MUSIC_LEVELS[PLAYLISTS[Math.max(0, playlist)]] *
      (isDucked ? DUCKED.music : 1);
    this.#worldFader.target = GAIN.effects * effects * worldLevel;
    this.#signalFader.target = GAIN.effects * effects;
    this.#musicFader.target = GAIN.music * music * musicLevel;
    this.#speechFader.target = GAIN.speech * voice;

    // A paused world stands still, and takes up where it left off.
    if (!paused || !this.#worldFader.isSilent) this.#world.render(part);
    this.#worldFader.pour(part, whole);
    this.#signals.render(part, STEADY);
    this.#signalFader.pour(part, whole);
    this.#speech.render(part);
    this.#speechFader.pour(part, whole);
    if (playlist >= 0 && !this.#musicFader.isSilent) this.#music.render(part, PLAYLISTS[playlist]);
    this.#musicFader.pour(part, whole);
    this.#limiter.pour(whole, this.output);
  }
}
