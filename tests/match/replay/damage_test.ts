// Whatever a file holds, it either plays or is refused by name.

import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { packReplay, Replay } from "../../../src/match/mod.ts";
import { Container, packChunks } from "../../../src/match/replay/container.ts";
import { Recorder } from "../../../src/match/replay/recorder.ts";
import { Failure } from "../../../src/scene/mod.ts";
import { Folder } from "../../support/mod.ts";
import { armed, asVersion, pond, record, withChunk, withSummary } from "./recorded.ts";

const setup = armed({ bots: 1 });
const { match, bytes: sound } = record(setup, 5.5);
const open = (bytes: Uint8Array) => Replay.fromBytes(bytes, "odd.spindrift");
const isNamed = (error: unknown) =>
  error instanceof Failure && /odd\.spindrift/.test(error.message);

function useAll(bytes: Uint8Array) {
  const replay = open(bytes);
  for (const seconds of [0, 4.99, replay.seconds]) replay.sceneAt(seconds);
  replay.gateTimes(replay.heroSeat);
  replay.verify();
}

function playsOrIsRefused(bytes: Uint8Array) {
  try {
    useAll(bytes);
  } catch (error) {
    if (!isNamed(error)) throw error;
  }
}

Deno.test("a file that is cut, altered or random is refused as it is opened", async () => {
  const place = fc.nat(sound.length - 1);
  const files = fc.oneof(
    fc.oneof(fc.nat(40), place).map((length) => sound.subarray(0, length)),
    fc.tuple(fc.oneof(fc.nat(40), place), fc.integer({ min: 1, max: 255 }))
      .map(([at, bits]) => sound.with(at, sound[at] ^ bits)),
    fc.uint8Array({ maxLength: 200, size: "max" }),
  );
  await fc.assert(fc.property(files, (file) => throws(() => open(file), isNamed)), {
    seed: 1,
    numRuns: 600,
  });
});

Deno.test("damage behind a sound checksum is harmless or refused", async () => {
  const { chunks } = new Container(sound, "the original");
  const names = fc.constantFrom(...chunks.keys());
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    names,
    edits,
    (name, edits) =>
      playsOrIsRefused(withChunk(sound, name, (bytes) => {
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        return bytes;
      })),
  );
  await fc.assert(property, { seed: 2, numRuns: 200 });
  for (const name of chunks.keys()) {
    playsOrIsRefused(packChunks([...chunks].filter(([other]) => other !== name)));
    playsOrIsRefused(withChunk(sound, name, (bytes) => bytes.subarray(0, bytes.length - 9)));
  }
});

Deno.test("a file beyond the limits is refused", () => {
  for (const name of ["match", "course/course.json", "samples/0", "events/0", "commands/0"]) {
    throws(() => useAll(withChunk(sound, name, () => new Uint8Array(4_000_001))), /over 4 MB/);
  }
  throws(() => open(withSummary(sound, (summary) => summary.ticks = 1e9)), /its ticks is/);
  throws(() => open(withSummary(sound, ({ setup }) => setup.laps = 100)), /its setup\.laps is/);
  throws(() => open(packChunks(Array(20_001).fill(["", new Uint8Array()]))), /over 20000 chunks/);

  using folder = new Folder().write("huge", "");
  Deno.truncateSync(join(folder.path, "huge"), 256_000_001);
  throws(() => Replay.open(join(folder.path, "huge")), /huge must be .* at most 256 MB/);
  throws(() => Replay.open(folder.path), /must be an ordinary file/);
  throws(() => Replay.open(join(folder.path, "gone")), /Cannot read .*gone: no such file/);
});

Deno.test("a newer version is refused as such", () => {
  throws(() => open(asVersion(sound, 2)), /odd\.spindrift .* needs a newer Spindrift/);
});

Deno.test("chunks and fields that this version does not know are harmless", () => {
  const grown = withSummary(withChunk(sound, "tide/0", () => new Uint8Array(9)), (summary) => {
    summary.camera = "blimp";
    summary.setup.tide = "spring";
  });
  deepEqual(open(grown).sceneAt(5), open(sound).sceneAt(5));
  open(grown).verify();
  const hovering = withSummary(sound, ({ setup }) => setup.seats[0].vehicle = "hovercraft");
  equal(open(hovering).setup.seats[0].vehicle, "skipjack");
});

Deno.test("a model that is missing, or is named by a path, is replaced or left out", () => {
  const scene = match.scene();
  const { body, colour } = scene.racers[0];
  const thing = (model: string, id: number) => ({
    id,
    body: { ...body, model, parts: [] },
    scale: 1,
    velocity: body.position,
    paint: colour,
    opacity: 1,
    trail: null,
    marker: null,
  });
  scene.things = ["../models/duck", "duck", "/duck", "zeppelin", "duck.glb?"].map(thing);
  body.model = "hovercraft";
  body.parts[0].model = "../../deno.json#";
  const recorder = new Recorder();
  recorder.add([], [], () => scene);

  const replay = open(packReplay(recorder.recording(setup, match.result()), pond));
  const { racers: [racer], things } = replay.sceneAt(0);
  equal(racer.body.model, "skipjack");
  equal(racer.body.parts.length, body.parts.length - 1);
  deepEqual(things.map(({ body }) => body.model), ["duck"]);
  for (const model of replay.models) {
    ok(/^[\w-]+$/.test(model));
    Deno.statSync(new URL(`../../../assets/models/${model}.glb`, import.meta.url));
  }
});

Deno.test("a race that claims to be a heist or a game of Smash is refused", () => {
  for (const mode of ["heist", "smash"]) {
    const file = withSummary(sound, ({ setup }) => setup.mode = mode);
    throws(() => open(file).sceneAt(0), isNamed);
  }
});
