import { encode } from "fast-png";
import { photograph, replaceFile } from "../../app/mod.ts";
import type { PlayerOptions } from "../options.ts";
import { print } from "../output.ts";
import { planProgramme } from "../plan.ts";
import { UsageError } from "../errors.ts";

export async function photo(file: string, options: PlayerOptions & { at: number }): Promise<void> {
  if (!/\.png$/i.test(file)) throw new UsageError(`A photo is a PNG file: name it ${file}.png.`);
  if (options.record) {
    throw new UsageError("A photo saves no replay. Use --record with play or simulate.");
  }
  const { size, at } = options;
  const { programme, ghost } = planProgramme(options, [{
    name: options.name,
    vehicle: options.vehicle,
    driver: "player",
  }]);
  const heats = programme.heats(programme.seed);
  const cup = programme.isCup ? { race: 1, races: heats.length } : undefined;
  const data = await photograph({ heat: heats[0], cup, ghost }, options, at);
  await replaceFile(file, encode({ ...size, data }));
  const { course, seed } = heats[0].setup;
  print(options, { file, ...size, course, seed, at }, [[
    `Saved ${file} (${course}, seed ${seed}).`,
  ]]);
}
