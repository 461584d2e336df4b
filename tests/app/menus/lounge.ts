// The menus with real controls, settings and screens, on a clock of their own and with no window.
// A race that they start is only noted, in `races`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { TitleMenu } from "../../../src/app/menus/mod.ts";
import { ScreenStack } from "../../../src/app/screen_stack.ts";
import { RaceScreen } from "../../../src/app/screens/race_screen.ts";
import { SettingsStore } from "../../../src/app/storage/mod.ts";
import { Controls } from "../../../src/input/mod.ts";
import { DrawList } from "../../../src/scene/mod.ts";
import { button, key, plug, tap } from "../../input/sofa.ts";
import { readLines } from "../../ui/menu/lines.ts";
import { font } from "../../ui/reading.ts";

const FRAME_SECONDS = 0.05;
const PAD_TYPES = ["xbox", "ps5", "nintendo", "ps4"];

export class Lounge {
  cues = [];
  warnings = [];
  races = [];
  list = new DrawList();
  window = { x: 0, y: 0, width: 1280, height: 720 };
  seconds = 0;
  folder = Deno.makeTempDirSync();
  #real = { open: RaceScreen.open, now: performance.now, home: Deno.env.get("XDG_DATA_HOME") };

  /** At the title, with that many pads plugged in. */
  static async open(pads = 0) {
    const lounge = new Lounge();
    await lounge.launch(pads);
    return lounge;
  }

  constructor() {
    Deno.env.set("XDG_DATA_HOME", this.folder);
    performance.now = () => 1000 * this.seconds;
    RaceScreen.open = (_, { programme }) => {
      this.races.push(programme.heats(programme.seed).map(({ setup }) => setup));
      return Promise.resolve(
        new class RaceScreen {
          listen() {}
          draw() {}
        }(),
      );
    };
  }

  /** Again, it is as if the game had been closed and opened. */
  async launch(pads) {
    await this.#quit();
    const settings = new SettingsStore(join(this.folder, "settings"));
    this.app = {
      settings,
      screens: new ScreenStack(),
      controls: new Controls(settings.bindings, (bindings) => settings.saveBindings(bindings)),
      sound: { cue: (name) => this.cues.push(name) },
      display: { font, preferences: { units: "metric", textScale: 1 } },
      window: { setTyping() {}, displays: ["Monitor"], size: this.window },
      applySettings: () => settings.save(),
      warn: (message) => this.warnings.push(message),
      say: (message) => this.warnings.push(message),
    };
    await this.show(new TitleMenu(this.app, { bind: "127.0.0.1" }));
    const plugs = Array.from({ length: pads }, (_, index) => {
      return plug(index + 1, { type: PAD_TYPES[index % PAD_TYPES.length], serial: `${index}` });
    });
    await this.frame(...plugs);
  }

  /** The class of the top screen. */
  get screen() {
    return this.app.screens.top?.constructor.name;
  }

  get players() {
    return this.app.controls.seats.players;
  }

  async show(screen) {
    this.app.screens.push(screen);
    await this.app.screens.settle();
  }

  /** One turn of the frame loop. */
  async frame(...events) {
    const { app } = this;
    this.seconds += FRAME_SECONDS;
    app.screens.keepUp();
    await app.screens.top.listen(app.controls.handle(events));
    const { loading } = app;
    app.loading = undefined;
    await loading?.work();
    await app.screens.settle();
    this.draw();
  }

  draw() {
    this.list.clear();
    this.app.screens.top?.draw({ window: this.window, seconds: this.seconds, list: this.list });
  }

  async wait(seconds) {
    for (const end = this.seconds + seconds; this.seconds < end;) await this.frame();
  }

  /** For what a Worker or an import brings. */
  async until(condition) {
    for (const end = Date.now() + 60_000; !condition(); await this.frame()) {
      assert.ok(Date.now() < end, `${this.screen} never came to ${condition}`);
      await setTimeout(20);
    }
  }

  async keys(...names) {
    for (const name of names) await this.frame(...tap(key(name)));
  }

  async pad(number, ...names) {
    for (const name of names) await this.frame(...tap(button(name, number)));
  }

  async type(text) {
    await this.frame({ kind: "text", text });
  }

  /** Every line of text and where it lies. It lets time go by, for all to stop moving. */
  get lines() {
    for (let step = 0; step < 2; step++, this.seconds += 0.75) this.draw();
    return readLines(() => this.draw());
  }

  says(words) {
    return this.lines.some(({ text }) => text.includes(words));
  }

  /** On the last line that reads so, or that many pixels to the right of its middle. */
  async click(words, offset = 0, which = "left") {
    const line = this.lines.findLast(({ text }) => text === words);
    assert.ok(line, `${this.screen} does not say "${words}"`);
    const at = { x: (line.left + line.right) / 2 + offset, y: (line.top + line.bottom) / 2 };
    await this.frame({ kind: "mouse-move", ...at });
    await this.frame(...tap({ kind: "mouse-button", ...at, button: which, down: true }));
  }

  async #quit() {
    this.app?.screens.clear();
    await this.app?.screens.settle();
    await this.app?.settings.save();
  }

  async [Symbol.asyncDispose]() {
    await this.#quit();
    const { open, now, home } = this.#real;
    RaceScreen.open = open;
    performance.now = now;
    if (home) Deno.env.set("XDG_DATA_HOME", home);
    else Deno.env.delete("XDG_DATA_HOME");
    Deno.removeSync(this.folder, { recursive: true });
  }
}
