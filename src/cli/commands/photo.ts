import { encode } from "fast-png";
import { photograph, replaceFile } from "../../app/mod.ts";
import type { WindowOptions } from "../options.ts";
import { print } from "../output.ts";
import { planMatch } from "../plan.ts";
import { UsageError } from "../errors.ts";

export async function photo(file: string, options: WindowOptions & { at: number }): Promise<void> {
  if (!/\.png$/i.test(file)) throw new UsageError(`A photo is a PNG file: name it ${file}.png.`);
  const { size, quality, at } = options;
  const plan = planMatch(options);
  const data = await photograph({ ...plan, quality }, size, at);
  await replaceFile(file, encode({ ...size, data }));
  const { course, seed } = plan.setup;
  print(options, { file, ...size, course, seed, at }, [[
    `Saved ${file} (${course}, seed ${seed}).`,
  ]]);
}
