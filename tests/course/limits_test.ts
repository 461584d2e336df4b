// Whatever is within the format's limits loads and races, and whatever is beyond them is refused.

import { equal, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Match } from "../../src/match/mod.ts";
import { POND_TEXT, pondWith, raceSetup } from "../support/mod.ts";
import { load, refuses } from "./loading.ts";
import { chunk, header, png, zeros } from "./png_writer.ts";

const terrain = { size: 4096, lowest: -10, highest: 0 };
const times = <T>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_, at) => make(at));

const ring = (count: number, radius: number) =>
  times(count, (at) => {
    const angle = 2 * Math.PI * at / count;
    return {
      at: [-radius * Math.cos(angle), -radius * Math.sin(angle)],
      heading: 360 * at / count,
    };
  });
const rocks = (count: number) =>
  times(
    count,
    (at) => ({ model: "rock", at: [at % 142 * 28 - 2000, Math.floor(at / 142) * 28 - 2000] }),
  );

Deno.test("the largest course loads and races", () => {
  const json = pondWith({ terrain, gates: ring(256, 2000), scenery: rocks(20_000) });
  const { track, props } = load(json, png(header(2049, { depth: 16 }), zeros(2049 * 4099)));
  equal(track.terrain.samples, 2049);
  equal(track.route.gates.length, 256);
  equal(props.filter(({ model }) => model === "rock").length, 20_000);
  const match = new Match(raceSetup(), track);
  match.advanceTo(20);
  ok(match.scene().racers.some(({ standing }) => standing.nextGates[0] > 1));
});

Deno.test("too much of anything is refused", () => {
  const refusesPond = (fields: object, says: RegExp) =>
    refuses(() => load(pondWith({ terrain, ...fields })), says);
  refusesPond({ gates: ring(2, 50) }, /gates must be a list of 3 to 256/);
  refusesPond({ gates: ring(257, 2000) }, /gates must be a list of 3 to 256/);
  refusesPond({ scenery: rocks(20_001) }, /scenery must be a list of 0 to 20000/);
  const zigzag = times(10, (at) => ({ at: [at % 2 ? 2000 : -2000, 100 * at], heading: 0 }));
  refusesPond({ gates: zigzag }, /gates make more than 30000 m/);
  refuses(() => load("[".repeat(1_000_000)), /line 1: brackets are nested more than 16 deep/);
  refuses(() => load("[".repeat(17) + "]".repeat(17)), /nested more than 16 deep/);
  refuses(() => load('{"a\\":": [{"b": 1, "b": 1}]}'), /b is given twice/);
  refuses(() => load(POND_TEXT.padEnd(4_000_001)), /course\.json .* at most 4 MB/);
  refuses(() => load(undefined, new Uint8Array(32_000_001)), /height\.png .* at most 32 MB/);
  const crumbs = Buffer.concat(Array(65_536).fill(chunk("IDAT")));
  refuses(() => load(undefined, png(header(1), crumbs, zeros(2))), /more than 65536 chunks/);
});

Deno.test("solids may not be heaped on one spot, though what cannot be hit may", () => {
  const heap = (model: string, count: number) =>
    pondWith({ scenery: times(count, () => ({ model, at: [100, 100] })) });
  equal(load(heap("rock", 48)).track.solids.near(100, 100).length, 48);
  refuses(() => load(heap("rock", 20_000)), /scenery\[48\]\.at makes more than 48 solid things/);
  ok(load(heap("duck", 20_000)).props.length > 20_000);
});
