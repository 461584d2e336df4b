// A made-up course and race for the HUD to show.

import { ACTIONS, colourFromHex, INTENTS } from "../../src/scene/mod.ts";

const NAMES = ["You", "Marina", "Νικόλαος", "Zoë Ångström", "Дмитрий", "Kai", "Coral", "Finn"];
const COLOURS = ["#ff4040", "#2a7bff", "#ffd21f", "#2fd466", "#b04cff", "#ff8a1f", "#ff6fc0"];
const GATES = 12;

export const PREFERENCES = { units: "metric", textScale: 1 };

/** Whatever is not given is unbound. */
export function makeLegend(family, bound) {
  const labels = [...INTENTS, ...ACTIONS].map((input) => [input, [bound[input] ?? []].flat()]);
  return { family, labels: Object.fromEntries(labels) };
}

// deno-fmt-ignore
const PAD = {
  left: "Stick ←", right: "Stick →", forward: "Stick ↑", back: "Stick ↓", throttle: ["RT", "A"],
  brake: "LT", drift: "RB", item: ["LB", "X"], rescue: "Back", lookBack: "RS", camera: "Y",
  confirm: "A", leave: "Back", previous: "←", next: "→", up: "↑", down: "↓", follow: "RB",
  playOrStop: "A",
};

// deno-fmt-ignore
export const LEGENDS = {
  keyboard: makeLegend("keyboard", {
    left: ["←", "A"], right: ["→", "D"], forward: "F", back: ["↓", "S"], throttle: ["↑", "W"],
    brake: ["↓", "S"], drift: "Space", item: ["E", "X"], rescue: "R", lookBack: "B", camera: "C",
    confirm: "Enter", leave: "Q", previous: "←", next: "→", up: "↑", down: "↓", follow: "Tab",
    playOrStop: "Space", gearUp: "Q", gearDown: "Tab",
  }),
  xbox: makeLegend("xbox", PAD),
  playstation: makeLegend("playstation", { ...PAD, confirm: "✕", camera: "△", throttle: "R2" }),
  longWinded: makeLegend("keyboard", Object.fromEntries(Object.keys(PAD).map((input) => [input, "Keypad Enter"]))),
  unbound: makeLegend("joystick", {}),
};

/** A point on a wavy loop round the island, `turns` of the way along. */
export function onRoute(turns) {
  const angle = turns * 2 * Math.PI;
  const radius = 240 + 55 * Math.sin(3 * angle);
  return [1.1 * radius * Math.cos(angle), -0.85 * radius * Math.sin(angle)];
}

/** One island at the origin, and two more outside the route. */
export function makeMap() {
  const [samples, sizeMetres] = [129, 1000];
  const heights = Float32Array.from({ length: samples * samples }, (_, i) => {
    const [x, z] = [i % samples, Math.floor(i / samples)].map((n) => (n / 128 - 0.5) * sizeMetres);
    const hill = (east, south, radius, peak) =>
      peak * Math.exp(-((x - east) ** 2 + (z - south) ** 2) / radius ** 2);
    const land = hill(0, 0, 85, 60) + hill(300, 220, 70, 30) + hill(-290, -200, 50, 24);
    return land * (1 + 0.35 * Math.sin(x / 19) * Math.cos(z / 23)) - 8;
  });
  const perGate = (make) => Array.from({ length: GATES }, (_, gate) => make(gate / GATES));
  return {
    sizeMetres,
    samples,
    heights,
    legs: perGate((turns) => [0, 1, 2, 3, 4].map((step) => onRoute(turns + step / 4 / GATES))),
    gates: perGate((turns) => ({
      left: onRoute(turns).map((metres) => metres * 0.95),
      right: onRoute(turns).map((metres) => metres * 1.05),
    })),
  };
}

