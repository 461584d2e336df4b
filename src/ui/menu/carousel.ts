// A strip of cards, of which one is chosen. It scrolls if it must, and draws only those in sight.

import type { Action } from "../../scene/mod.ts";
import { ramp } from "../easing.ts";
import type { Prompt } from "../prompts.ts";
import { outlined, SUN, WHITE } from "../theme.ts";
import { Glide } from "../tween.ts";
import { type Area, centred, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { drawArrow, popUp, scaleAbout } from "./look.ts";
import { Scroll } from "./scroll.ts";
import { ACROSS, type Cue, cueOf, type Deed, DOWN, type Widget, wrapped } from "./widget.ts";

export interface Cards {
  count: number;
  /** From one card to the next: they squeeze from the first down to the second, and then scroll. */
  pitch: number;
  leastPitch: number;
  /** `lit` is 1 for the card with the focus, and falls to 0 as that glides away. */
  draw(easel: Easel, area: Area, index: number, lit: number): void;
  choose: Deed<[index: number]>;
}

const EVERYWHERE = { left: -1e4, top: -1e4, width: 2e4, height: 2e4 };
const ARROW_ROOM = 34;
const RESTING_SCALE = 0.9;
const ARROW = outlined(WHITE, 0.12);
const AIMED_ARROW = outlined(SUN, 0.12);

export class Carousel implements Widget {
  readonly prompts: Prompt[] = [{ inputs: ["confirm"], label: "Choose" }];
  readonly #scroll = new Scroll();
  readonly #glide = new Glide();
  #index = 0;

  constructor(private readonly cards: Cards, index = 0) {
    this.#moveTo(index);
  }

  get index(): number {
    return this.#index;
  }

  act(action: Action): Cue | undefined {
    const by = ACROSS[action] ?? DOWN[action];
    if (by) return this.#moveTo(this.#index + by);
    if (action === "confirm") return cueOf(this.cards.choose(this.#index), "confirm");
  }

  /** In the middle of the area, and as tall as it. */
  draw(easel: Easel, area: Area): void {
    const { count, leastPitch } = this.cards, age = easel.ageOf(this);
    const scrolls = count * leastPitch > area.width;
    const width = area.width - (scrolls ? 2 * ARROW_ROOM : 0);
    const room = Math.min(count, Math.floor(width / leastPitch));
    const pitch = Math.min(this.cards.pitch, width / room);
    const strip = centred(area, room * pitch);
    const focus = this.#glide.towards(this.#index, easel.seconds);
    easel.spot(EVERYWHERE, { wheel: (by) => this.#moveTo(this.#index + by) });
    this.#scroll.show(easel, count, room, (index, first) => {
      const place = { ...strip, left: strip.left + (index - first) * pitch, width: pitch };
      const lit = ramp(Math.abs(index - focus), 1, 0), card = inset(place, 3, 0);
      easel.spot(place, {
        hover: () => index === this.#index ? undefined : (this.#index = index, "move"),
        click: () => this.act("confirm"),
      });
      popUp(easel, card, age - 0.04 * (index - first), () => {
        const scale = RESTING_SCALE + (1 - RESTING_SCALE) * lit;
        scaleAbout(easel, card, scale, () => this.cards.draw(easel, card, index, lit));
      });
    });
    if (scrolls) { for (const by of [-1, 1]) this.#drawArrow(easel, strip, by); }
  }

  #drawArrow(easel: Easel, strip: Area, by: number): void {
    const { x: middle, y } = middleOf(strip), x = middle + by * (strip.width + ARROW_ROOM) / 2;
    const button = { ...strip, left: x - ARROW_ROOM / 2, width: ARROW_ROOM };
    const isAimedAt = easel.spot(button, { click: () => this.#moveTo(this.#index + by) });
    drawArrow(easel, x, y, by, 26, isAimedAt ? AIMED_ARROW : ARROW);
  }

  #moveTo(index: number): Cue {
    this.#scroll.seek(this.#index = wrapped(index, this.cards.count));
    return "move";
  }
}
