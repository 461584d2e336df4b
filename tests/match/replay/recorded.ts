// Replays for tests: fresh ones of the pond, and ones that have been tampered with.

import { deflateRawSync, inflateRawSync } from "node:zlib";
import { loadCourse } from "../../../src/course/mod.ts";
import { ITEM_NAMES } from "../../../src/game/mod.ts";
import { type CommandSource, Match, packReplay } from "../../../src/match/mod.ts";
import { Container, packChunks } from "../../../src/match/replay/container.ts";
import { Folder, pondWith, raceSetup } from "../../support/mod.ts";

export const FURNISHINGS = {
  crates: [[-34, -14], [-29, -14], [-24, -14], [8, -30], [8, -35], [-10, 30], [-10, 35]],
  mines: [[-55, 40]],
};

export const pond = (() => {
  using folder = Folder.course(pondWith(FURNISHINGS));
  return loadCourse(folder.path);
})();

export const armed = (options = {}) => ({ ...raceSetup(options), items: [...ITEM_NAMES] });

/** To the end, or left after `seconds`. */
export function record(setup = armed(), seconds?: number, source?: CommandSource) {
  const match = new Match(setup, pond.track, source, { record: true });
  if (seconds === undefined) match.runToEnd();
  else match.advanceTo(seconds);
  return { match, bytes: packReplay(match.recording(), pond) };
}

/** With a sound checksum, as another version or a forger would write it. */
export function withChunk(file: Uint8Array, name: string, edit: (old: Uint8Array) => Uint8Array) {
  const { chunks } = new Container(file, "the original");
  const old = chunks.has(name) ? inflateRawSync(chunks.get(name)!) : new Uint8Array();
  return packChunks([...chunks.set(name, deflateRawSync(edit(old)))]);
}

// deno-lint-ignore no-explicit-any
export function withSummary(file: Uint8Array, edit: (summary: any) => unknown) {
  return withChunk(file, "match", (old) => {
    const summary = JSON.parse(new TextDecoder().decode(old));
    edit(summary);
    return new TextEncoder().encode(JSON.stringify(summary));
  });
}

export function asVersion(file: Uint8Array, version: number) {
  const copy = new Uint8Array(file);
  new DataView(copy.buffer).setUint32("SPINDRIFT REPLAY".length, version);
  return copy;
}
