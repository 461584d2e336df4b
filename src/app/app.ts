// All that lasts for as long as the window is open, as every screen sees it.

import { Sound } from "../audio/mod.ts";
import { Controls } from "../input/mod.ts";
import { LiveMatch } from "../match/mod.ts";
import type { Quality } from "../render/mod.ts";
import { Bulletin } from "../ui/mod.ts";
import type { Size, Windowlike } from "../window/mod.ts";
import { Backdrop } from "./backdrop.ts";
import type { Display } from "./display.ts";
import { ScreenStack } from "./screen_stack.ts";
import { musicFolder, type Settings, type SettingsStore } from "./storage/mod.ts";

/** From the command line. Each outranks its setting, until that is changed in the menus. */
export interface WindowOptions {
  size?: Size;
  fullscreen?: boolean;
  quality?: Quality;
  /** Leave this many seconds after the first frame. */
  quitAfter?: number;
}

export interface Launch {
  options: WindowOptions;
  settings: SettingsStore;
  /** Told of each trouble with a file, which the player is also shown. */
  warn(message: string): void;
}

interface Loading {
  /** Without one there is no curtain, and the picture stands still for the moment that it takes. */
  title?: string;
  work(): Promise<void>;
}

export class App {
  readonly screens = new ScreenStack();
  readonly settings: SettingsStore;
  readonly controls: Controls;
  readonly sound = new Sound({ musicFolder: musicFolder() });
  readonly bulletin: Bulletin;
  readonly backdrop = new Backdrop(this);
  /** Set it to have a frame drawn even though the window is out of focus. */
  isStale = true;
  /** Whether `quitAfter` counts from the next frame. A lobby holds it back until there is a match. */
  isTimed = true;
  /** Done after the next frame, which shows a curtain with its title. */
  loading?: Loading;
  readonly #warn: Launch["warn"];
  #match?: LiveMatch;
  #applied: Settings["display"];

  constructor(
    { settings, warn }: Launch,
    readonly window: Windowlike,
    readonly display: Display,
    match?: LiveMatch,
  ) {
    this.settings = settings;
    this.#warn = warn;
    this.#match = match;
    this.#applied = { ...settings.values.display };
    this.controls = new Controls(settings.bindings, (bindings) => settings.saveBindings(bindings));
    this.bulletin = new Bulletin(display.font);
    this.sound.setVolumes(settings.values.sound);
  }

  /** The one Worker that every match of this window runs in. */
  get match(): LiveMatch {
    return this.#match ??= new LiveMatch();
  }

  say(text: string): void {
    this.bulletin.say(text);
    this.isStale = true;
  }

  warn(message: string): void {
    this.#warn(message);
    this.say(message.replaceAll("\n", " "));
  }

  /** Puts into effect whatever has been changed in `settings.values`, and saves it. */
  applySettings(): void {
    const { display, sound } = this.settings.values;
    const has = (key: keyof typeof display) => display[key] !== this.#applied[key];
    if (has("monitor")) this.window.moveToDisplay(display.monitor);
    if (has("fullscreen")) this.window.setFullscreen(display.fullscreen);
    if (has("width") || has("height")) this.window.resize(display);
    if (has("vsync")) this.display.attach(this.window);
    if (has("quality") || has("renderScale")) this.display.followSettings();
    this.#applied = { ...display };
    this.sound.setVolumes(sound);
    this.settings.save();
  }

  toggleFullscreen(): void {
    this.#applied.fullscreen = this.window.isFullscreen;
    this.settings.values.display.fullscreen = !this.window.isFullscreen;
    this.applySettings();
  }

  [Symbol.dispose](): void {
    this.sound[Symbol.dispose]();
    this.#match?.[Symbol.dispose]();
  }
}
