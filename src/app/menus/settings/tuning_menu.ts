// A pad's or a wheel's dead zone, sensitivity and rumble, beside a live picture of its stick.

import type { Press, TuningRow } from "../../../input/mod.ts";
import {
  type Area,
  arrive,
  button,
  CARD,
  CARD_RADIUS,
  cellsOf,
  type Cue,
  cutBottom,
  cutLeft,
  drawNotice,
  type Easel,
  type IconName,
  inset,
  type Prompt,
  type Row,
  RowList,
  slider,
} from "../../../ui/mod.ts";
import { DeviceMenu } from "./device_menu.ts";
import { drawMeter, drawStick, drawStickKey } from "./meters.ts";

const LIST = { share: 0.58, mostWidth: 560 };
const PICTURE = { width: 380, height: 500 };
const LINE_HEIGHT = 25;
const NOTICE_HEIGHT = 220;
const TRYING = "Steer, and try the throttle\nand the brake.";
const HELP: Record<TuningRow["name"], string> = {
  deadZone: "Raise it if you steer without meaning to.",
  sensitivity: "Higher steers more on a small lean.",
  fullLock: "How far it must go to steer as hard as it can.",
  rumble: "For waves, hits and boost. Each change is played.",
};

export class TuningMenu extends DeviceMenu {
  protected readonly title = "Steering and rumble";
  protected readonly body = new RowList(() => this.#rows(), { valueShare: 0.54 });
  /** The stick then leaves the menu alone. */
  #isTrying = false;

  protected override get prompts(): Prompt[] {
    return this.#isTrying ? [{ inputs: ["cancel"], label: "Stop trying" }] : super.prompts;
  }

  /** Confirm may be the throttle, which is being tried too. */
  protected override hear(press: Press): Cue | undefined {
    if (!this.#isTrying) return super.hear(press);
    this.#isTrying = press.action !== "cancel";
    return this.#isTrying ? undefined : "cancel";
  }

  protected override paint(easel: Easel, body: Area): void {
    const area = this.drawPlate(easel, body);
    const [list, rest] = cutLeft(area, Math.min(LIST.mostWidth, LIST.share * area.width), 20);
    if (this.#isTrying) drawNotice(easel, { ...list, height: NOTICE_HEIGHT }, this.#icon, TRYING);
    else this.body.draw(easel, list);
    const width = Math.min(PICTURE.width, rest.width),
      height = Math.min(PICTURE.height, rest.height);
    arrive(easel, easel.ageOf(this), 2, () => this.#drawPicture(easel, { ...rest, width, height }));
  }

  get #icon(): IconName {
    return this.editor.device.kind === "pad" ? "gamepad" : "wheel";
  }

  #drawPicture(easel: Easel, card: Area): void {
    const { editor } = this;
    easel.box(card, CARD, CARD_RADIUS);
    const [upper, meters] = cutBottom(inset(card, 16), 3 * LINE_HEIGHT, 10);
    const [stick, key] = cutBottom(upper, 2 * LINE_HEIGHT, 4);
    drawStick(easel, stick, editor);
    drawStickKey(easel, key);
    const [steering, throttle, brake] = cellsOf(meters, 3, 1, 0);
    drawMeter(easel, steering, "Steering", editor.stick.tuned.x, true);
    drawMeter(easel, throttle, "Throttle", editor.amount("throttle"));
    drawMeter(easel, brake, "Brake", editor.amount("brake"));
  }

  #rows(): Row[] {
    const { editor } = this, { tunings } = editor;
    const rumble = tunings.find(({ name }) => name === "rumble")!.value;
    return [
      button("Try it", () => this.#isTrying = true, {
        help: "The menu keeps still while you move the stick and watch the picture.",
      }),
      ...tunings.map(({ name, title, value, ...range }) =>
        slider(title, range, value, (to) => editor.tune(name, to), { help: HELP[name] })
      ),
      button("Test the rumble", () => editor.tune("rumble", rumble), {
        help: rumble > 0 ? "Some pads and most wheels have no motors." : "Rumble is off.",
        isDisabled: rumble === 0,
      }),
    ];
  }
}
