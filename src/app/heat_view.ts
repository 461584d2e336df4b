// One heat as its player sees it, from the grid to the last page of results.

import { BOAT_NAMES, modelsOf } from "../game/mod.ts";
import type { CupStanding, Heat, Insight, Replay } from "../match/mod.ts";
import type { GameEvent, Scene } from "../scene/mod.ts";
import type { Page, RecordsView } from "../ui/mod.ts";
import type { Display } from "./display.ts";
import { PLAYER_SEAT } from "./keeper.ts";
import { Podium, PODIUM_MODELS } from "./podium.ts";
import type { Captions, RaceView } from "./race_view.ts";
import { Spectator } from "./spectator.ts";
import { TimeTrial } from "./time_trial.ts";

const MODE_TITLES = { race: undefined, trial: "Time trial", elimination: "Elimination" };

export interface Billing {
  heat: Heat;
  /** Where the heat is one of a cup's. `race` counts from 1. */
  cup?: { race: number; races: number };
  ghost?: Replay;
}

export class HeatView {
  readonly view: RaceView;
  readonly spectator: Spectator;
  readonly #billing: Billing;
  readonly #trial?: TimeTrial;
  readonly #captions: Partial<Captions>;
  #pages: Page[] = ["results"];
  #podium?: Podium;

  static async load(
    display: Display,
    billing: Billing,
    first: Promise<Scene> | Scene,
  ): Promise<HeatView> {
    const { heat: { course, setup }, cup, ghost } = billing;
    // With another seed the bots take other boats, and a later ghost may have any.
    const models = [
      ...modelsOf(setup),
      ...BOAT_NAMES,
      ...ghost?.models ?? [],
      ...cup ? PODIUM_MODELS : [],
    ];
    await display.load(course, models);
    return new HeatView(display.view(await first, PLAYER_SEAT), billing);
  }

  private constructor(view: RaceView, billing: Billing) {
    const { heat, cup, ghost } = this.#billing = billing;
    this.view = view;
    this.spectator = new Spectator(view);
    if (heat.setup.mode === "trial") this.#trial = new TimeTrial(heat, ghost);
    const modeTitle = cup ? `Cup: race ${cup.race} of ${cup.races}` : MODE_TITLES[heat.setup.mode];
    this.#captions = { modeTitle, trial: this.#trial?.captions };
  }

  get isOver(): boolean {
    return this.view.scene.phase === "over";
  }

  /** Adds the pages that follow the results. */
  conclude(records: RecordsView | undefined, table: CupStanding[]): void {
    const { heat: { course, setup }, cup } = this.#billing;
    if (records) this.#pages.push("records");
    this.#captions.records = records;
    if (!cup) return;
    const seatOf = (name: string) => setup.seats.findIndex((seat) => seat.name === name);
    const rows = table.map((row) => ({ ...row, seat: seatOf(row.name) }));
    this.#captions.cup = { ...cup, rows };
    this.#pages.push("cup");
    if (cup.race < cup.races) return;
    this.#pages.push("podium");
    this.#podium = new Podium(course.track, rows.map(({ seat }) => seat));
  }

  /** Whether there was another. */
  turnPage(): boolean {
    if (this.#pages.length === 1) return false;
    this.#pages.shift();
    return true;
  }

  say(text: string): void {
    this.#captions.notice = { text, atSeconds: this.view.scene.seconds };
  }

  advance(scene: Scene, events: readonly GameEvent[], aspect: number): void {
    const ceremony = this.#pages[0] === "podium" && this.#podium?.stage(scene, aspect);
    if (ceremony) return this.view.advance(ceremony.scene, ceremony.events, aspect, ceremony.shot);
    this.view.advance(this.#trial?.advance(scene, events) ?? scene, events, aspect);
    this.spectator.advance();
  }

  draw(target: GPUTexture, prompts: Pick<Captions, "device" | "paused">, insight?: Insight): void {
    const page = this.#pages[0];
    this.view.draw(target, {
      ...this.#captions,
      ...prompts,
      page,
      confirmLabel: this.#confirmLabel(),
    }, insight);
  }

  #confirmLabel(): string {
    const { cup } = this.#billing;
    if (!this.isOver) return "Results";
    if (this.#pages.length > 1) return "Next";
    return cup && cup.race < cup.races ? "Next race" : "Race again";
  }
}
