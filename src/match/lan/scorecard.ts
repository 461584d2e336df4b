import type { MatchResult } from "../../game/mod.ts";
import { programmeResult } from "../programme.ts";
import type { HeatNotice } from "./line.ts";
import { type LanResult, type LobbyView, type NetFigures, NO_FIGURES } from "./view.ts";

/** What this machine has to say of the last match that it loaded a heat of. */
export class Scorecard {
  #heat!: HeatNotice;
  /** The host's results of the heats before that one. */
  #earlier: MatchResult[] = [];
  #latestResults: MatchResult[] = [];
  readonly #figures = new Map<number, NetFigures>();

  follow({ results }: LobbyView): void {
    this.#latestResults = results;
  }

  enter(heat: HeatNotice): void {
    if (heat.index === 0 || heat.setup.seed - heat.index !== this.#firstSeed) this.#figures.clear();
    this.#figures.set(heat.heat, NO_FIGURES);
    this.#heat = heat;
    this.#earlier = this.#latestResults.slice(0, heat.index);
  }

  count(heat: number, net: NetFigures): void {
    if (this.#figures.has(heat)) this.#figures.set(heat, net);
  }

  /** `own` is this machine's result of the heat. */
  result(own: MatchResult): LanResult {
    const total = (figure: keyof NetFigures) =>
      this.#figures.values().reduce((sum, net) => sum + net[figure], 0);
    const net = {
      bytesSent: total("bytesSent"),
      rollbacks: total("rollbacks"),
      stalledSeconds: Math.round(1000 * total("stalledSeconds")) / 1000,
    };
    return { ...programmeResult(this.#heat, [...this.#earlier, own]), net };
  }

  get #firstSeed(): number | undefined {
    return this.#heat && this.#heat.setup.seed - this.#heat.index;
  }
}
