// All of the game's sound. The director works on this thread, and the mixer in a Worker.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { GameEvent, Scene } from "../scene/mod.ts";
import { Script } from "./announcer/script.ts";
import { Faders, type Playlist, PLAYLISTS } from "./desk.ts";
import { Director, type Role } from "./director/director.ts";
import type { Listener } from "./director/ears.ts";
import type { Surroundings } from "./director/surroundings.ts";
import type { Cue } from "./repertoire/mod.ts";
import { MixerThread } from "./thread/mixer_thread.ts";

const ASSETS = fileURLToPath(new URL("../../assets", import.meta.url));

/** The Worker would compete with loading, so it waits for a few frames, or at most this long. */
const START = { frames: 3, milliseconds: 1500 };

const now = () => performance.now() / 1000;

export class Sound {
  readonly #thread: MixerThread;
  readonly #director: Director;
  readonly #faders = new Faders();
  readonly #notices: string[] = [];
  #frames = 0;
  #voiceVolume: number | undefined;

  /** `musicFolder` is the player's own. */
  constructor({ musicFolder }: { musicFolder: string }) {
    const script = new Script(join(ASSETS, "sounds", "announcer"));
    const folders = (playlist: Playlist) => [
      join(ASSETS, "music", playlist),
      musicFolder,
      join(musicFolder, playlist),
    ];
    this.#thread = new MixerThread({
      soundsFolder: join(ASSETS, "sounds"),
      musicFolders: {
        menu: folders("menu"),
        match: folders("match"),
        smash: [...folders("smash"), join(musicFolder, "match")],
        heist: folders("heist"),
      },
      recordings: script.paths,
    }, (notice) => this.#notices.push(notice));
    this.#director = new Director(this.#thread.orders, script);
    this.#faders.stock = this.#director.stock.wanted;
    this.#thread.startIn(START.milliseconds);
    this.#send();
  }

  /** What the announcer is saying now. */
  get caption(): string | undefined {
    return this.#director.announcer.caption(now());
  }

  /** Each from 0 to 1. A change of the voice's is answered with a word. */
  setVolumes({ music, effects, voice }: { music: number; effects: number; voice: number }): void {
    if (voice !== (this.#voiceVolume ?? voice)) this.#director.announcer.audition();
    this.#voiceVolume = voice;
    // Squared, a slider's steps sound about even.
    Object.assign(this.#faders, { music: music ** 2, effects: effects ** 2, voice: voice ** 2 });
    this.#send();
  }

  /** Does nothing if that playlist is already on. */
  playMusic(playlist: Playlist): void {
    this.#faders.playlist = PLAYLISTS.indexOf(playlist);
    this.#send();
  }

  /** Starts a race afresh, forgetting what was sounding and what was said; or leaves one. */
  enter(surroundings: Surroundings | undefined): void {
    this.#director.enter(surroundings);
    this.#send();
  }

  /** Call it for each frame of a race. */
  hear(scene: Scene, events: readonly GameEvent[], listeners: Listener[], role: Role): void {
    if (++this.#frames === START.frames) this.#thread.startIn(0);
    if (this.#faders.paused) return;
    this.#director.hear(scene, events, listeners, role, now());
    this.#send();
  }

  /** The world and the announcer fall silent. Music and menus go on. */
  setPaused(paused: boolean): void {
    if (this.#faders.paused === Number(paused)) return;
    this.#faders.paused = Number(paused);
    if (paused) this.#director.interrupt();
    this.#send();
  }

  cue(name: Cue): void {
    this.#thread.startIn(0);
    this.#director.cue(name);
    this.#send();
  }

  announce(line: "record"): void {
    this.#director.announcer.announce(line, now());
    this.#send();
  }

  takeNotices(): string[] {
    return this.#notices.splice(0);
  }

  [Symbol.dispose](): void {
    this.#thread[Symbol.dispose]();
  }

  #send(): void {
    this.#thread.orders.setFaders(this.#faders);
    this.#thread.orders.send();
  }
}
