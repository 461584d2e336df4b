import type { GameEvent, Scene } from "../scene/mod.ts";
import type { Listener, Surroundings } from "./world.ts";

export type Cue = "move" | "confirm" | "cancel" | "refuse" | "join" | "ready" | "start";

export class Sound {
  readonly caption: string | undefined;
  constructor(_options: { musicFolder: string }) {}
  setVolumes(_volumes: { music: number; effects: number; voice: number }): void {}
  playMusic(_playlist: "menu" | "match"): void {}
  enter(_surroundings: Surroundings | undefined): void {}
  hear(_s: Scene, _e: readonly GameEvent[], _l: Listener[], _role: "race" | "backdrop"): void {}
  setPaused(_paused: boolean): void {}
  cue(_name: Cue): void {}
  announce(_line: "record"): void {}
  takeNotices(): string[] {
    return [];
  }
  [Symbol.dispose](): void {}
}