/** The middle of the second lap, with the seats placed in order. */
export function makeScene(count = 8) {
  const racers = Array.from({ length: count }, (_, seat) => {
    const [x, z] = onRoute(0.2 - seat * 0.012);
    return {
      name: NAMES[seat % NAMES.length],
      colour: colourFromHex(COLOURS[seat % COLOURS.length]),
      body: { model: "reef_runner", position: [x, 0, z], rotation: [0, 0, 0, 1], parts: [] },
      motion: {
        velocity: [0, 0, -27],
        throttle: 1,
        wetness: 0.5,
        drift: 0,
        boost: 0,
        boostLevel: 0,
        boosting: false,
        slipstream: 0,
        immune: false,
        teleports: 0,
      },
      item: null,
      threats: [],
      standing: {
        place: seat + 1,
        status: "racing",
        lap: 2,
        time: null,
        lastLapSeconds: 61.204 + seat,
        bestLapSeconds: 61.204 + seat,
        missedGates: 0,
        penaltySeconds: 0,
        nextGates: [3],
        warning: null,
      },
    };
  });
  return {
    seconds: 84,
    raceSeconds: 80,
    phase: "racing",
    secondsLeft: null,
    secondsToDrop: null,
    laps: 3,
    missedGateLimit: 3,
    sea: { waves: [], surges: [], openDepthMetres: 8, shoreShare: 0.2 },
    racers,
    things: [],
  };
}

/** The same people as thieves, with no guard about. */
export function makeHeist(count) {
  const thief = { gait: "walk", coins: 0, exposure: 0, suspicion: 0, isHeld: false, freeing: 0 };
  const thieves = Array.from({ length: count }, () => ({ ...thief }));
  const level = { coinCount: 0, bonusSeconds: 0, chest: [0, 0], lock: 0, dimSeconds: 0 };
  return { ...makeScene(count), heist: { thieves, guards: [], ...level } };
}

/** Seat 0's view, through a camera that looks north from just behind its boat. */
export function makeView(scene, overrides = {}) {
  const viewport = overrides.viewport ?? { x: 0, y: 0, width: 1280, height: 720 };
  const boat = scene.racers[overrides.watched ?? overrides.seat ?? 0].body.position;
  const project = ([x, y, z]) => {
    const depth = boat[2] + 9 - z;
    const pixelsPerMetre = 0.8 * viewport.height / Math.abs(depth);
    return {
      x: viewport.x + viewport.width / 2 + (x - boat[0]) * pixelsPerMetre,
      y: viewport.y + viewport.height * 0.42 - (y - 4) * pixelsPerMetre,
      depth,
    };
  };
  const view = { scene, seat: 0, watched: 0, players: [0], viewport, project };
  return { ...view, legend: LEGENDS.keyboard, preferences: PREFERENCES, ...overrides };
}

export function makeEvent(kind, seconds, seat = 0, amount = 0) {
  return { tick: Math.round(seconds * 60), kind, seat, position: [0, 0, 0], amount };
}

/** Thirty metres off, `bearing` radians clockwise from north. */
export function makeThreat({ body: { position: [x, , z] } }, name, bearing, seconds) {
  return { name, seconds, position: [x + 30 * Math.sin(bearing), 0, z - 30 * Math.cos(bearing)] };
}

/** Each optional part of a view, with `text` wherever the app supplies the words. */
export function makeExtras({ racers, seconds }, text = "Words") {
  const entries = [0, 1, 2].map((index) => ({
    name: text,
    vehicle: "wasp",
    seconds: 180 + index,
    date: "2027-01-04",
    earlierRules: index === 2,
  }));
  const rows = racers.map((_, seat) => ({ seat, points: 10 + seat, gained: seat })).reverse();
  return {
    trial: {
      medalSeconds: { gold: 70, silver: 90, bronze: 110 },
      ghostSeconds: 95.5,
      split: { deltaSeconds: -0.412, atSeconds: seconds },
    },
    records: { title: text, entries, newIndices: [1] },
    cup: { race: 2, races: 4, rows },
    replay: { seconds, totalSeconds: 204, speed: 0.25, camera: text, paused: false },
    debug: {
      frameMilliseconds: 16.66,
      tickMicroseconds: 123,
      drawCalls: 42,
      triangles: 98765,
      botStates: racers.map((_, seat) => seat === 0 ? null : text),
    },
  };
}
