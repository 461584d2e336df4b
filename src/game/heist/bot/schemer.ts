// Chooses what a thief bot goes for, and has the planner time its next move.

import { StateMachine } from "../../bots/state_machine.ts";
import type { Skill } from "../../setup.ts";
import { metresTo, Pose } from "../figure.ts";
import type { Job } from "../job.ts";
import { GRAB_METRES, LOCK } from "../loot.ts";
import { FREEING, suspicionOf, type Thief } from "../thief.ts";
import { Directions } from "./directions.ts";
import { MOST_STEPS, STEP_SECONDS } from "./foresight.ts";
import { NOWHERE, SPACING_METRES } from "./lattice.ts";
import type { ThiefMemory } from "./memory.ts";
import type { Aim, Planner } from "./planner.ts";

const HABITS = {
  novice: { foresightSteps: 5, mayRun: false, detourSteps: -Infinity },
  skilled: { foresightSteps: 12, mayRun: false, detourSteps: 2 },
  expert: { foresightSteps: MOST_STEPS, mayRun: true, detourSteps: 5 },
} satisfies Record<Skill, unknown>;

/** It looks for coins this near, and leaves one that it has not got in this long. */
const COINS = { metres: 6, patienceSeconds: 4, staySeconds: 1 };
/** Kept waiting this long, it tries another way. */
const PATIENCE_SECONDS = 30;

const isHeld = ({ lot }: Thief) => lot.isHeld === 1;

const ERRANDS = new StateMachine<Schemer>([
  {
    name: "freeing",
    starts: ({ job }) => job.thieves.some(isHeld),
    act(bot) {
      const { position } = bot.job.thieves.find(isHeld)!.figure;
      bot.goFor(position[0], position[2], FREEING.metres, FREEING.seconds);
    },
  },
  {
    name: "pocketing",
    starts: ({ memory }) => memory.coin > 0,
    act(bot) {
      const { memory, job } = bot;
      const at = job.site.level.coins[memory.coin - 1];
      bot.goFor(at[0], at[1], GRAB_METRES, COINS.staySeconds);
      memory.coinSeconds[memory.coin - 1] += memory.steps * STEP_SECONDS;
    },
  },
  { name: "stealing", act: (bot) => bot.goForChest() },
]);

const corner = new Float64Array(2);

export class Schemer {
  readonly #habits: typeof HABITS[Skill];
  readonly #aim: Aim;
  readonly #planner: Planner;
  readonly #toErrand: Directions;
  readonly #detour: Directions;
  #node = NOWHERE;

  constructor(
    readonly thief: Thief,
    readonly job: Job,
    readonly memory: ThiefMemory,
    skill: Skill,
    planner: Planner,
  ) {
    this.#habits = HABITS[skill];
    this.#planner = planner;
    this.#aim = { ...this.#habits, toGo: planner.toChest, staySteps: 0, isChased: false };
    this.#toErrand = new Directions(planner.lattice);
    this.#detour = new Directions(planner.lattice);
  }

  get errand(): string {
    return ERRANDS.describe(this.memory);
  }

  /** Leaves it in `memory`. */
  chooseMove(): void {
    const { memory, thief: { figure: { position } } } = this;
    const { lattice, toChest } = this.#planner;
    this.#node = lattice.nearest(position[0], position[2]);
    if (this.#node === NOWHERE || toChest[this.#node] === Infinity) return this.#feelTheWay();
    memory.coin = 1 + this.#temptingCoin(this.#toChest());
    ERRANDS.decide(this, memory);
    ERRANDS.act(this, memory);
  }

  goForChest(): void {
    const { memory, job } = this;
    const toGo = this.#toChest();
    if (toGo[this.#node] < memory.bestSteps || memory.waitingSeconds === 0) {
      memory.bestSteps = toGo[this.#node];
      memory.bestNode = this.#node;
      memory.waitingSeconds = 0;
    }
    this.#plan(toGo, LOCK.seconds * (1 - job.takings.lock));
    memory.waitingSeconds += memory.steps * STEP_SECONDS;
    if (memory.waitingSeconds < PATIENCE_SECONDS) return;
    memory.shunned = 1 + memory.bestNode;
    memory.waitingSeconds = 0;
  }

  goFor(x: number, z: number, metres: number, staySeconds: number): void {
    const toGo = this.#toErrand.toward(x, z, metres);
    if (toGo[this.#node] === Infinity) this.goForChest();
    else this.#plan(toGo, staySeconds);
  }

  #toChest(): Float32Array {
    const { memory: { shunned }, job: { site: { level: { chest: { at } } } } } = this;
    return shunned
      ? this.#detour.toward(at[0], at[1], LOCK.metres, shunned - 1)
      : this.#planner.toChest;
  }

  #plan(toGo: Float32Array, staySeconds: number): void {
    const aim = this.#aim;
    aim.toGo = toGo;
    aim.staySteps = Math.ceil(staySeconds / STEP_SECONDS) + 1;
    aim.isChased = suspicionOf(this.thief, this.job) === 1;
    aim.mayRun = this.#habits.mayRun || aim.isChased;
    this.#planner.plan(this.thief.figure.position, this.#node, aim, this.memory);
  }

  /** Where the lattice is too coarse to lead to the chest, it follows the mesh and trusts to luck. */
  #feelTheWay(): void {
    const { memory, job: { site: { paths, level } }, thief: { figure } } = this;
    paths.nextCorner(figure.position, level.chest.at[0], level.chest.at[1], corner);
    memory.x = corner[0];
    memory.z = corner[1];
    memory.steps = 1;
    memory.gait = Pose.walk;
  }

  /** The one that it is after, or else the nearest that is worth leaving its way for, or -1. */
  #temptingCoin(toChest: Float32Array): number {
    const { memory, job: { coins, site: { level, mesh } }, thief: { figure } } = this;
    const { lattice } = this.#planner;
    let best = -1;
    let least = COINS.metres;
    for (let index = 0; index < coins.length; index++) {
      if (coins[index].isTaken || memory.coinSeconds[index] > COINS.patienceSeconds) continue;
      if (index === memory.coin - 1) return index;
      const x = level.coins[index][0];
      const z = level.coins[index][1];
      const metres = metresTo(figure, x, z);
      if (metres >= least || !mesh.joins(lattice.xs[this.#node], lattice.zs[this.#node], x, z)) {
        continue;
      }
      const detour = metres / SPACING_METRES + toChest[lattice.nearest(x, z)] - toChest[this.#node];
      if (!(detour < this.#habits.detourSteps)) continue;
      best = index;
      least = metres;
    }
    return best;
  }
}
