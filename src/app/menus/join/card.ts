// One player's corner of the join screen, with a cursor that is theirs alone.

import { seatColour } from "../../../game/mod.ts";
import type { Player } from "../../../input/mod.ts";
import { type Action, type Family, TEAMS } from "../../../scene/mod.ts";
import {
  ACROSS,
  type Area,
  CARD,
  type Cue,
  cutBottom,
  cutLeft,
  cutTop,
  DOWN,
  drawButtons,
  drawLine,
  drawParagraph,
  drawPlayerBadge,
  type Easel,
  FOCUS,
  inset,
  middleOf,
  paints,
  type Prompt,
  type Widget,
  wrapped,
} from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { assistsPage, namesPage, type Turn } from "./card_pages.ts";
import type { Garage } from "./garage.ts";
import { dismiss } from "./roll.ts";
import { Showroom } from "./showroom.ts";

/** Where the cursor can be, from the top, and what confirm does there. */
const STOPS = { name: "Name", vehicle: "Ready", team: "Ready", assists: "Assists" };
type Stop = keyof typeof STOPS;

const HEAD_HEIGHT = 40;
const FOOT_HEIGHT = 30;
const PADDING = 8;

export class Card implements Widget {
  isReady = false;
  /** Seated for an earlier match, and not heard from since. */
  isDozing = false;
  readonly #showroom: Showroom;
  /** Laid over the showroom, the last on top. */
  readonly #pages: Widget[] = [];
  #stop: Stop = "vehicle";

  constructor(private readonly app: App, readonly player: Player, private readonly garage: Garage) {
    this.#showroom = new Showroom(garage);
  }

  get page(): Widget | undefined {
    return this.#pages.at(-1);
  }

  get prompts(): Prompt[] {
    const { page } = this;
    const cancel = (label: string): Prompt => ({ inputs: ["cancel"], label });
    if (this.isDozing) return [{ inputs: ["confirm"], label: "Join" }, cancel("Leave")];
    if (this.isReady) return [cancel("Change")];
    if (!page) return [{ inputs: ["confirm"], label: STOPS[this.#stop] }, cancel("Leave")];
    // There is room for two, and what confirm does is the least in doubt.
    return (page.type ? page.prompts : [...page.prompts, cancel("Back")]).slice(-2);
  }

  act(action: Action, family: Family): Cue | undefined {
    const { page } = this;
    if (page) {
      const cue = page.act(action, family);
      return cue ?? (action === "cancel" ? (this.#turn(), "cancel") : undefined);
    }
    if (action === "cancel") {
      if (!this.isReady) dismiss(this.app, this.player);
      this.isReady = false;
      return "cancel";
    }
    if (this.isDozing) return this.#wake();
    if (this.isReady) return undefined;
    if (action === "confirm") return this.#open(this.#stop);
    if (action === "pause") return this.#open("vehicle");
    if (action === "option") return this.#open("assists");
    if (ACROSS[action]) return this.#browse(ACROSS[action]);
    const stops = (Object.keys(STOPS) as Stop[]).filter((it) =>
      it !== "team" || this.garage.hasTeams
    );
    return this.#moveTo(stops[stops.indexOf(this.#stop) + (DOWN[action] ?? 0)] ?? this.#stop);
  }

  draw(easel: Easel, area: Area): void {
    const { player, page } = this, { SALMON } = paints;
    easel.box(area, CARD, 13);
    const [head, rest] = cutTop(inset(area, PADDING), HEAD_HEIGHT, 6);
    const [middle, foot] = cutBottom(rest, FOOT_HEIGHT - 3, 5);
    this.#drawHead(easel, head);
    if (!player.device) {
      const text = "Unplugged. Plug it in again to keep this seat.";
      return drawParagraph(easel, middle, text, { size: 22, paint: SALMON, align: "centre" });
    }
    const state = this.isDozing ? "dozing" : this.isReady ? "ready" : this.#stop;
    const point = (stop: Stop, action?: Action) => this.#point(stop, action);
    const view = { profile: this.#profile, seat: player.index, state, point } as const;
    if (page) page.draw(easel, middle);
    else this.#showroom.draw(easel, middle, view);
    const click = (action: Action) => this.act(action, "keyboard");
    const isTyping = page?.type && player.device.kind === "keyboard";
    const { legend } = isTyping ? this.app.controls.editableDevices[0] : player;
    drawButtons(easel, { ...foot, height: FOOT_HEIGHT }, this.prompts, click, legend);
  }

  get #profile() {
    return this.app.settings.profile(this.player.profile);
  }

  readonly #turn: Turn = (page) => {
    if (page) this.#pages.push(page);
    else this.#pages.pop();
  };

  #browse(by: number): Cue | undefined {
    const profile = this.#profile, { slot, fleet } = this.garage;
    const after = <Value>(all: readonly Value[], now: Value) =>
      all[wrapped(all.indexOf(now) + by, all.length)];
    if (this.#stop === "team") profile.team = after([undefined, ...TEAMS.keys()], profile.team);
    else if (slot) {
      Object.assign(profile, { [slot]: after(fleet, profile[slot]) });
      this.#stop = "vehicle";
    } else return undefined;
    return "move";
  }

  #wake(): Cue {
    this.isDozing = false;
    return "join";
  }

  #open(stop: Stop): Cue {
    // Whoever comes back from a page can go on pressing confirm to be ready.
    this.#stop = "vehicle";
    this.isReady = STOPS[stop] === STOPS.vehicle;
    if (stop === "name") this.#turn(namesPage(this.app, this.player, this.#turn));
    if (stop === "assists") this.#turn(assistsPage(this.#profile, this.garage, this.#turn));
    return this.isReady ? "ready" : "confirm";
  }

  #moveTo(stop: Stop): Cue | undefined {
    if (stop === this.#stop) return undefined;
    this.#stop = stop;
    return "move";
  }

  /** A mouse that only passes over moves no cursor but the keyboard's. */
  #point(stop: Stop, action?: Action): Cue | undefined {
    if (this.isDozing) return action && this.#wake();
    if (this.isReady && action !== "cancel") return undefined;
    if (!action) return this.player.device?.kind === "keyboard" ? this.#moveTo(stop) : undefined;
    this.#moveTo(stop);
    return this.act(action, "keyboard");
  }

  #drawHead(easel: Easel, head: Area): void {
    const { INK, outlined, solid, WHITE } = paints, { painter } = easel;
    const { index, profile } = this.player, colour = seatColour(index), { y } = middleOf(head);
    const isLit = this.#stop === "name", canRename = !this.isReady && !this.isDozing && !this.page;
    easel.box(head, isLit ? FOCUS : solid(colour));
    drawPlayerBadge(painter, index + 1, colour, head.left + 24, y, 34);
    const [, rest] = cutLeft(head, 52);
    const [name, pencil] = cutLeft(rest, rest.width - (canRename ? 30 : 8));
    drawLine(easel, name, profile, { size: 24, paint: isLit ? INK : outlined(WHITE, 0.11) });
    if (!canRename) return;
    painter.icon("pencil", middleOf(pencil).x - 2, y, 18, isLit ? INK : outlined(WHITE, 0.12));
    easel.spot(head, {
      hover: () => this.#point("name"),
      click: () => this.#point("name", "confirm"),
    });
  }
}
