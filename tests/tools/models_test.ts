// The committed models keep the contract that the renderer and the simulation rely on.

import assert from "node:assert/strict";
import { catalogue } from "../../tools/models/catalogue.ts";
import { GLTF_IO } from "../../tools/models/kit/gltf.ts";

const BOATS = ["skipjack", "wasp", "barracuda", "walrus"];

async function load(name) {
  const bytes = await Deno.readFile(new URL(`../../assets/models/${name}.glb`, import.meta.url));
  const nodes = (await GLTF_IO.readBinary(bytes)).getRoot().getDefaultScene().listChildren();
  return {
    levels: nodes.filter((node) => node.getMesh()),
    sockets: nodes.filter((node) => !node.getMesh()),
  };
}

const primitivesOf = (level) => level.getMesh().listPrimitives();

/** One attribute's value at each corner of each triangle. */
function corners(level, attribute) {
  return primitivesOf(level).flatMap((primitive) =>
    [...primitive.getIndices().getArray()].map((index) =>
      primitive.getAttribute(attribute)?.getElement(index, []) ?? [0]
    )
  );
}

function triangles(level) {
  const points = corners(level, "POSITION");
  return Array.from(
    { length: points.length / 3 },
    (_, index) => points.slice(3 * index, 3 * index + 3),
  );
}

/** The area that a triangle covers from above; negative if it faces down. */
const planArea = ([a, b, c]) => ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;

Deno.test("every model has its levels, in order and within budget", async () => {
  for (const [name, { budgets }] of catalogue) {
    const { levels } = await load(name);
    assert.deepEqual(
      levels.map((level) => level.getName()),
      budgets.map((_, index) => `lod${index}`),
      name,
    );
    levels.forEach((level, index) => {
      const count = triangles(level).length;
      assert.ok(count > 0 && count <= budgets[index], `${name} lod${index} has ${count} triangles`);
      assert.deepEqual(level.getMatrix(), [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], name);
    });
  }
});

Deno.test("positions are finite, normals are unit, and colours and sway are from 0 to 1", async () => {
  for (const name of catalogue.keys()) {
    for (const level of (await load(name)).levels) {
      assert.ok(corners(level, "POSITION").flat().every(Number.isFinite), name);
      assert.ok(
        corners(level, "NORMAL").every((normal) => Math.abs(Math.hypot(...normal) - 1) < 1e-2),
        name,
      );
      const fractions = [...corners(level, "COLOR_0"), ...corners(level, "_SWAY")].flat();
      assert.ok(fractions.every((value) => value >= 0 && value <= 1), name);
    }
  }
});

Deno.test("a boat takes the racer's colour, a pilot, motors and three numbers", async () => {
  for (const name of BOATS) {
    const { levels, sockets } = await load(name);
    const named = (wanted) => sockets.filter((socket) => socket.getName() === wanted);
    assert.equal(named("pilot").length, 1, name);
    assert.ok([1, 2].includes(named("motor").length), name);
    const facings = named("number").map((socket) =>
      socket.getMatrix().slice(8, 11).map((value) => value / socket.getScale()[0])
    );
    assert.deepEqual(facings.map(([x]) => Math.round(x) + 0).sort(), [-1, 0, 1], name);
    assert.ok(facings.some(([, , z]) => z > 0.5), `${name} shows no number astern`);
    for (const level of levels) {
      assert.ok(
        primitivesOf(level).some((part) => part.getMaterial().getName().startsWith("paint")),
        name,
      );
    }
  }
});

Deno.test("only a near boat has clear glass, and its green light is to starboard", async () => {
  for (const name of BOATS) {
    const { levels } = await load(name);
    const isGlass = (part) => part.getMaterial().getName() === "glass";
    assert.deepEqual(
      levels.map((level) => primitivesOf(level).some(isGlass)),
      [true, false, false],
      name,
    );
    const colours = corners(levels[0], "COLOR_0");
    const green = corners(levels[0], "POSITION").filter((_, at) =>
      colours[at][1] > 4 * colours[at][0] && colours[at][1] > 2 * colours[at][2]
    );
    assert.ok(green.length > 0 && green.every(([x]) => x > 0), name);
  }
});

Deno.test("the pilot's scarf flutters, and nothing ahead of it does", async () => {
  for (const level of (await load("pilot")).levels.slice(0, 2)) {
    const sways = corners(level, "_SWAY");
    const loose = corners(level, "POSITION").filter((_, at) => sways[at][0] > 0);
    assert.ok(loose.length > 0 && loose.every(([, , z]) => z > 0.25), level.getName());
  }
});

Deno.test("numbers are flat and fit a circle one metre across", async () => {
  for (let value = 1; value <= 24; value++) {
    const { levels } = await load(`number-${value}`);
    assert.ok(
      corners(levels[0], "POSITION").every(([x, y, z]) => z === 0 && Math.hypot(x, y) <= 0.5),
    );
  }
});

Deno.test("power-ups are the size that they collide at, at every level", async () => {
  const sizes = [
    ["crate", 0, 1.8],
    ["fake-crate", 0, 1.8],
    ["rocket", 2, 1.7],
    ["homing-rocket", 2, 1.7],
    ["shield", 1, 6.4],
    ["whirlpool", 0, 16.5],
    ["wave-crest", 0, 36],
    ["trophy", 1, 2],
  ];
  for (const [name, axis, metres] of sizes) {
    for (const level of (await load(name)).levels) {
      const places = corners(level, "POSITION").map((point) => point[axis]);
      const size = Math.max(...places) - Math.min(...places);
      assert.ok(Math.abs(size / metres - 1) < 0.15, `${name} ${level.getName()} is ${size} m`);
    }
  }
});

Deno.test("the whirlpool's foam lies just above its hollow", async () => {
  for (const level of (await load("whirlpool")).levels) {
    for (const [x, y, z] of corners(level, "POSITION")) {
      const above = y - 1.6 + 1.6 * (1 - (x * x + z * z) / 81) ** 2;
      assert.ok(above > 0 && above < 0.8, `${above} m`);
    }
  }
});

Deno.test("the podium has three falling places, whose boats face +Z", async () => {
  const { sockets } = await load("podium");
  assert.deepEqual(sockets.map((socket) => socket.getName()), ["first", "second", "third"]);
  const [first, second, third] = sockets.map((socket) => socket.getTranslation()[1]);
  assert.ok(first > second && second > third);
  assert.ok(sockets.every((socket) => socket.getMatrix()[10] < -0.99));
});

Deno.test("the ramp's deck covers the plane that boats ride, at every level", async () => {
  const onDeck = ([x, y, z]) =>
    Math.abs(x) <= 5 && Math.abs(z) <= 7 && Math.abs(y - (0.7 - z * 3.8 / 14)) < 1e-4;
  for (const level of (await load("ramp")).levels) {
    const deck = triangles(level).filter((triangle) => triangle.every(onDeck));
    const area = deck.reduce((total, triangle) => total + planArea(triangle), 0);
    assert.ok(Math.abs(area - 10 * 14) < 1e-3, `${level.getName()} covers ${area} square metres`);
  }
});
