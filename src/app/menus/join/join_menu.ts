// Press to join, and choose a vehicle. Everyone has a card of their own and chooses at the same time.
// Once all are ready it waits a moment for anyone else, and no pressing can hurry that.

import type { Device, InputFrame, Player, Press } from "../../../input/mod.ts";
import {
  type Area,
  type Cue,
  drawButtons,
  type Easel,
  footOf,
  Glide,
  popUp,
  type Prompt,
} from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { MenuScreen } from "../menu_screen.ts";
import { Card } from "./card.ts";
import type { Garage } from "./garage.ts";
import { drawFreePlace, drawInvitation, drawWait, glideTo, inPlace, placesFor } from "./places.ts";
import { admit, dismiss } from "./roll.ts";

/** The wait is longer while a pad that is plugged in has not joined. */
const WAIT_SECONDS = { usual: 0.8, forFriend: 3 };

export class JoinMenu extends MenuScreen {
  protected readonly title: string;
  /** Each player has a focus of their own, so `hear` routes the presses. */
  protected readonly body = { prompts: [], act: () => undefined, draw: this.#draw.bind(this) };
  readonly #seated = new WeakMap<Player, { card: Card; glide: Glide<number[]> }>();
  #wait?: { from: number; seconds: number };

  /** By the time of `next`, those who joined are `app.controls.seats.players`, each with a profile. */
  constructor(app: App, readonly garage: Garage, private readonly next: () => void) {
    super(app);
    this.title = garage.heading;
  }

  /**
   * Those seated already keep their places, but are left behind unless they press something. One
   * who was alone and has changed device gives the place up, so as to take it again with that.
   */
  askWhoStays(): void {
    const { lastUsed, seats: { players } } = this.app.controls;
    const hasChangedDevice = players.length === 1 && players[0].device !== lastUsed;
    for (const player of players.slice(hasChangedDevice ? 0 : this.garage.places)) {
      dismiss(this.app, player, hasChangedDevice ? lastUsed : undefined);
    }
    for (const card of this.#cards) card.isDozing = true;
  }

  /** Seats a device that is nobody's, even while a later screen is showing. */
  welcome(device: Device): boolean {
    return this.#hasRoom && admit(this.app, device) !== undefined;
  }

  override enter(): void {
    super.enter();
    this.app.controls.seats.pin();
    this.#wait = undefined;
  }

  override listen(input: InputFrame): void {
    super.listen(input);
    if (this.app.screens.top !== this) return;
    if (input.unplugged.length + input.replugged.length + input.connected.length > 0) this.stir();
    const present = this.#cards.filter(isPresent);
    if (present.length === 0 || present.some(({ isReady }) => !isReady)) {
      this.#wait = undefined;
      return;
    }
    const hasFriend = this.#free.some(({ kind }) => kind !== "keyboard") ||
      this.#cards.some(({ isDozing }) => isDozing);
    const seconds = hasFriend ? WAIT_SECONDS.forFriend : WAIT_SECONDS.usual;
    this.#wait = { from: this.#wait?.from ?? performance.now(), seconds };
    this.stir();
    if (this.#waited >= 1) this.#goOn();
  }

  override close(): void {
    super.close();
    this.app.settings.save();
  }

  protected override hear({ action, device, player: owner }: Press): Cue | undefined {
    // Whoever is typing needs Enter and Esc, whichever half of the keyboard those belong to.
    if (device.kind === "keyboard" && this.#typist) return this.#typist.act(action, "keyboard");
    // One poll can hold both the press that joined and the next, which came as nobody's.
    const player = owner ?? this.app.controls.seats.playerOf(device);
    if (player) return this.#cards[player.index]?.act(action, device.legend.family);
    if (action === "confirm" || action === "pause") return this.welcome(device) ? "join" : "refuse";
    // Going back keeps everyone's seat, but would lose a name that is half entered.
    if (action !== "cancel" || this.#cards.some(({ page }) => page)) return undefined;
    this.back();
    return "cancel";
  }

  protected override get prompts(): Prompt[] {
    return this.#cards.length === 0 ? super.prompts : [];
  }

  protected override get isTyping(): boolean {
    return this.#typist !== undefined;
  }

  protected override type(text: string): Cue | undefined {
    return this.#typist?.page?.type?.(text);
  }

  protected override paint(easel: Easel, area: Area): void {
    this.body.draw(easel, area);
  }

  get #cards(): Card[] {
    return this.app.controls.seats.players.map((player) => this.#seatOf(player).card);
  }

  get #hasRoom(): boolean {
    return this.app.controls.seats.players.length < this.garage.places;
  }

  /** Pads first. */
  get #free(): Device[] {
    const { devices, seats } = this.app.controls;
    const all = [...devices.toReversed(), ...seats.secondKeyboard ? [seats.secondKeyboard] : []];
    return this.#hasRoom ? all.filter((device) => device.isBound && !seats.playerOf(device)) : [];
  }

  /** A keyboard that is nobody's is lent to whoever has a name to enter. */
  get #typist(): Card | undefined {
    const owners = this.#cards.filter(({ player }) => player.device?.kind === "keyboard");
    const cards = owners.length > 0 ? owners : this.#cards;
    return cards.find(({ page, player }) => page?.type && player.device);
  }

  /** From 0 to 1. */
  get #waited(): number {
    return this.#wait ? (performance.now() - this.#wait.from) / 1000 / this.#wait.seconds : 0;
  }

  #seatOf(player: Player) {
    const seat = this.#seated.get(player) ??
      {
        card: new Card(this.app, player, this.garage),
        glide: new Glide<number[]>({ seconds: 0.25 }),
      };
    this.#seated.set(player, seat);
    return seat;
  }

  #goOn(): void {
    for (const card of this.#cards) if (!isPresent(card)) dismiss(this.app, card.player);
    // So that coming back does not lead straight on again.
    for (const card of this.#cards) card.isReady = false;
    this.app.settings.save();
    this.answer("confirm");
    this.next();
  }

  #draw(easel: Easel, area: Area): void {
    const { players } = this.app.controls.seats, free = this.#free, age = easel.ageOf(this.body);
    const places = placesFor(area, players.length);
    const join = () => {
      const keyboard = free.find(({ kind }) => kind === "keyboard");
      return keyboard && this.welcome(keyboard) ? "join" : "refuse";
    };
    places.slice(players.length).forEach((place, index) => {
      easel.spot(place, { click: join });
      popUp(easel, place, age - 0.04 * index, () => {
        inPlace(easel, place, (area) => {
          if (index === 0) drawInvitation(easel, area, players.length, free);
          else drawFreePlace(easel, area, players.length + index);
        });
      });
    });
    for (const player of players) {
      const { card, glide } = this.#seatOf(player);
      const place = glideTo(glide, places[player.index], easel.seconds);
      const draw = () => inPlace(easel, place, (area) => card.draw(easel, area));
      popUp(easel, place, easel.ageOf(card), draw);
    }
    if (this.#wait) drawWait(easel, this.#waited, this.#wait.seconds > WAIT_SECONDS.usual);
    else if (places.length === players.length && free.length > 0) {
      const prompts: Prompt[] = [{ inputs: ["confirm"], label: "Room for more: press to join" }];
      drawButtons(easel, footOf(easel), prompts, join, free[0].legend);
    }
  }
}

function isPresent({ player, isDozing }: Card): boolean {
  return player.device !== undefined && !isDozing;
}
