// The Controls tab: which device, for whom, and the ways to its bindings and its tuning.

import type { BindingEditor, Device } from "../../../input/mod.ts";
import { button, choice, type IconName, type Question, type Row } from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { BindingsMenu } from "./bindings_menu.ts";
import { GuideMenu } from "./guide_menu.ts";
import { TuningMenu } from "./tuning_menu.ts";

const KINDS: Record<Device["kind"], { icon: IconName; bindings: string; help: string }> = {
  keyboard: {
    icon: "keyboard",
    bindings: "Keys",
    help: "The left and right halves are for two players who share the keyboard.",
  },
  pad: { icon: "gamepad", bindings: "Buttons", help: "Changes hold for every pad of this model." },
  joystick: {
    icon: "wheel",
    bindings: "Buttons and axes",
    help: "Changes hold for every stick or wheel of this model.",
  },
};

export class ControlRows {
  #chosen?: Device;
  /** None stands for everyone. */
  #profile?: string;

  constructor(private readonly app: App, private readonly ask: (question: Question) => void) {}

  get rows(): Row[] {
    const { app, app: { controls, screens } } = this,
      device = this.#device,
      profile = this.#profile;
    const editor = controls.edit(device, profile), { icon, bindings, help } = KINDS[device.kind];
    const names = app.settings.values.profiles.map(({ name }) => [name, name] as const);
    const open = (Menu: typeof BindingsMenu | typeof TuningMenu) => () =>
      screens.push(new Menu(app, editor, profile));
    const unlessUnbound = (help: string) =>
      device.isBound ? { help } : { help: "Set it up first.", isDisabled: true };
    const guide = button("Set up", () => screens.push(new GuideMenu(app, editor)), {
      icon: "star",
      help: "Asks for each control in turn. It holds for everyone.",
    });
    const tuning = button("Steering and rumble", open(TuningMenu), {
      icon: "reticle",
      ...unlessUnbound("Dead zone, sensitivity and rumble, with a picture to try them on."),
    });
    return [
      choice("Device", numbered(controls.editableDevices), device, (it) => this.#chosen = it, {
        icon,
        help,
      }),
      choice("For", [[undefined, "Everyone"], ...names], profile, (it) => this.#profile = it, {
        icon: "person",
        help: names.length > 0
          ? "A player's own changes lie over everyone's, and go with their name."
          : "Once a player has raced under a name, they can have controls of their own.",
        isDisabled: names.length === 0,
      }),
      ...device.kind === "joystick" ? [guide] : [],
      button(bindings, open(BindingsMenu), {
        icon: "pencil",
        ...unlessUnbound("See what each does, and change it."),
      }),
      ...editor.tunings.length > 0 ? [tuning] : [],
      this.#resetRow(editor),
    ];
  }

  /** The one in the hand, until another is chosen and for as long as that is plugged in. */
  get #device(): Device {
    const { editableDevices, lastUsed } = this.app.controls;
    return editableDevices.find((device) => device === this.#chosen) ?? lastUsed;
  }

  #resetRow(editor: BindingEditor): Row {
    const { name, kind } = editor.device;
    const text = this.#profile
      ? `${this.#profile} goes back to what everyone has on ${name}.`
      : `${name} goes back to its usual ${
        kind === "joystick" ? "steering and rumble" : "controls"
      }.`;
    const answers = [{ label: "Keep" }, { label: "Reset", run: () => editor.reset() }];
    return button("Reset", () => this.ask({ title: "Reset?", text, answers }), {
      icon: "backspace",
      help: editor.isChanged ? text : "There is nothing to undo.",
      isDisabled: !editor.isChanged,
    });
  }
}

/** Those of the same name are told apart by the order that they came in. */
function numbered(devices: readonly Device[]): [Device, string][] {
  return devices.map((device) => {
    const twins = devices.filter(({ name }) => name === device.name);
    return [
      device,
      twins.length > 1 ? `${twins.indexOf(device) + 1}: ${device.name}` : device.name,
    ];
  });
}
