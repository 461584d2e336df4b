// The base of the screens that set up a match: mode, course and options. Each changes `choices` in
// place and then calls `next`, so they can be put in any order, for a local match or for a lobby.

import type { Course } from "../../course/mod.ts";
import type { Device, Press } from "../../input/mod.ts";
import type { Choices } from "../../match/mod.ts";
import type { Cue } from "../../ui/mod.ts";
import type { App } from "../app.ts";
import { MenuScreen } from "./menu_screen.ts";

export interface Step {
  choices: Choices;
  /** The one that `choices` names, where it is loaded already. A lobby's may be on no disk here. */
  course?: Course;
  /** The screen stays on the stack: push the next over it, or return to one beneath. */
  next(): void;
  /** Offered a pad that is nobody's when it confirms. Gives whether it took it. */
  welcome?(device: Device): boolean;
}

export abstract class StepMenu extends MenuScreen {
  constructor(app: App, protected readonly step: Step) {
    super(app);
  }

  protected override hear(press: Press): Cue | undefined {
    const { action, device, player } = press;
    const isNewcomer = action === "confirm" && !player && device.kind !== "keyboard";
    return isNewcomer && this.step.welcome?.(device) ? "join" : super.hear(press);
  }
}
