// The menus whose code is loaded only when they are asked for.

import type { NetworkOptions } from "../../match/mod.ts";
import type { App } from "../app.ts";
import type { Screen } from "../screen.ts";

export async function settingsMenu(app: App): Promise<Screen> {
  const { SettingsMenu } = await import("./settings/mod.ts");
  return new SettingsMenu(app);
}

export async function lanMenu(app: App, network: NetworkOptions): Promise<Screen> {
  const { LanMenu } = await import("./lan/mod.ts");
  return new LanMenu(app, network);
}
