import assert from "node:assert/strict";
import { BURSTS } from "../../src/render/effects/bursts.ts";
import { placeAtHeight, studio } from "./studio.ts";

const [X, , Z] = placeAtHeight(-19);
const at = (x, y, z) => [X + x, y, Z + z];
const [EYE, MIDDLE] = [at(0, 3.7, 10), at(0, 1, 0)];

function thing(model, position, more = {}) {
  return {
    id: 1,
    body: { model, position, rotation: [0, 0, 0, 1], parts: [] },
    scale: 1,
    velocity: [0, 0, 0],
    paint: [0, 0, 1],
    opacity: 1,
    trail: null,
    marker: null,
    ...more,
  };
}

/** The open sea, with nothing on it but what is given. */
function staged(set, { surges = [], ...more } = {}) {
  const scene = set.match.scene();
  return { ...scene, racers: [], things: [], sea: { ...scene.sea, surges }, ...more };
}

const look = (set, more, lines) => set.look(EYE, MIDDLE, staged(set, more), lines);

/** How many pixels differ plainly between two pictures. */
function changed({ pixels: before }, { pixels: after }) {
  let count = 0;
  for (let index = 0; index < before.length; index += 4) {
    count += [0, 1, 2].some((part) => Math.abs(before[index + part] - after[index + part]) > 24);
  }
  return count;
}

Deno.test("a thing shows at its scale, and is counted only while in view", async () => {
  await using set = await studio();
  const empty = await look(set);
  const before = set.renderer.counters;
  assert.ok(before.drawCalls > 2 && before.triangles > 500);

  const whole = await look(set, { things: [thing("crate", MIDDLE)] });
  assert.ok(whole(at(0, 1, 0.9)).red > 200);
  assert.ok(set.renderer.counters.triangles >= before.triangles + 12);

  const half = await look(set, { things: [thing("crate", MIDDLE, { scale: 0.5 })] });
  assert.ok(changed(empty, half) > 100 && changed(empty, half) < changed(empty, whole) / 2);

  await look(set, { things: [thing("crate", at(0, 20, 60))] });
  assert.deepEqual(set.renderer.counters, before);
});

Deno.test("glass tints what is behind it, and is gone close to the eye", async () => {
  await using set = await studio();
  const crate = thing("crate", at(0, 1.3, 0));
  const shield = (position, opacity) => thing("shield", position, { opacity });
  const bare = await look(set, { things: [crate] });
  const behind = await look(set, { things: [crate, shield(MIDDLE, 0.35)] });
  const hidden = await look(set, { things: [shield(MIDDLE, 0.35)] });
  const face = at(0, 1.3, 0.9);
  assert.ok(behind(face).red < bare(face).red - 10);
  assert.ok(behind(face).red > hidden(face).red + 100);
  assert.equal(changed(bare, await look(set, { things: [crate, shield(at(0, 3, 6), 0.9)] })), 0);
});

Deno.test("a ghost hides its own far parts, whichever is drawn first", async () => {
  await using set = await studio();
  const body = { ...set.match.scene().racers[0].body, position: MIDDLE };
  const ghost = (parts) => ({
    things: [thing("", MIDDLE, { body: { ...body, parts }, opacity: 0.5 })],
  });
  const forwards = await look(set, ghost(body.parts));
  assert.ok(changed(await look(set), forwards) > 300);
  assert.deepEqual((await look(set, ghost(body.parts.toReversed()))).pixels, forwards.pixels);
});

Deno.test("only an immune racer shimmers", async () => {
  await using set = await studio();
  const [racer] = set.match.scene().racers;
  const picture = (immune, seconds) =>
    look(set, {
      seconds,
      racers: [{
        ...racer,
        body: { ...racer.body, position: MIDDLE },
        motion: { ...racer.motion, immune },
      }],
    });
  assert.equal(changed(await picture(false, 0), await picture(true, 0)), 0);
  assert.ok(changed(await picture(false, 0.2), await picture(true, 0.2)) > 300);
});

Deno.test("a mound of water hides what is behind it, and a hollow is dark", async () => {
  await using set = await studio();
  const surge = {
    id: 1,
    x: X,
    z: Z,
    aheadX: 0,
    aheadZ: -1,
    halfLengthMetres: 8,
    halfWidthMetres: 9,
  };
  const things = [thing("crate", at(0, 1.3, -9))];
  const face = at(0, 1.3, -8.1);
  assert.ok((await look(set, { things }))(face).red > 200);
  const surges = [{ ...surge, heightMetres: 4.5 }];
  const mounded = await look(set, { things, surges });
  assert.equal(changed(await look(set, { surges }), mounded), 0);

  const fromAbove = async (surges) =>
    (await set.look(at(0, 20, 3), MIDDLE, staged(set, { surges })))(at(0, -1, 0), 6).blue;
  assert.ok(await fromAbove([{ ...surge, heightMetres: -1.6 }]) < 0.7 * await fromAbove([]));
});

Deno.test("every burst shows, and then leaves nothing behind", async () => {
  await using set = await studio();
  const empty = await look(set);
  const scene = staged(set);
  for (const kind of Object.keys(BURSTS)) {
    set.renderer.advance(
      scene,
      [{ tick: 0, kind, seat: -1, position: MIDDLE, amount: 7 }],
      [EYE],
      0,
    );
    set.renderer.advance(scene, [], [EYE], 0.15);
    assert.ok(changed(empty, await look(set)) > (kind === "explosion" ? 4000 : 40), kind);
    set.renderer.advance(scene, [], [EYE], 3);
    assert.equal(changed(empty, await look(set)), 0, kind);
  }
});

Deno.test("a thing leaves a trail only if it has one", async () => {
  await using set = await studio();
  const empty = await look(set);
  for (const trail of [null, "smoke", "sparkle"]) {
    const scene = staged(set, { things: [thing("rocket", MIDDLE, { trail })] });
    set.renderer.clearEffects();
    for (let frame = 0; frame < 30; frame++) set.renderer.advance(scene, [], [EYE], 1 / 60);
    assert.equal(changed(empty, await look(set)) > 10, trail !== null, trail);
  }
});

Deno.test("debug lines show through water, for one frame, however many there are", async () => {
  await using set = await studio();
  const empty = await look(set);
  const before = set.renderer.counters;
  const line = { points: [at(-3, -2, 0), at(3, -2, 0)], colour: [1, 0, 0], closed: false };
  const drawn = await look(set, {}, Array(20_000).fill(line));
  assert.ok(drawn(at(0, -2, 0), 1).red > empty(at(0, -2, 0), 1).red + 40);
  assert.deepEqual(set.renderer.counters, { ...before, drawCalls: before.drawCalls + 1 });
  assert.equal(changed(empty, await look(set)), 0);
});
