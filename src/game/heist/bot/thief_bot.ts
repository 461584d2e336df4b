// A thief that plays by commands, like a person: it chooses what to go for, has the planner time
// each move, and reaches for its power-up when it is spotted or kept waiting.

import {
  Button,
  type Command,
  GAITS,
  idleCommand,
  toStick,
  TRIGGER_MAX,
} from "../../../scene/mod.ts";
import { type Behaviour, StateMachine } from "../../bots/state_machine.ts";
import { length, TICK_SECONDS } from "../../exact.ts";
import type { Skill } from "../../setup.ts";
import type { Autopilot } from "../../simulation.ts";
import { component, type InstanceOf } from "../../state.ts";
import { metresTo, Pose } from "../figure.ts";
import type { Job } from "../job.ts";
import { MOST_COINS } from "../level.ts";
import { GRAB_METRES, LOCK } from "../loot.ts";
import { START_TICK } from "../outcome.ts";
import { FREEING, isAtLarge, PACES, suspicionOf, type Thief } from "../thief.ts";
import { Directions } from "./directions.ts";
import { MOST_STEPS, STEP_SECONDS, STEP_TICKS } from "./foresight.ts";
import { NOWHERE, SLACK_METRES, SPACING_METRES } from "./lattice.ts";
import type { Aim, Planner } from "./planner.ts";

const HABITS = {
  novice: { foresightSteps: 5, mayRun: false, detourSteps: -Infinity },
  skilled: { foresightSteps: 12, mayRun: false, detourSteps: 2 },
  expert: { foresightSteps: MOST_STEPS, mayRun: true, detourSteps: 5 },
} satisfies Record<Skill, unknown>;

/** It looks for coins this near, and leaves one that it has not got in this long. */
const COINS = { metres: 6, patienceSeconds: 4, staySeconds: 1 };
/** Kept waiting this long, it uses its power-up, and then tries another way. */
const PATIENCE_SECONDS = { powerUp: 14, way: 30 };
const PANIC_SUSPICION = 0.5;

export const ThiefMemory = component({
  state: 1,
  stateSeconds: 1,
  /** The `Move` that it is making, and the tick on which that ends. */
  x: 1,
  z: 1,
  steps: 1,
  gait: 1,
  dueTick: 1,
  /** One more than the index of the coin that it is after, or 0. */
  coin: 1,
  /** By coin. */
  coinSeconds: MOST_COINS,
  /** The nearest that it has been to the chest, in steps, and for how long it has got no nearer. */
  bestSteps: 1,
  bestNode: 1,
  waitingSeconds: 1,
  /** One more than the node where it last gave up waiting, or 0. */
  shunned: 1,
});
export type ThiefMemory = InstanceOf<typeof ThiefMemory>;

const isHeld = ({ lot }: Thief) => lot.isHeld === 1;

const ERRANDS = new StateMachine<ThiefBot>(
  [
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
  ] satisfies Behaviour<ThiefBot>[],
);

export class ThiefBot implements Autopilot {
  readonly #command = idleCommand();
  readonly #habits: typeof HABITS[Skill];
  readonly #aim: Aim;
  readonly #planner: Planner;
  readonly #errand: Directions;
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
    this.#errand = new Directions(planner.lattice);
    this.#detour = new Directions(planner.lattice);
  }

  get state(): string {
    return `${ERRANDS.describe(this.memory)}/${GAITS[this.memory.gait]}`;
  }

  drive(): Command {
    const { memory, thief, job } = this;
    const command = this.#command;
    command.moveX =
      command.moveY =
      command.throttle =
      command.buttons =
        0;
    if (!isAtLarge(thief) || job.clock.tick < START_TICK) return command;
    if (job.clock.tick >= memory.dueTick) this.#think();

    const { position } = thief.figure;
    const metres = PACES[memory.gait].metresPerSecond * (memory.dueTick - job.clock.tick) *
      TICK_SECONDS;
    const x = memory.x - position[0];
    const z = memory.z - position[2];
    command.moveX = toStick(x / Math.max(metres, length(x, z)));
    command.moveY = toStick(-z / Math.max(metres, length(x, z)));
    if (memory.gait === Pose.run) command.throttle = TRIGGER_MAX;
    if (memory.gait === Pose.sneak) command.buttons |= Button.drift;
    const isInTrouble = memory.waitingSeconds > PATIENCE_SECONDS.powerUp ||
      suspicionOf(thief, job) > PANIC_SUSPICION;
    if (isInTrouble && !thief.lot.wasPressing) command.buttons |= Button.item;
    return command;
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
    if (memory.waitingSeconds < PATIENCE_SECONDS.way) return;
    memory.shunned = 1 + memory.bestNode;
    memory.waitingSeconds = 0;
  }

  goFor(x: number, z: number, metres: number, staySeconds: number): void {
    const toGo = this.#errand.toward(x, z, metres);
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

  #think(): void {
    const { memory, job, thief: { figure: { position } } } = this;
    const { lattice, toChest } = this.#planner;
    this.#node = lattice.nearest(position[0], position[2]);
    if (this.#node === NOWHERE || toChest[this.#node] === Infinity) this.#feelTheWay();
    else {
      memory.coin = 1 + this.#temptingCoin(this.#toChest());
      ERRANDS.decide(this, memory);
      ERRANDS.act(this, memory);
    }
    memory.dueTick = job.clock.tick + memory.steps * STEP_TICKS;
  }

  /** Where the lattice is too coarse to lead to the chest, it follows the mesh and trusts to luck. */
  #feelTheWay(): void {
    const { memory, job: { site: { paths, level } }, thief: { figure: { position } } } = this;
    const count = paths.find(position[0], position[2], level.chest.at[0], level.chest.at[1]);
    const next =
      count > 1 && metresTo(this.thief.figure, paths.corners[0], paths.corners[1]) < SLACK_METRES
        ? 2
        : 0;
    memory.x = paths.corners[next];
    memory.z = paths.corners[next + 1];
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
