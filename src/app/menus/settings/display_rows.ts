// The Display tab. It shows what is in force, which the command line or a dragged window can make
// different from what is saved.

import { type Quality, TIERS } from "../../../render/mod.ts";
import { choice, modelTitle, type Row, toggle } from "../../../ui/mod.ts";
import type { Size } from "../../../window/mod.ts";
import type { App } from "../../app.ts";
import type { Settings } from "../../storage/mod.ts";
import { including, LAYOUTS } from "../offers.ts";
import { setterOf } from "./plain_rows.ts";

const SIZES: Size[] = [[640, 480], [960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]]
  .map(([width, height]) => ({ width, height }));
const SCALES = [0.25, 0.33, 0.5, 0.67, 0.75, 0.85, 1];
const FRAME_CAPS = [0, 20, 30, 40, 60, 75, 90, 120, 144, 165, 240];
const FORCED = "--quality has fixed the quality and the render scale. " +
  "Change either, and your own settings apply again.";

export class DisplayRows {
  readonly #saved: Settings["display"];
  /** Once one has been picked, a window of other pixels is only the desktop's scaling. */
  #hasPickedSize = false;

  constructor(private readonly app: App) {
    this.#saved = app.settings.values.display;
  }

  get rows(): Row[] {
    const { app } = this, { vsync, frameCap, twoPlayers } = this.#saved;
    const set = setterOf(app, this.#saved);
    const caps = including(FRAME_CAPS, frameCap)
      .map((cap) => [cap, cap ? `${cap} a second` : "None"] as const);
    return [
      toggle("Fullscreen", app.window.isFullscreen, () => app.toggleFullscreen(), {
        help: "Fills the monitor, at the desktop's own resolution.",
      }),
      this.#monitorRow(),
      this.#sizeRow(),
      ...this.#detailRows(),
      toggle("Vsync", vsync, set("vsync"), {
        help:
          "Waits for the monitor, so that the picture never tears. Off answers a little sooner.",
      }),
      choice("Frame cap", caps, frameCap, set("frameCap"), {
        help: "Fewer frames keep a laptop cool and quiet. The race runs at the same speed.",
      }),
      choice("Two players", LAYOUTS, twoPlayers, set("twoPlayers"), {
        help: "How two of you share the screen.",
      }),
    ];
  }

  #monitorRow(): Row {
    const { displays } = this.app.window, { monitor } = this.#saved;
    const names = displays.map((name, index) => {
      // X11 gives a monitor that has no name its index for one.
      return [index, name === `${index}` ? `${index + 1}` : `${index + 1}: ${name}`] as const;
    });
    const isDisabled = displays.length < 2, set = setterOf(this.app, this.#saved)("monitor");
    return choice("Monitor", names, monitor in displays ? monitor : 0, set, {
      help: isDisabled ? "Only one monitor is plugged in." : "The one that the game opens on.",
      isDisabled,
    });
  }

  #sizeRow(): Row {
    const { window } = this.app, { isFullscreen } = window;
    const saved = sizeText(this.#saved), present = sizeText(window.size);
    const help = `The picture is ${present} pixels now.`;
    const pick = ({ width, height }: Size) => {
      this.#hasPickedSize = true;
      // What is saved may not change, and the window must all the same.
      window.resize(Object.assign(this.#saved, { width, height }));
      this.app.applySettings();
    };
    if (!isFullscreen && !this.#hasPickedSize && present !== saved) {
      const options = [[window.size, present], [this.#saved, saved]] as const;
      return choice<Size>("Window size", options, options[0][0], pick, {
        help: `${help} Your saved size is ${saved}.`,
      });
    }
    const sizes = [...SIZES.filter((size) => sizeText(size) !== saved), this.#saved]
      .sort((a, b) => a.width - b.width || a.height - b.height);
    // Going round from the least to the largest could put the window's edge out of reach.
    const step = (size: Size) =>
      Math.abs(sizes.indexOf(size) - sizes.indexOf(this.#saved)) > 1 ? "refuse" : pick(size);
    return choice("Window size", sizes.map((size) => [size, sizeText(size)]), this.#saved, step, {
      help: isFullscreen ? `${help} Switch fullscreen off to choose a size.` : help,
      isDisabled: isFullscreen,
    });
  }

  #detailRows(): Row[] {
    const { display, screens } = this.app, { isForced } = display;
    const { quality, renderScale } = isForced
      ? { quality: display.quality, renderScale: display.scale }
      : this.#saved;
    const set = (changes: Partial<Settings["display"]>) => {
      Object.assign(this.#saved, changes);
      display.followSettings();
      this.app.applySettings();
    };
    const tiers: [typeof quality, string][] = [
      ["auto", `Auto (${display.quality})`],
      ...Object.keys(TIERS).map((tier): [Quality, string] => [tier as Quality, modelTitle(tier)]),
    ];
    const scales: [typeof renderScale, string][] = [
      ["auto", `Auto (${percent(display.scale)})`],
      ...including(SCALES, renderScale === "auto" ? 1 : renderScale)
        .map((scale): [number, string] => [scale, percent(scale)]),
    ];
    const tierHelp = display.needsReload && screens.world?.isLive
      ? "It will change once this race is over."
      : "How fine the water, the shore and the spray are. Auto picks what this machine can manage.";
    return [
      choice("Quality", tiers, quality, (quality) => set({ quality }), {
        help: isForced ? FORCED : tierHelp,
      }),
      choice("Render scale", scales, renderScale, (renderScale) => set({ renderScale }), {
        help: isForced
          ? FORCED
          : "A lower one is faster and softer, though words stay sharp. Auto holds the frame rate.",
      }),
    ];
  }
}

function sizeText({ width, height }: Size): string {
  return `${width} × ${height}`;
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
