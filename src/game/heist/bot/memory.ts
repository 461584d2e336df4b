import { component, type InstanceOf } from "../../state.ts";
import { MOST_COINS } from "../level.ts";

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
