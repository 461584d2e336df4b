// A screen that edits one device, and so closes if that is unplugged.

import type { BindingEditor, InputFrame } from "../../../input/mod.ts";
import {
  type Area,
  cutLeft,
  cutTop,
  drawLine,
  type Easel,
  inset,
  paints,
} from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { MenuScreen } from "../menu_screen.ts";

const PLATE = { height: 32, gap: 8, padding: 14, text: { size: 20, paint: paints.INK } };

export abstract class DeviceMenu extends MenuScreen {
  constructor(
    app: App,
    protected readonly editor: BindingEditor,
    private readonly profile?: string,
  ) {
    super(app);
  }

  override listen(input: InputFrame): void {
    const { app, editor: { device } } = this;
    if (app.controls.editableDevices.includes(device)) return super.listen(input);
    app.say(`${device.name} was unplugged.`);
    app.screens.pop(this);
  }

  /** Says which device this is, and whose. Gives the area that is left. */
  protected drawPlate(easel: Easel, area: Area): Area {
    const { height, gap, padding, text } = PLATE, [line, rest] = cutTop(area, height, gap);
    const words = `${this.editor.device.name}, for ${this.profile ?? "everyone"}`;
    const width = easel.painter.measure(words, text) + 2 * padding + 1;
    const [plate] = cutLeft(line, Math.min(line.width, width));
    easel.panel(plate, paints.SURF);
    drawLine(easel, inset(plate, padding, 0), words, text);
    return rest;
  }
}
