import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Hud, Overview, Pages } from "../../src/ui/mod.ts";
import { isDriving } from "../../src/ui/hud/view.ts";
import { LEGENDS, makeEvent, makeExtras, makeScene, makeThreat, makeView } from "./fixtures.ts";
import { font } from "./reading.ts";
import { dissect, findCollision, isInside, overlap } from "./regions.ts";
import { map } from "./staging.ts";

const TITLE = "The Very Long And Winding Straits Of Somewhere Far Away";
const RUNS = Deno.args.includes("--all-seeds") ? 10_000 : 500;

/** From the least size up, with small ones the likeliest. */
const viewports = (leastWidth, leastHeight) =>
  fc.tuple(fc.nat(2000), fc.nat(2000), fc.nat(100), fc.nat(100)).map(([x, y, wide, tall]) => ({
    x,
    y,
    width: Math.round(leastWidth * (3840 / leastWidth) ** (wide / 100)),
    height: Math.round(leastHeight * (2160 / leastHeight) ** (tall / 100)),
  }));

const common = {
  racers: fc.integer({ min: 1, max: 24 }),
  people: fc.integer({ min: 1, max: 8 }),
  name: fc.constantFrom("Al", "W".repeat(24), "Щ".repeat(24), "Ångström Νικόλαος", "漢字"),
  legend: fc.constantFrom(...Object.keys(LEGENDS)).map((name) => LEGENDS[name]),
  preferences: fc.record({
    units: fc.constantFrom("metric", "imperial"),
    textScale: fc.constantFrom(1, 1.15, 1.3),
  }),
};

function field({ racers, people, name }) {
  const scene = makeScene(racers);
  for (const racer of scene.racers) racer.name = name;
  return { scene, players: [...scene.racers.keys()].slice(0, people) };
}

function assertInside(quads, viewport) {
  for (const quad of quads) {
    assert.ok(quad.floats.every(Number.isFinite));
    assert.ok(isInside(quad, viewport), `"${quad.text}" at ${quad.x}, ${quad.y}`);
  }
}

const moments = fc.record({
  ...common,
  viewport: viewports(213, 160),
  isSplit: fc.boolean(),
  raceSeconds: fc.constantFrom(-4, -3, -1.5, 0, 2, 7, 80, 80, 3600),
  laps: fc.constantFrom(1, 3, 99),
  watched: fc.constantFrom(0, 0, 23),
  status: fc.constantFrom("racing", "racing", "finished"),
  warning: fc.constantFrom(null, "wrong-way", "off-course"),
  secondsLeft: fc.constantFrom(null, 10, 120),
  secondsToDrop: fc.constantFrom(null, 4),
  nextGates: fc.uniqueArray(fc.nat(map.gates.length - 1), { maxLength: 2 }),
  bearings: fc.array(fc.nat(12), { maxLength: 3 }),
  extras: fc.subarray(["trial", "replay", "debug"], { maxLength: 1 }),
});

/** With everything showing that can. */
function stage(moment) {
  const { raceSeconds, laps, secondsLeft, secondsToDrop, status, warning, nextGates } = moment;
  const { viewport, legend, preferences, name } = moment;
  const { scene, players } = field(moment);
  const phase = raceSeconds < 0 ? "countdown" : "racing";
  Object.assign(scene, {
    raceSeconds,
    seconds: raceSeconds + 4,
    phase,
    laps,
    secondsLeft,
    secondsToDrop,
  });
  const watched = moment.watched % scene.racers.length;
  const [x, , z] = scene.racers[watched].body.position;
  scene.racers.forEach((racer, seat) => {
    racer.body.position = seat === watched ? [x, 0, z] : [x + 30 * Math.sin(seat), 0, z - 3 * seat];
    racer.item = { name: "triple-rockets", count: 3 };
    racer.threats = moment.bearings.map((halves) => makeThreat(racer, "rocket", halves / 2, 0.2));
    Object.assign(racer.standing, { warning, nextGates, missedGates: 2, lap: laps });
    Object.assign(racer.motion, { boost: 1, boostLevel: 3, slipstream: 1, velocity: [0, 0, 45] });
  });
  if (raceSeconds > 10) Object.assign(scene.racers[0].standing, { status, time: raceSeconds - 1 });
  const all = makeExtras(scene, name);
  const extras = Object.fromEntries(moment.extras.map((extra) => [extra, all[extra]]));
  const player = moment.isSplit ? 1 : undefined;
  const confirmLabel = "Skip to the results";
  return makeView(scene, {
    viewport,
    legend,
    preferences,
    watched,
    players,
    player,
    confirmLabel,
    ...extras,
  });
}

