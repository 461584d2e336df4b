import { Failure } from "../../scene/mod.ts";
import type { App } from "../app.ts";
import { MenuScreen } from "./menu_screen.ts";

/** Does slow work. If it ends in a `Failure`, the menu that is then on top tells the player why. */
export function loadBehindCurtain(app: App, title: string, work: () => Promise<void>): void {
  const tell = (error: unknown) => {
    const { top } = app.screens;
    if (!(error instanceof Failure && top instanceof MenuScreen)) throw error;
    top.complain(error);
  };
  app.loading = { title, work: () => work().catch(tell) };
}
