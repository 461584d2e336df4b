import { showMenus, type WindowOptions } from "../../app/mod.ts";
import { launchWith } from "../launch.ts";

export async function menus(
  options: WindowOptions & { bind?: string; port?: number },
): Promise<void> {
  await showMenus(launchWith(options), options);
}
