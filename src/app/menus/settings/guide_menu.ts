// Takes a stick or wheel that SDL does not know through its controls, one at a time. Nothing else
// need be plugged in: a step that is not answered passes by itself.

import type { Device, Guide, InputFrame } from "../../../input/mod.ts";
import { type Area, Dialogue, type Easel, type Prompt, type Widget } from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { DeviceMenu } from "./device_menu.ts";
import { GuideCard } from "./guide_card.ts";

/** A button that is pressed again and again to wake the thing must not answer the first step. */
const WELCOME_SECONDS = 2.5;

/** For a device in `InputFrame.unbound`. It does nothing while a guide is open already. */
export function offerGuide(app: App, device: Device): void {
  if (app.screens.top instanceof GuideMenu || app.loading) return;
  app.screens.push(new GuideMenu(app, app.controls.edit(device)));
  app.sound.cue("join");
}

export class GuideMenu extends DeviceMenu {
  protected readonly title = "Set up";
  protected body: Widget = this.#welcome();
  #guide?: Guide;
  #welcomedAt = now();
  /** As it was when last heard, so that each change has its sound. */
  #heard = { index: 0, message: "" };

  override listen(input: InputFrame): void {
    super.listen(input);
    if (this.app.screens.top !== this) return;
    if (!this.#guide?.isOver) this.stir();
    if (input.unbound.includes(this.editor.device)) this.#welcomedAt = now();
    if (this.#guide) this.#follow(this.#guide);
    else if (now() - this.#welcomedAt >= WELCOME_SECONDS) this.#begin();
  }

  override close(): void | Promise<void> {
    this.#guide?.cancel();
    return super.close();
  }

  protected override get prompts(): Prompt[] {
    // While the guide listens, a wheel's own buttons are answers.
    const isOwn = this.app.controls.lastUsed === this.editor.device;
    return isOwn && this.body instanceof GuideCard ? [] : super.prompts;
  }

  protected override paint(easel: Easel, area: Area): void {
    this.body.draw(easel, this.body instanceof GuideCard ? this.drawPlate(easel, area) : area);
  }

  #welcome(): Widget {
    const waited = () => (now() - this.#welcomedAt) / WELCOME_SECONDS;
    return new Dialogue({
      title: this.editor.device.name,
      text: "Show the game its controls, one at a time.\nFirst let go of everything.",
      get progress() {
        return Math.min(1, waited());
      },
      answers: [],
    }, () => {});
  }

  #begin(): void {
    this.#guide = this.editor.guide();
    this.#heard = { index: 0, message: "" };
    this.body = new GuideCard(this.#guide);
  }

  #follow({ index, message, outcome }: Guide): void {
    if (!(this.body instanceof GuideCard)) return;
    if (outcome === "bound") return this.#congratulate();
    if (outcome === "cancelled") {
      const { isBound, name } = this.editor.device;
      const remedy = isBound ? "" : ` Press a button on ${name} to try again.`;
      this.app.say(`Nothing was changed.${remedy}`);
      this.answer("cancel");
      return this.back();
    }
    if (index !== this.#heard.index) this.answer("confirm");
    else if (message !== this.#heard.message) this.answer("refuse");
    this.#heard = { index, message };
  }

  #congratulate(): void {
    this.answer("ready");
    this.body = new Dialogue({
      title: "Ready to race",
      text: `${this.editor.device.name} now works in menus and races. ` +
        "You can change it in Settings, under Controls.",
      answers: [
        { label: "Done", run: () => this.back() },
        { label: "Start again", run: () => this.#begin() },
      ],
    }, () => {});
  }
}

function now(): number {
  return performance.now() / 1000;
}
