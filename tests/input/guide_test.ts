// Binding a stick or wheel that SDL does not know.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { STICK_MAX, TRIGGER_MAX } from "../../src/scene/mod.ts";
import { key, plug, Sofa, tap } from "./sofa.ts";

const lean = (axis, value) => ({ kind: "joystick-axis", pad: 1, axis, value });
const press = (button) => tap({ kind: "joystick-button", pad: 1, button, down: true });

class Bench extends Sofa {
  /** What else the device sends in each frame of a sweep. */
  noise = () => [];

  constructor() {
    super();
    [this.wheel] = this.poll(plug(1, { type: "joystick", name: "Wheel" })).connected;
    this.editor = this.controls.edit(this.wheel);
  }

  get saved() {
    return this.file.joystick.Wheel;
  }

  /** Moves an axis smoothly through these positions, staying at each for a third of a second. */
  sweep(axis, ...stops) {
    for (const [index, to] of stops.entries()) {
      const from = stops[index - 1] ?? to;
      for (let frame = 1; frame <= 30; frame++) {
        this.poll(lean(axis, from + (to - from) * Math.min(1, frame / 10)), ...this.noise());
      }
    }
  }

  /** As far as the throttle. */
  begin(lock = 1) {
    this.guide = this.editor.guide();
    this.sweep(1, 0, -lock, 0);
    this.sweep(1, 0, lock, 0);
    this.poll(...press(1));
    this.poll(...press(2));
    return this;
  }

  waitOut() {
    for (let step = 0; step < this.guide.steps.length; step++) this.wait(8100);
    return this.guide.outcome;
  }
}

Deno.test("an unbound joystick does nothing but ask for the guide", () => {
  const bench = new Bench();
  const { presses, unbound } = bench.poll(lean(1, 1), ...press(3));
  deepEqual([presses, unbound, bench.seats.join(bench.wheel)], [[], [bench.wheel], undefined]);
  equal(bench.controls.lastUsed.kind, "keyboard");
});

const PEDALS = {
  "that rest at the top": [[2, 1, -1], [3, 1, -1], "pedal2-", "pedal3-"],
  "that rest at the bottom": [[2, -1, 1], [3, -1, 1], "pedal2+", "pedal3+"],
  "combined on one axis": [[2, 0, -1], [2, 0, 1], "axis2-", "axis2+"],
};

for (const [sort, [throttle, brake, ...expected]] of Object.entries(PEDALS)) {
  Deno.test(`a noisy wheel with pedals ${sort} drives and works the menus`, async () => {
    const jitters = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 51, maxLength: 51 });
    await fc.assert(
      fc.property(jitters, (percents) => {
        let turn = 0;
        const jitter = () => percents[turn++ % percents.length] / 100;
        const bench = new Bench();
        bench.noise = () => [lean(5, 0.4 + jitter()), lean(6, jitter())];
        bench.begin(0.4);
        for (const [axis, rest, floor] of [throttle, brake]) bench.sweep(axis, rest, floor, rest);
        equal(bench.waitOut(), "bound");
        deepEqual([...bench.saved.throttle, ...bench.saved.brake], expected);

        const [axis, rest, floor] = throttle;
        ok(bench.seats.join(bench.poll(...press(1)).presses[0].device));
        deepEqual(bench.actions(lean(1, 0.25), lean(1, 0), lean(axis, floor)), ["next", "up"]);
        bench.poll(lean(1, -0.4), lean(axis, (rest + floor) / 2));
        const command = bench.command();
        deepEqual([command.moveX, command.brake], [-STICK_MAX, 0]);
        ok(Math.abs(command.throttle - TRIGGER_MAX / 2) < 3);
      }),
      { seed: 4, numRuns: 3 },
    );
  });
}

Deno.test("a pedal that says 0 until it is touched is still a pedal", () => {
  const bench = new Bench().begin();
  bench.poll(lean(2, 0), lean(2, 0.98));
  bench.sweep(2, 0.98, -1);
  ok(bench.guide.isAwaitingRelease);
  bench.sweep(2, -1, 1);
  equal(bench.guide.steps[4].label, "Pedal 2");
});

Deno.test("a trigger that is both a button and an axis answers one question", () => {
  const bench = new Bench().begin();
  const [down, up] = press(7);
  bench.poll(lean(3, -1), lean(3, -0.9), down);
  bench.sweep(3, -0.9, 1);
  bench.poll(lean(3, -0.9), up, lean(3, -1));
  bench.wait(1000);
  equal(bench.guide.steps[bench.guide.index].title, "Brake");
});

Deno.test("an arcade stick whose buttons also drive is asked for up and down", () => {
  const bench = new Bench();
  const guide = bench.editor.guide();
  const flick = (axis, to) =>
    bench.poll(lean(axis, 0), lean(axis, to), lean(axis, 0)) && bench.wait(300);
  flick(1, -1);
  flick(1, -1);
  match(guide.message, /Axis 1- is already "Steer left"/);
  flick(1, 1);
  for (const button of [1, 2, 1, 2, 3, 4, 5]) bench.poll(...press(button));
  guide.skip();
  equal(guide.steps[guide.index].title, "Menu up");
  flick(2, -1);
  flick(2, 1);
  for (let skips = 0; skips < 3; skips++) bench.poll(...tap(key("Enter")));
  deepEqual([guide.outcome, bench.saved.forward], ["bound", ["axis2-"]]);
  deepEqual(bench.actions(...press(1), lean(2, 1), lean(1, 1)), ["confirm", "playOrStop", "down"]);
});

Deno.test("a guide that is left or cancelled changes nothing", () => {
  const left = new Bench().begin();
  deepEqual([left.waitOut(), left.file], ["cancelled", {}]);
  const cancelled = new Bench().begin();
  deepEqual(cancelled.actions(key("Escape")), []);
  deepEqual([cancelled.guide.outcome, cancelled.file], ["cancelled", {}]);
});

Deno.test("a bound joystick cannot be rebound or reset out of the menus", () => {
  const bench = new Bench().begin();
  for (const axis of [2, 3]) bench.sweep(axis, 1, -1, 1);
  bench.waitOut();
  const rebind = (input, button) => {
    const asking = bench.editor.listen(input);
    bench.poll(...press(button));
    return asking.outcome.message;
  };
  equal(rebind("pause", 1), `Button 1 is needed for "Confirm".`);
  equal(rebind("throttle", 1), `Button 1 is needed for "Menu up".`);
  equal(rebind("confirm", 2), `Button 2 was in use. "Go back" is now Button 1.`);
  bench.editor.reset();
  ok(bench.wheel.isBound);
});
