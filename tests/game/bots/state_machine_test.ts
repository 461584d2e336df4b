import { deepEqual, equal } from "node:assert/strict";
import { StateMachine } from "../../../src/game/bots/state_machine.ts";
import { near } from "../measure.ts";

const note = (text) => (guard) => guard.log.push(text);

const GUARD = new StateMachine([
  { name: "fleeing", starts: ({ isHurt }) => isHurt },
  {
    name: "on duty",
    enter: note("clock in"),
    act: note("look"),
    finish: note("walk"),
    children: [
      {
        name: "chasing",
        starts: ({ metres }) => metres < 10,
        lasts: ({ metres }) => metres < 20,
        enter: note("shout"),
        act: note("aim"),
      },
      { name: "patrolling" },
    ],
  },
]);

function guard() {
  const agent = { isHurt: false, metres: 50, log: [], state: 0, stateSeconds: 0 };
  const see = (facts) => {
    GUARD.decide(Object.assign(agent, facts), agent);
    return GUARD.describe(agent);
  };
  return { agent, see };
}

Deno.test("a state is entered on one condition, kept on another, and yields to a more urgent one", () => {
  const { see } = guard();
  equal(see({ metres: 15 }), "on duty/patrolling");
  equal(see({ metres: 5 }), "on duty/chasing");
  equal(see({ metres: 15 }), "on duty/chasing");
  equal(see({ isHurt: true }), "fleeing");
  equal(see({ isHurt: false }), "on duty/patrolling");
});

Deno.test("a parent is entered once, and acts before and after its child", () => {
  const { agent, see } = guard();
  for (const metres of [50, 5, 5]) see({ metres });
  GUARD.act(agent, agent);
  deepEqual(agent.log, ["clock in", "shout", "look", "aim", "walk"]);
});

Deno.test("a state's clock runs until the state changes", () => {
  const { agent, see } = guard();
  for (let tick = 0; tick < 30; tick++) {
    see({});
    GUARD.act(agent, agent);
  }
  near(agent.stateSeconds, 0.5);
  see({ metres: 5 });
  equal(agent.stateSeconds, 0);
});
