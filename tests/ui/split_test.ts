import assert from "node:assert/strict";
import { DrawList } from "../../src/scene/mod.ts";
import { drawDividers, Hud, Overview } from "../../src/ui/mod.ts";
import { makeScene, makeThreat, makeView, PREFERENCES } from "./fixtures.ts";
import { font, look, quadsOf } from "./reading.ts";
import { assertSays, assertSilent, map, race } from "./staging.ts";

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const cell = (width, height) => ({ x: 0, y: 0, width, height });
// deno-fmt-ignore
const CELLS = [
  cell(213, 160), cell(320, 240), cell(640, 240), cell(320, 480), cell(426, 240), cell(640, 360),
  cell(640, 720), cell(1280, 360), cell(1920, 1080),
];

Deno.test("every view, however small, keeps what a driver needs and says whose it is", () => {
  const { scene, see } = race({ warning: "wrong-way", place: 2, missedGates: 1 });
  const [racer] = scene.racers;
  racer.item = { name: "shield", count: 1 };
  racer.threats = [makeThreat(racer, "rocket", 2, 1)];
  for (const viewport of CELLS) {
    const frame = see({
      viewport,
      player: 1,
      project: () => ({ x: -9, y: 0, depth: 9 }),
    });
    assertSays(frame, "2nd/8", "/3 2", "<shield>", "<rocket>", "<cross>", "WRONG WAY", "R Rescue");
    assert.match(frame.text, /<playerCircle>P?1You/);
    assert.match(frame.text, /<arrow>\d+m/);
    const capitals = frame.quads.filter(({ text }) => /^[A-Z0-9]$/.test(text));
    assert.ok(
      capitals.every(({ top, bottom }) => bottom - top >= 7),
      `specks at ${viewport.width}`,
    );
  }
});

Deno.test("larger text is larger in every view that has the room", () => {
  const { see } = race();
  for (const viewport of CELLS.slice(1)) {
    const [normal, large, largest] = [1, 1.15, 1.3].map((textScale) => {
      const preferences = { ...PREFERENCES, textScale };
      const { top, bottom } = see({ viewport, player: 1, preferences }).quads.findLast(({ text }) =>
        text === "Y"
      );
      return bottom - top;
    });
    assert.ok(
      normal < large && large < largest,
      `${[normal, large, largest]} at ${viewport.width}`,
    );
  }
});

Deno.test("each of eight players has a shape of their own", () => {
  const { see } = race();
  const shapes = EIGHT.map((seat) =>
    see({ seat, watched: seat, player: seat + 1, players: [] }).text.match(/<player\w+>/)[0]
  );
  assert.equal(new Set(shapes).size, 8);
});

Deno.test("another person has one badge in the standings, on the map and over their boat", () => {
  const { scene, see } = race({ nextGates: [] });
  const [x, , z] = scene.racers[0].body.position;
  scene.racers[1].body.position = [x, 0, z - 100];
  const badges = (players) => see({ players }).text.split("<playerSquare>2").length - 1;
  assert.deepEqual([badges([0, 1]), badges([0])], [3, 0]);
  assertSilent(see(), "<player");
});

Deno.test("all the HUDs of a course draw one picture of it", () => {
  const list = new DrawList();
  for (const seat of EIGHT) {
    new Hud(font, map, "").draw(
      list,
      makeView(makeScene(), { seat, watched: seat, player: seat + 1 }),
    );
  }
  assert.equal(new Set(quadsOf(list).map((_, quad) => list.imageOf(quad))).size, 2);
});

Deno.test("the overview lists all who fit, in order, and never leaves out a person", () => {
  const scene = makeScene(24);
  scene.racers.forEach((racer, seat) => racer.name = `R${seat}.`);
  const listed = (viewport) => {
    const { text } = look(new Overview(font, map), makeView(scene, { viewport, players: [23, 2] }));
    return [...text.matchAll(/R(\d+)\./g)].map(([, seat]) => Number(seat));
  };
  assert.deepEqual(listed(cell(640, 360)), [...scene.racers.keys()]);
  const few = listed(cell(213, 160));
  assert.deepEqual(few, [...Array(few.length - 1).keys(), 23]);
  assert.ok(few.length >= 8);
});

Deno.test("dividers lie on the joins between views, and not on the window's edge", () => {
  const list = new DrawList();
  drawDividers(list, font, [cell(320, 480), { ...cell(320, 480), x: 320 }], cell(640, 480));
  assert.deepEqual(quadsOf(list).map(({ x, y }) => [Math.round(x), Math.round(y)]), [[320, 240]]);
});