Deno.test("no part of a HUD overlaps another, and no threat or gate is lost for want of room", async () => {
  const hud = new Hud(font, map, TITLE);
  const keepsApart = fc.property(moments, (moment) => {
    const view = stage(moment);
    const { quads, elements } = dissect(hud, view);
    assertInside(quads, moment.viewport);
    assert.equal(findCollision(elements), undefined);
    if (!isDriving(view) || view.scene.raceSeconds < 1) return;
    const opensWith = (icon) => elements.filter(([first]) => first?.text === icon);
    const threats = opensWith("<chevron>").filter((each) =>
      each.some(({ text }) => text === "<rocket>")
    );
    const markers = opensWith("<chevron>").length - threats.length + opensWith("<arrow>").length;
    assert.equal(threats.length > 0, moment.bearings.length > 0, "a threat");
    if (moment.bearings.length < 2) {
      assert.equal(markers > 0, moment.nextGates.length > 0, "a gate");
    }
  });
  await fc.assert(keepsApart, { seed: 4, numRuns: RUNS });
});

Deno.test("a HUD stays inside its view while its parts pop", async () => {
  const staysInside = fc.property(moments, (moment) => {
    const hud = new Hud(font, map, TITLE), view = stage(moment);
    const { scene, watched } = view;
    dissect(hud, view);
    scene.seconds += 1 / 60;
    scene.racers.forEach(({ standing }, seat) => standing.place = scene.racers.length - seat);
    hud.notice(
      ["lap", "crate", "boost", "gate-missed"].map((kind) =>
        makeEvent(kind, scene.seconds - 0.01, watched, 1)
      ),
    );
    assertInside(dissect(hud, view).quads, moment.viewport);
  });
  await fc.assert(staysInside, { seed: 5, numRuns: RUNS / 2 });
});

Deno.test("the overview fits any cell", async () => {
  const overview = new Overview(font, map);
  const fits = fc.property(fc.record({ ...common, viewport: viewports(213, 160) }), (situation) => {
    const { quads, elements } = dissect(overview, { ...situation, ...field(situation) });
    assertInside(quads, situation.viewport);
    assert.equal(findCollision(elements), undefined);
  });
  await fc.assert(fits, { seed: 6, numRuns: RUNS / 5 });
});

Deno.test("every page fits any window, and no two columns run together", async () => {
  const situations = fc.record({
    ...common,
    viewport: viewports(320, 240),
    page: fc.constantFrom("results", "records", "cup", "podium"),
    isTrial: fc.boolean(),
    status: fc.constantFrom("finished", "disqualified"),
  });
  const fits = fc.property(situations, (situation) => {
    const { scene, players: seats } = field(situation);
    for (const { standing } of scene.racers) {
      Object.assign(standing, { status: situation.status, time: 754 });
    }
    const { records, cup, trial } = makeExtras(scene, situation.name);
    const labels = { confirmLabel: "Race again", leaveLabel: "Leave" };
    const view = { ...situation, ...labels, scene, seats, records, cup };
    const { quads } = dissect(
      new Pages(font, TITLE),
      situation.isTrial ? { ...view, trial } : view,
    );
    assertInside(quads, situation.viewport);
    // Only a shortened name can reach the next column.
    for (const dots of quads.filter(({ text }) => text === "…")) {
      const next = quads.slice(quads.indexOf(dots) + 1).find(({ text }) => text && text !== "…");
      assert.ok(!next || !overlap(dots, next), `… on ${next?.text}`);
    }
  });
  await fc.assert(fits, { seed: 7, numRuns: RUNS / 5 });
});
