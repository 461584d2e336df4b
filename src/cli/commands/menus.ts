import { showMenus, type WindowOptions } from "../../app/mod.ts";
import type { NetworkOptions } from "../../match/mod.ts";
import { launchWith } from "../launch.ts";

export async function menus(
  options: WindowOptions & NetworkOptions,
): Promise<void> {
  const { port, bind, code } = options;
  await showMenus(launchWith(options), { port, bind, code });
}
