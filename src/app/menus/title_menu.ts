// The first screen, and the one that every match comes back to.

import type { Press } from "../../input/mod.ts";
import { FORMATS, type NetworkOptions } from "../../match/mod.ts";
import {
  type Area,
  button,
  type Cue,
  cutLeft,
  cutTop,
  drawLogo,
  type Easel,
  LOGO_HEIGHT,
  LOGO_WIDTH,
  type Prompt,
  type Row,
  RowList,
} from "../../ui/mod.ts";
import type { App } from "../app.ts";
import type { Screen } from "../screen.ts";
import { CreditsMenu } from "./credits_menu.ts";
import { HighscoresMenu } from "./highscores_menu.ts";
import { drawLineUp, LINE_UP_WIDTH } from "./line_up.ts";
import { canRaceAgain, raceAgain, setUpMatch } from "./local_match.ts";
import { MenuScreen } from "./menu_screen.ts";
import { lanMenu, settingsMenu } from "./on_demand.ts";
import { ReplaysMenu } from "./replays_menu.ts";

const LIST_WIDTH = 330;
const LOGO_TOP = 16;
const LOGO_SHARE = 0.28;

export class TitleMenu extends MenuScreen {
  readonly world = this.app.backdrop;
  protected readonly title = "";
  protected override readonly backLabel = "Quit";
  protected readonly body = new RowList(() => this.#rows(), { pitch: 60, leastPitch: 34 });
  /** Stands for the line-up's card, which pops up anew each time. */
  readonly #lineUp = {};

  constructor(app: App, private readonly lan: NetworkOptions) {
    super(app);
  }

  protected override hear(press: Press): Cue | undefined {
    if (press.action === "option" && canRaceAgain(this.app)) return this.#raceAgain();
    // Whoever has just picked up a pad may well press Start.
    return super.hear(press.action === "pause" ? { ...press, action: "confirm" } : press);
  }

  protected override get prompts(): Prompt[] {
    const again: Prompt[] = canRaceAgain(this.app)
      ? [{ inputs: ["option"], label: this.#againLabel }]
      : [];
    return [...again, ...super.prompts];
  }

  protected override back(): void {
    const quit = { label: "Quit", run: () => this.app.screens.clear() };
    this.ask({ title: "Quit Spindrift?", answers: [{ label: "Stay" }, quit] });
  }

  protected override paint(easel: Easel, body: Area): void {
    const { height } = easel.area, age = easel.ageOf(this);
    const scale = Math.min(1.1, LOGO_SHARE * height / LOGO_HEIGHT, body.width / LOGO_WIDTH);
    easel.painter.group(
      { x: body.left - 6, y: LOGO_TOP, scale },
      () => drawLogo(easel.painter, age),
    );
    const [, below] = cutTop(body, LOGO_TOP + scale * LOGO_HEIGHT - body.top, 16);
    const [list, rest] = cutLeft(below, LIST_WIDTH, 20);
    this.body.draw(easel, list);
    if (this.#rows()[this.body.index].label !== this.#againLabel) return;
    const { choices, names } = this.app.settings.values.last;
    const [beside] = cutLeft(
      rest,
      Math.min(LINE_UP_WIDTH, rest.width),
    );
    drawLineUp(easel, beside, choices, names, easel.ageOf(this.#lineUp));
  }

  get #againLabel(): string {
    const { mode } = this.app.settings.values.last.choices;
    return FORMATS[mode].usualLaps ? "Race again" : "Play again";
  }

  #rows(): Row[] {
    const { app } = this;
    const push = (Menu: new (app: App) => Screen) => () => app.screens.push(new Menu(app));
    const again = button(this.#againLabel, () => this.#raceAgain(), { icon: "flag" });
    return [
      button("Play", () => setUpMatch(app, this), { icon: "play" }),
      ...canRaceAgain(app) ? [again] : [],
      button("Play on the LAN", () => this.open(lanMenu(app, this.lan)), { icon: "signal" }),
      button("Highscores", push(HighscoresMenu), { icon: "trophy" }),
      button("Replays", push(ReplaysMenu), { icon: "monitor" }),
      button("Settings", () => this.open(settingsMenu(app)), { icon: "cog" }),
      button("Credits", push(CreditsMenu), { icon: "star" }),
      button("Quit", () => this.back(), { icon: "cross" }),
    ];
  }

  #raceAgain(): Cue {
    raceAgain(this.app, this);
    return "start";
  }
}
