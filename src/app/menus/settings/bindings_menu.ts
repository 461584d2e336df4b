// All that one device can do, each beside its keys or buttons. Choosing one listens for another.

import type { BindingRow, Device, InputFrame, Rebinding } from "../../../input/mod.ts";
import {
  type Area,
  cutLeft,
  Dialogue,
  drawLine,
  type Easel,
  inset,
  paints,
  type Prompt,
  type Row,
  RowList,
} from "../../../ui/mod.ts";
import { drawCaps } from "./caps.ts";
import { DeviceMenu } from "./device_menu.ts";

const WIDTH = 720;
const HELP: Record<BindingRow["input"], string> = {
  left: "In the air, with the trick button, it rolls you over.",
  right: "In the air, with the trick button, it rolls you over.",
  throttle: "Press it just before the start signal for a boost.",
  brake: "Slows you, and then reverses.",
  drift: "Hold it through a bend, and let go for a boost. In the air it does tricks.",
  item: "Uses what you took from a crate.",
  forward: "Tips the nose down in the air. It may share with the throttle.",
  back: "Lifts the nose in the air, and sends a power-up backwards. It may share with the brake.",
  lookBack: "Hold it to see who is behind.",
  gearUp: "For a car, with manual gears switched on among your assists.",
  gearDown: "For a car, with manual gears switched on among your assists.",
  run: "On foot. Guards hear it. It may share with a driving control.",
  sneak: "On foot, to keep behind low cover. It may share with a driving control.",
  rescue: "Puts you back on the course.",
  camera: "Goes on to the next view.",
  pause: "Esc on a keyboard and Start on a pad always pause.",
  confirm: "Chooses in menus.",
  cancel: "Leaves a menu.",
  up: "With no control of its own, it borrows nose down or the throttle.",
  down: "With no control of its own, it borrows nose up or the brake.",
  previous: "With no control of its own, it borrows the steering.",
  next: "With no control of its own, it borrows the steering.",
  option: "A menu's second choice. With no control of its own, it borrows the camera's.",
  previousTab: "With no control of its own, it borrows the power-up's.",
  nextTab: "With no control of its own, it borrows the drift's.",
};

const ASKING: Record<Device["kind"], (device: Device) => string> = {
  keyboard: () => "Press a key.\nEsc cancels.",
  pad: ({ legend }) => `Press a button or move a stick.\n${legend.labels.pause[0]} cancels.`,
  joystick: () => "Press a button, or move an axis all the way and back.\nWait to cancel.",
};

/** No button chooses while it is up, since any may be the answer. */
class Asking extends Dialogue {
  override get prompts(): Prompt[] {
    return [];
  }
}

export class BindingsMenu extends DeviceMenu {
  protected readonly title = this.editor.device.kind === "keyboard" ? "Keys" : "Buttons";
  protected readonly body = new RowList(() => this.editor.rows.map((row) => this.#rowOf(row)), {
    pitch: 46,
    leastPitch: 40,
    valueShare: 0.58,
  });
  #rebinding?: Rebinding;

  override listen(input: InputFrame): void {
    super.listen(input);
    if (!this.#rebinding) return;
    this.stir();
    if (!this.#rebinding.outcome) return;
    const { kind, message } = this.#rebinding.outcome;
    this.#rebinding = this.popUp = undefined;
    this.answer(kind === "bound" ? "confirm" : kind === "refused" ? "refuse" : "cancel");
    if (message) this.tell(kind === "bound" ? "Changed" : "Not changed", message);
  }

  override close(): void | Promise<void> {
    this.#rebinding?.cancel();
    return super.close();
  }

  protected override paint(easel: Easel, area: Area): void {
    this.body.draw(easel, this.drawPlate(easel, cutLeft(area, Math.min(WIDTH, area.width))[0]));
  }

  #rowOf(row: BindingRow): Row {
    const { family } = this.editor.device.legend;
    return {
      label: row.title,
      help: HELP[row.input],
      verb: "Change",
      press: () => this.#listenFor(row, "replace"),
      actions: { option: { label: "Add or clear", icon: "plus", run: () => this.#offer(row) } },
      drawValue(easel, area, isLit) {
        if (row.labels.length === 0) {
          const paint = isLit ? paints.INK : paints.SALMON;
          return drawLine(easel, area, "None", { size: area.height / 2, paint, align: "right" });
        }
        drawCaps(easel, inset(area, 6, 0), row.labels, family, isLit);
      },
    };
  }

  #offer(row: BindingRow): void {
    const clear = () => {
      if (this.editor.clear(row.input)) return;
      this.tell("Not changed", `The menus cannot do without "${row.title}".`);
      return "refuse";
    };
    this.ask({
      title: row.title,
      text: "Give it one more control, or take away those that it has.",
      answers: [
        { label: "Back" },
        { label: "Add", run: () => this.#listenFor(row, "add") },
        { label: "Clear", run: clear },
      ],
    });
  }

  #listenFor({ input, title }: BindingRow, how: "replace" | "add"): void {
    const { editor, editor: { device } } = this;
    const rebinding = this.#rebinding = editor.listen(input, how);
    this.popUp = new Asking({
      title,
      get text() {
        return rebinding.isAwaitingRelease ? "Now let it go.\n" : ASKING[device.kind](device);
      },
      get progress() {
        return rebinding.shareLeft;
      },
      answers: [{ label: "Cancel" }],
    }, () => rebinding.cancel());
  }
}
