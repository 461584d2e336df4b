import { join } from "node:path";
import { RULES_VERSION } from "../../../src/game/mod.ts";
import { Folder } from "../../support/courses.ts";

export const KEY = { course: "pond", playHash: "0123456789abcdef", mode: "race", laps: 3 };

export function run(seconds: number, rest = {}) {
  const usual = { name: "Ada", vehicle: "wasp", date: "2027-01-04", rules: RULES_VERSION };
  return { ...usual, seconds, ...rest };
}

export function filesIn(folder: string) {
  return [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name !== ".lock")
    .sort();
}

/** Only there can a test choose the data folder. */
export const ON_LINUX = { ignore: Deno.build.os !== "linux" };

export class Home extends Folder {
  readonly data = join(this.path, "spindrift");
  readonly env = { XDG_DATA_HOME: this.path };
}
