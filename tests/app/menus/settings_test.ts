// The settings screens, worked as a player would with each sort of device.

import { deepEqual, equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { Display } from "../../../src/app/display.ts";
import { offerGuide, SettingsMenu } from "../../../src/app/menus/settings/mod.ts";
import { SettingsStore } from "../../../src/app/storage/mod.ts";
import { axis, plug, tap, unplug } from "../../input/sofa.ts";
import { font } from "../../ui/reading.ts";
import { isInside, overlap } from "../../ui/regions.ts";
import { Lounge } from "./lounge.ts";

const WHEEL = 9;
const TO_CONTROLS = Array(3).fill("KeyE");

/** At the settings, with the real `Display` and a window that takes its orders. */
class Workshop extends Lounge {
  static async open({ pads = 0, quality = undefined, size = { width: 1280, height: 720 } } = {}) {
    const shop = new Workshop();
    await shop.launch(pads);
    const { app } = shop;
    const gpu = { isSoftware: true, device: { adapterInfo: { description: "" } } };
    app.display = new Display(gpu, "", font, app.settings.values, quality);
    Object.assign(app.window, {
      size,
      isFullscreen: false,
      resize: ({ width, height }) => app.window.size = { width, height },
    });
    await shop.show(new SettingsMenu(app));
    return shop;
  }

  /** As the next run would find them. */
  async saved() {
    const { settings } = this.app;
    await settings.saveBindings(settings.bindings);
    await this.app.applySettings();
    const { values, bindings } = new SettingsStore(join(this.folder, "settings"));
    return { ...values, bindings };
  }

  /** Plugs in a wheel that SDL does not know, and goes as far as the guide's first step. */
  async beginGuide(name = "Wheel") {
    await this.frame(plug(WHEEL, { type: "joystick", name }));
    offerGuide(this.app, this.app.controls.devices.at(-1));
    await this.wait(3);
  }

  async lean(axis, ...positions) {
    for (const value of positions) {
      await this.frame({ kind: "joystick-axis", pad: WHEEL, axis, value });
    }
    await this.wait(0.3);
  }

  async press(...buttons) {
    for (const button of buttons) {
      await this.frame(...tap({ kind: "joystick-button", pad: WHEEL, button, down: true }));
    }
  }

  /** Steering, two buttons and two pedals: the least that will do. */
  async showEssentials() {
    await this.lean(1, 0, -0.6, 0);
    await this.lean(1, 0.6, 0);
    await this.press(1, 2);
    await this.lean(2, 1, -1, 1);
    await this.lean(3, 1, -1, 1);
  }
}

Deno.test("a pad, the keys and the mouse each change settings, which are kept", async () => {
  await using shop = await Workshop.open({ pads: 1 });
  await shop.pad(1, "up", "a", "up", "right", "right", "rightBumper", "a");
  await shop.keys("KeyE", "ArrowLeft", "ArrowLeft");
  await shop.click("Interface");
  await shop.click("Captions");
  const { display, sound, interface: shown } = await shop.saved();
  deepEqual([display.twoPlayers, display.frameCap, sound.music], ["stacked", 30, 0.6]);
  deepEqual(shown, { units: "imperial", textSize: "normal", captions: true, minimap: "flat" });
});

Deno.test("what the command line chose is what is shown, until it is changed", async () => {
  await using shop = await Workshop.open({ quality: "high", size: { width: 800, height: 450 } });
  const { display, window } = shop.app;
  ok(["800 × 450", "High", "100%"].every((words) => shop.says(words)) && !shop.says("Auto"));
  equal((await shop.saved()).display.quality, "auto");

  // Each goes to what was saved already, and must take effect all the same.
  await shop.click("800 × 450", 40);
  await shop.click("High", 40);
  await shop.click("Ultra", 40);
  deepEqual([window.size, display.quality], [{ width: 1280, height: 720 }, "low"]);
  ok(shop.says("Auto (low)") && shop.says("Auto (100%)"));
});

Deno.test("the window's size does not go round from the least to the largest", async () => {
  await using shop = await Workshop.open();
  await shop.keys("ArrowDown", "ArrowDown", ...Array(4).fill("ArrowLeft"));
  deepEqual([shop.app.window.size, shop.cues.at(-1)], [{ width: 640, height: 480 }, "refuse"]);
});

Deno.test("a key is replaced, added and cleared, a clash is explained, and reset undoes all", async () => {
  await using shop = await Workshop.open();
  await shop.keys(...TO_CONTROLS, "ArrowDown", "ArrowDown", "Enter", "Enter", "ArrowUp");
  ok(shop.says(`Up arrow was in use. "Throttle" is now W.`));
  await shop.keys("Enter", "Tab", "ArrowRight", "Enter", "KeyJ");
  await shop.keys("ArrowDown", "Enter", "F11");
  ok(shop.says("F11 is kept for the menus."));
  await shop.keys("Enter", "Enter", "Escape", "Tab", "ArrowLeft", "Enter");
  ok(shop.says("None"));
  const whole = { left: ["ArrowUp", "KeyJ"], throttle: ["KeyW"], right: [] };
  deepEqual((await shop.saved()).bindings, { keyboard: { whole } });

  await shop.keys("Escape", "ArrowDown", "Enter", "ArrowRight", "Enter");
  deepEqual((await shop.saved()).bindings, {});
});

Deno.test("the mouse can give up listening, and the keys then work the menu again", async () => {
  await using shop = await Workshop.open();
  for (const words of ["Controls", "Keys", "Brake", "Cancel"]) await shop.click(words);
  await shop.keys("KeyJ", "Escape");
  deepEqual([shop.screen, (await shop.saved()).bindings], ["SettingsMenu", {}]);
});

Deno.test("a pad is tuned for one player, and its stick can be tried without changing that", async () => {
  await using shop = await Workshop.open({ pads: 2 });
  shop.app.settings.profile("Ana");
  await shop.pad(2, "leftBumper", "leftBumper", "down", "right", "down", "down", "a");
  ok(shop.says("Pad, for Ana"));
  await shop.pad(2, "down", "right", "up", "a");
  await shop.frame(axis("leftY", 1, 2), axis("leftY", 0, 2), axis("leftX", 1, 2));
  await shop.frame(axis("leftX", 0, 2));
  await shop.pad(2, "b", "up", "a");
  const profiles = { Ana: { pad: { Pad: { deadZone: 0.16 } } } };
  deepEqual((await shop.saved()).bindings, { profiles });
  const pads = shop.app.controls.devices.slice(1);
  deepEqual(pads.map(({ hardware }) => hardware.rumbles.length), [0, 1]);

  await shop.frame(unplug(2));
  deepEqual([shop.screen, shop.warnings], ["SettingsMenu", ["Pad was unplugged."]]);
});

Deno.test("a wheel with two buttons gets through the guide and round the settings alone", async () => {
  await using shop = await Workshop.open();
  await shop.beginGuide();
  await shop.showEssentials();
  await shop.wait(8 * 8.2);
  ok(shop.says("Ready to race"));
  await shop.press(1);
  // The throttle stands in for up, which goes round to the last row.
  await shop.lean(2, -1, 1);
  await shop.press(1);
  ok(shop.says("Captions"));
  deepEqual((await shop.saved()).bindings.joystick.Wheel.brake, ["pedal3-"]);
});

Deno.test("a guide that is offered twice opens once, and one that is ignored changes nothing", async () => {
  await using shop = await Workshop.open();
  await shop.beginGuide();
  offerGuide(shop.app, shop.app.controls.devices.at(-1));
  await shop.wait(8.2);
  deepEqual([shop.screen, (await shop.saved()).bindings], ["SettingsMenu", {}]);
  deepEqual(shop.warnings, ["Nothing was changed. Press a button on Wheel to try again."]);
});

async function* everyPage(shop) {
  for (let tab = 0; tab < 5; tab++, await shop.keys("KeyE")) {
    for (let row = 0; row < (tab ? 4 : 8); row++, await shop.keys("ArrowDown")) yield;
  }
  yield await shop.keys(...TO_CONTROLS, "ArrowDown", "ArrowDown", "Enter");
  yield await shop.keys("Tab");
  yield await shop.keys("Escape", "Escape");
  yield await shop.pad(1, "a");
  yield await shop.pad(1, "a");
  yield await shop.pad(1, "start", "b", "down", "a");
  yield await shop.pad(1, "a");
  await shop.beginGuide("Logitech G29 Driving Force Racing Wheel");
  for (let axis = 4; axis <= 10; axis++) await shop.lean(axis, 0);
  await shop.showEssentials();
  yield;
}

Deno.test("no words are cut short, off the window or on others, at any size", async () => {
  await using shop = await Workshop.open({ pads: 1 });
  const screens = new Set();
  for await (const _ of everyPage(shop)) {
    screens.add(shop.screen);
    const { seconds } = shop;
    for (const [width, height] of [[640, 480], [640, 1136], [3840, 2160]]) {
      for (const textSize of ["normal", "largest"]) {
        shop.window = { x: 0, y: 0, width, height };
        shop.app.settings.values.interface.textSize = textSize;
        const lines = shop.lines.filter(({ text }) => text);
        for (const [index, line] of lines.entries()) {
          const where = `"${line.text}" in ${shop.screen} at ${width}x${height}, ${textSize}`;
          ok(isInside(line, shop.window), where);
          ok(!line.text.endsWith("…") || line.text.startsWith("/"), where);
          ok(!lines.slice(0, index).some((other) => overlap(line, other)), where);
        }
      }
    }
    shop.seconds = seconds;
  }
  deepEqual([...screens], ["SettingsMenu", "BindingsMenu", "TuningMenu", "GuideMenu"]);
});
