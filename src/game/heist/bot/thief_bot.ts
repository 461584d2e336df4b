// A thief that plays by commands, like a person. It makes the moves that its schemer chooses, and
// reaches for its power-up when it is spotted or kept waiting.

import {
  Button,
  type Command,
  GAITS,
  idleCommand,
  toStick,
  TRIGGER_MAX,
} from "../../../scene/mod.ts";
import { length, TICK_SECONDS } from "../../exact.ts";
import type { Autopilot } from "../../simulation.ts";
import { Pose } from "../figure.ts";
import { START_TICK } from "../outcome.ts";
import { isAtLarge, PACES, suspicionOf } from "../thief.ts";
import { STEP_TICKS } from "./foresight.ts";
import type { Schemer } from "./schemer.ts";

const TROUBLE = { suspicion: 0.5, waitingSeconds: 14 };
const HANDS_OFF = idleCommand();

export class ThiefBot implements Autopilot {
  readonly #command = idleCommand();
  readonly #schemer: Schemer;

  constructor(schemer: Schemer) {
    this.#schemer = schemer;
  }

  get state(): string {
    return `${this.#schemer.errand}/${GAITS[this.#schemer.memory.gait]}`;
  }

  drive(): Command {
    const { memory, thief, job } = this.#schemer;
    const { tick } = job.clock;
    const command = Object.assign(this.#command, HANDS_OFF);
    // Several set off in single file.
    if (!isAtLarge(thief) || tick < START_TICK + thief.seat * STEP_TICKS) return command;
    if (tick >= memory.dueTick) {
      this.#schemer.chooseMove();
      memory.dueTick = tick + memory.steps * STEP_TICKS;
    }

    // The stick is tilted just enough to arrive on time.
    const x = memory.x - thief.figure.position[0];
    const z = memory.z - thief.figure.position[2];
    const fullTilt = PACES[memory.gait].metresPerSecond * (memory.dueTick - tick) * TICK_SECONDS;
    command.moveX = toStick(x / Math.max(fullTilt, length(x, z)));
    command.moveY = toStick(-z / Math.max(fullTilt, length(x, z)));
    if (memory.gait === Pose.run) command.throttle = TRIGGER_MAX;
    if (memory.gait === Pose.sneak) command.buttons |= Button.drift;

    const isInTrouble = memory.waitingSeconds > TROUBLE.waitingSeconds ||
      suspicionOf(thief, job) > TROUBLE.suspicion;
    if (isInTrouble && !thief.lot.wasPressing) command.buttons |= Button.item;
    return command;
  }
}
