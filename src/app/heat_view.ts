// One heat as the players at this window see it, from the grid to the last page of results.

import { KINDS, loadModes, modelsOf, type Seat, VEHICLES } from "../game/mod.ts";
import { type CupStanding, FORMATS, type Heat, type Insight, type Replay } from "../match/mod.ts";
import type { Picture } from "../render/mod.ts";
import type { GameEvent, Legend, Scene, Viewport } from "../scene/mod.ts";
import { type HudView, type Page, Pages, type PagesView, type RecordsView } from "../ui/mod.ts";
import type { Display } from "./display.ts";
import { peopleIn } from "./entrants.ts";
import { heatSubtitle, heatTitle } from "./heat_title.ts";
import { MODE_CARDS } from "./menus/modes.ts";
import { Podium, PODIUM_MODELS } from "./podium.ts";
import type { Frame } from "./screen.ts";
import { SplitScreen } from "./split_screen.ts";
import { TimeTrial } from "./time_trial.ts";

export interface Billing {
  heat: Heat;
  /** Those that are driven from this window, in the order of its views. */
  seats: number[];
  /** Where the heat is one of a cup's. `race` counts from 1. */
  cup?: { race: number; races: number };
  ghost?: Replay;
}

/** What each view's prompts show. */
export interface Prompting {
  legends: Legend[];
  confirmLabel?: string;
}

export class HeatView {
  readonly screen: SplitScreen;
  readonly pages: Pages;
  readonly #display: Display;
  readonly #billing: Billing;
  /** By view. */
  readonly #trials: TimeTrial[];
  readonly #people: number[];
  #conclusion: Pick<PagesView, "records" | "cup"> = {};
  #pagesLeft: Page[] = ["results"];
  #podium?: Podium;

  static async load(
    display: Display,
    billing: Billing,
    first: Promise<Scene> | Scene,
  ): Promise<HeatView> {
    const { heat: { course, setup }, cup, ghost } = billing;
    await loadModes([setup.mode]);
    const models = [...modelsOf(setup), ...ghost?.models ?? [], ...cup ? PODIUM_MODELS : []];
    await display.load(course, models);
    display.expect(setup);
    return new HeatView(display, billing, await first);
  }

  private constructor(display: Display, billing: Billing, first: Scene) {
    const { heat, seats, ghost } = this.#billing = billing;
    this.#display = display;
    this.#people = peopleIn(heat.setup);
    // Someone who only watches has one view, on the first racer.
    const followed = seats.length > 0 ? seats : [0];
    this.screen = new SplitScreen(display, first, followed, heat.setup.mode);
    this.screen.panes[0].spectator.isOnlooker = seats.length === 0;
    this.screen.hasGhostlyRivals = heat.setup.mode === "trial";
    this.pages = new Pages(display.font, heatTitle(heat));
    this.#trials = FORMATS[heat.setup.mode].hasGhost
      ? followed.map((seat) => new TimeTrial(heat, seat, ghost))
      : [];
  }

  get isOver(): boolean {
    return this.screen.scene.phase === "over";
  }

  get isOnLastPage(): boolean {
    return this.#pagesLeft.length === 1;
  }

  /** Adds the pages that follow the results. */
  conclude(records: RecordsView | undefined, table: CupStanding[]): void {
    const { heat: { course, setup }, cup } = this.#billing;
    if (records) this.#pagesLeft.push("records");
    this.#conclusion.records = records;
    if (!cup) return;
    const seatOf = (name: string) => setup.seats.findIndex((seat) => seat.name === name);
    const rows = table.map((row) => ({ ...row, seat: seatOf(row.name) }));
    this.#conclusion.cup = { ...cup, rows };
    this.#pagesLeft.push("cup");
    if (cup.race < cup.races) return;
    this.#pagesLeft.push("podium");
    this.#podium = new Podium(course.track, rows.map(({ seat }) => seat));
  }

  /** Whether there was another. */
  turnPage(): boolean {
    if (this.isOnLastPage) return false;
    this.#pagesLeft.shift();
    return true;
  }

  advance(scene: Scene, events: readonly GameEvent[], window: Viewport): void {
    const { screen } = this;
    // The results lie over one picture, of whoever here did best.
    if (scene.phase === "over") {
      const place = (seat: number) => scene.racers[seat].standing.place;
      screen.solo ??= screen.panes.reduce((best, pane) =>
        place(pane.spectator.seat) < place(best.spectator.seat) ? pane : best
      );
    }
    const ceremony = this.#pagesLeft[0] === "podium" &&
      this.#podium?.stage(scene, window.width / window.height);
    if (ceremony) return screen.advance(ceremony.scene, ceremony.events, window, ceremony.shot);
    for (const trial of this.#trials) trial.takeSplits(scene, events);
    screen.advance(this.#trials[0]?.withGhost(scene) ?? scene, events, window);
    for (const { spectator } of screen.panes) spectator.advance(scene);
  }

  /** Draws the HUDs while there is still a race, and gives the views. */
  show(frame: Frame, { legends, confirmLabel }: Prompting, insight?: Insight): Picture["views"] {
    const { heat, cup } = this.#billing;
    const mode = cup
      ? `Cup: race ${cup.race} of ${cup.races}`
      : heat.setup.mode === "race"
      ? undefined
      : MODE_CARDS[heat.setup.mode].title;
    const modeTitle = heatSubtitle(heat, mode);
    if (!this.isOver) {
      this.pages.standBy(this.screen.scene);
      this.screen.drawHuds(frame, (pane) => ({
        legend: legends[pane],
        players: this.#people,
        modeTitle,
        trial: this.#trials[pane]?.captions,
        ...traitsOf(heat.setup.seats[this.#billing.seats[pane]]),
        confirmLabel,
      }), insight);
    }
    return this.screen.views.map((view) => ({ ...view, lines: insight?.lines }));
  }

  /** Only once the race is over. */
  drawPage(
    { list, window: viewport }: Frame,
    prompting: Pick<
      PagesView,
      "legend" | "confirmLabel" | "optionLabel" | "leaveLabel"
    >,
  ): void {
    const { scene, panes } = this.screen;
    this.pages.draw(list, {
      ...prompting,
      ...this.#conclusion,
      scene,
      players: this.#people,
      seats: panes.map(({ spectator }) => spectator.seat),
      viewport,
      preferences: this.#display.preferences,
      page: this.#pagesLeft[0],
      trial: scene.racers.length > this.#people.length ? undefined : this.#trials[0]?.captions,
    });
  }
}

function traitsOf(seat?: Seat): Pick<HudView, "manualGears" | "canSwim"> {
  if (!seat) return {};
  const { kind, wheels } = VEHICLES[seat.vehicle];
  const manualGears = seat.assists?.manualGears ? wheels?.gears.length : undefined;
  return { manualGears, canSwim: KINDS[kind].floats };
}
