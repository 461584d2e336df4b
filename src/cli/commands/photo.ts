import { encode } from "fast-png";
import { photograph, replaceFile, SettingsStore } from "../../app/mod.ts";
import type { PlayerOptions } from "../options.ts";
import { print } from "../output.ts";
import { planProgramme } from "../plan.ts";
import { playerSeats } from "../players.ts";
import { UsageError } from "../errors.ts";

const PHOTO_SIZE = { width: 1280, height: 720 };

export async function photo(
  file: string,
  options: PlayerOptions & { at: number; hud: boolean },
): Promise<void> {
  if (!/\.png$/i.test(file)) throw new UsageError(`A photo is a PNG file: name it ${file}.png.`);
  if (options.record) {
    throw new UsageError("A photo saves no replay. Use --record with play or simulate.");
  }
  const { size = PHOTO_SIZE, at } = options;
  const players = playerSeats({ ...options, autopilot: true });
  const { programme, ghost } = await planProgramme(options, players);
  const heats = programme.heats(programme.seed);
  const cup = programme.isCup ? { race: 1, races: heats.length } : undefined;
  const billing = { heat: heats[0], seats: [...players.keys()], cup, ghost };
  const data = await photograph(billing, { ...options, size }, new SettingsStore().values);
  await replaceFile(file, encode({ ...size, data }));
  const { course, seed } = heats[0].setup;
  print(options, { file, ...size, course, seed, at }, [[
    `Saved ${file} (${course}, seed ${seed}).`,
  ]]);
}
