// Someone who plays the real game in its real window, with a keyboard and three idle friends.

import { setTimeout } from "node:timers/promises";
import { raceAgain } from "../../src/app/menus/local_match.ts";
import { BOT_COMMAND, USUAL_CHOICES } from "../../src/match/mod.ts";
import { key, plug, tap } from "../input/sofa.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const PATIENCE_MILLISECONDS = 120_000;
/** The title's rows, once there has been a match to race again. */
const TITLE_ROWS = ["Play", "Again", "Lan", "Highscores", "Replays", "Settings", "Credits"];

export class Visitor {
  #app;
  #title;
  #events = NAMES.slice(1).map((_, pad) => plug(pad + 1, { serial: `${pad}`, rumble() {} }));
  #polls = 0;

  constructor(app, title) {
    this.#app = app;
    this.#title = title;
    const { window, match } = app;
    const poll = window.poll.bind(window), command = match.command.bind(match);
    window.poll = () => {
      this.#polls++;
      app.isStale = true;
      return [...poll().filter(({ kind }) => kind !== "focus"), ...this.#events.splice(0)];
    };
    // A bot drives, but as a player's stand-in, so that the replay is kept.
    match.command = (seat) => command(seat, BOT_COMMAND);
  }

  /** From the title and back to it. Each heat is run to its end after `seconds`. */
  async play({ players = 1, quality = "low", isDirect = players > 1, ...choices }, seconds) {
    const app = this.#app, { last, display } = app.settings.values;
    Object.assign(last, { choices: { ...USUAL_CHOICES, laps: 1, ...choices } });
    last.names = NAMES.slice(0, players);
    display.quality = quality;
    if (isDirect) raceAgain(app, this.#title);
    else {
      app.controls.seats.clear();
      await this.#choose("Play");
    }
    await this.#until("RaceScreen", isDirect ? undefined : "Enter");

    const race = app.screens.top;
    for (let isLast = false; !isLast;) {
      const { world, world: { view, billing: { cup } } } = race;
      await setTimeout(1000 * seconds);
      if (!view.isOver) {
        await this.#until("PauseMenu", "Escape");
        await this.#until("RaceScreen", "Escape");
      }
      app.match.skipToEnd();
      await this.#waitFor(() => view.isOver);
      await this.#press();
      await this.#waitFor(() => view.isOnLastPage, "Enter");
      isLast = cup?.race === cup?.races;
      if (!isLast) await this.#waitFor(() => race.world !== world, "Enter");
    }
    app.screens.pop(race);
    await this.#until("TitleMenu");
  }

  async watchReplay(seconds) {
    await this.#choose("Replays");
    await this.#until("ReplayScreen", "Enter");
    for (const name of ["ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await this.#press(name);
      await setTimeout(1000 * seconds / 3);
    }
    await this.#goHome();
  }

  async browse() {
    for (const row of ["Highscores", "Settings", "Credits"]) {
      await this.#choose(row);
      await this.#until(`${row}Menu`);
      for (const name of ["ArrowDown", "ArrowDown", "ArrowUp"]) await this.#press(name);
      await this.#goHome();
    }
  }

  quit() {
    this.#events.push({ kind: "quit" });
  }

  async #goHome() {
    this.#app.screens.returnTo(this.#title);
    await this.#press();
  }

  async #choose(row) {
    await this.#waitFor(() => this.#title.body.index === TITLE_ROWS.indexOf(row), "ArrowDown");
    await this.#press("Enter");
  }

  #until(screen, name) {
    return this.#waitFor(() => this.#app.screens.top?.constructor.name === screen, name);
  }

  /** Pressing that key meanwhile. */
  async #waitFor(condition, name) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; !condition(); await this.#press(name)) {
      if (Date.now() < end) continue;
      throw new Error(`${this.#app.screens.top?.constructor.name} never came to ${condition}`);
    }
  }

  /** Comes back once the game has heard it, and drawn what followed. */
  async #press(name) {
    if (name) this.#events.push(...tap(key(name)));
    for (const polls = this.#polls + 2; this.#polls < polls;) await setTimeout(20);
  }
}
