// Who is playing, and with what. A seat whose pad is unplugged waits for it, or for another.

import { MOST_PLAYERS } from "../scene/mod.ts";
import { EVERYONE } from "./binding_store.ts";
import type { Device } from "./device.ts";
import { Player, type Seat } from "./player.ts";
import type { Rack } from "./rack.ts";
import { mayBe, recognise } from "./recognise.ts";

interface Place extends Seat {
  player: Player;
}

export class Seats {
  readonly #rack: Rack;
  #places: Place[] = [];
  #players: readonly Player[] = [];
  /**
   * "shared": one player has every device. "dealt": `fill` chose and nobody has yet touched theirs,
   * so it may choose again as pads arrive. "chosen": a device stays with its player.
   */
  #mode: "shared" | "dealt" | "chosen" = "chosen";
  /** Pads that came back and could be any of several. */
  readonly #doubtful = new Set<Device>();
  #hasLostSharedPad = false;

  constructor(rack: Rack) {
    this.#rack = rack;
  }

  /** In order, without gaps. */
  get players(): readonly Player[] {
    return this.#players;
  }

  /** While one player has the whole keyboard and there is room, the half that another can join. */
  get secondKeyboard(): Device | undefined {
    const { keyboard } = this.#rack;
    return this.#hasRoom && this.#placeOf(keyboard.whole) ? keyboard.joinable[0] : undefined;
  }

  playerOf(device: Device): Player | undefined {
    return this.#placeOf(device)?.player;
  }

  /** Undefined if every seat is taken, or the device is, or it cannot be played with. */
  join(device: Device): Player | undefined {
    const { keyboard, devices } = this.#rack;
    if (this.secondKeyboard && keyboard.isHalf(device)) {
      give(this.#placeOf(keyboard.whole)!, keyboard.otherHalf(device));
    } else if (!this.#hasRoom || !devices.includes(device) || !this.#isFree(device)) {
      return undefined;
    }
    const place = this.#addPlace();
    give(place, device);
    this.#choose();
    return place.player;
  }

  leave(player: Player): void {
    this.#vacate((place) => place.player === player);
  }

  clear(): void {
    this.#vacate(() => true);
  }

  /**
   * Seats players without their pressing anything. One is driven by every device at once. Several
   * take the pads in order and then the keyboard or its halves; any left over wait for a pad.
   */
  fill(count: number): void {
    this.clear();
    while (this.#places.length < Math.min(count, MOST_PLAYERS)) this.#addPlace();
    this.#mode = count === 1 ? "shared" : "dealt";
    if (this.#mode === "dealt") this.#deal();
    this.#settle();
  }

  /** After `fill`, leaves each player only the device in their hands, so that others can join. */
  pin(): void {
    if (this.#mode === "shared") give(this.#places[0], this.#rack.lastUsed);
    this.#choose();
  }

  // The rest is for `Controls`.

  beginPoll(): void {
    for (const place of this.#places) place.idlePolls++;
  }

  /** Returns the players who were without a pad and now have one. */
  plug(device: Device): Player[] {
    const waiting = this.#waiting;
    if (!device.isBound) return [];
    if (this.#mode === "shared") {
      const relieved = this.#hasLostSharedPad ? [...this.#players] : [];
      this.#hasLostSharedPad = false;
      this.#settle();
      return relieved;
    }
    if (this.#mode === "dealt") this.#deal();
    else this.#welcome(device);
    return this.#settleAfter(waiting);
  }

  /** Called once it is out of the rack. Returns the player who has lost it. */
  unplug(device: Device): Player[] {
    const place = this.#placeOf(device);
    this.#doubtful.delete(device);
    if (!place) return [];
    if (this.#mode === "shared") {
      this.#settle();
      if (!this.#rack.wasLastUsed(device)) return [];
      this.#hasLostSharedPad = true;
    } else {
      place.devices = [];
      this.#mode = "chosen";
    }
    return [place.player];
  }

  /** A button on a pad that is nobody's takes a waiting seat. Returns the players so seated. */
  claim(device: Device): Player[] {
    const waiting = this.#waiting;
    const { hardware } = device;
    if (!hardware || !waiting.length || !this.#isFree(device)) return [];
    give(waiting.find(({ latest }) => mayBe(hardware, latest.hardware)) ?? waiting[0], device);
    this.#doubtful.delete(device);
    return this.#settleAfter(waiting);
  }

  noteUse(device: Device): void {
    if (this.#mode === "dealt" && this.#placeOf(device)) this.#mode = "chosen";
    if (this.#mode === "shared" && this.#places[0].latest !== device) this.#settle();
  }

  get #hasRoom(): boolean {
    return this.#mode !== "shared" && this.#places.length < MOST_PLAYERS;
  }

  get #waiting(): Place[] {
    return this.#places.filter(({ devices }) => !devices.length);
  }

  #placeOf(device: Device): Place | undefined {
    return this.#places.find(({ devices }) => devices.includes(device));
  }

  #isFree(device: Device): boolean {
    return device.isBound && !this.#placeOf(device);
  }

  #addPlace(): Place {
    const seat: Seat = { index: 0, devices: [], latest: this.#rack.keyboard.whole, idlePolls: 0 };
    const place = Object.assign(seat, { player: new Player(seat) });
    this.#places.push(place);
    return place;
  }

  #vacate(isLeaving: (place: Place) => boolean): void {
    if (!this.#places.some(isLeaving)) return;
    for (const place of this.#places.filter(isLeaving)) place.devices = [];
    this.#places = this.#places.filter((place) => !isLeaving(place));
    this.#choose();
  }

  #choose(): void {
    this.#mode = "chosen";
    this.#hasLostSharedPad = false;
    this.#settle();
  }

  #deal(): void {
    const { whole, left, right } = this.#rack.keyboard;
    const pads = this.#rack.pads.filter(({ isBound }) => isBound);
    const devices = [...pads, ...this.#places.length - pads.length > 1 ? [left, right] : [whole]];
    this.#places.forEach((place, index) => devices[index] && give(place, devices[index]));
  }

  /** A pad goes to the seat that lost it, or else to one that has never had a pad. */
  #welcome(device: Device): void {
    const waiting = this.#waiting;
    const unequipped = waiting.find(({ latest }) => !latest.hardware);
    if (waiting.some(({ latest }) => mayBe(device.hardware!, latest.hardware))) {
      this.#doubtful.add(device);
    } else if (unequipped) give(unequipped, device);
  }

  /** Seats each doubtful pad that can now be told, and returns who of these has a device now. */
  #settleAfter(waited: Place[]): Player[] {
    // The newest goes first: once it has its seat, only one may be left for the others.
    for (const device of [...this.#doubtful].reverse()) {
      const waiting = this.#waiting;
      const index = recognise(device.hardware!, waiting.map(({ latest }) => latest.hardware));
      if (index !== undefined && this.#isFree(device)) give(waiting[index], device);
    }
    this.#settle();
    return waited.filter(({ devices }) => devices.length).map(({ player }) => player);
  }

  /** Brings the keyboard, the numbers, the lights and the profiles into line with the seats. */
  #settle(): void {
    const { keyboard, all } = this.#rack;
    const onHalves = [keyboard.left, keyboard.right].flatMap((half) => this.#placeOf(half) ?? []);
    keyboard.isSplit = onHalves.length === 2;
    if (onHalves.length === 1) give(onHalves[0], keyboard.whole);
    if (this.#mode === "shared") {
      Object.assign(this.#places[0], { devices: this.#rack.devices, latest: this.#rack.lastUsed });
    }
    this.#places.forEach((place, index) => place.index = index);
    this.#players = this.#places.map(({ player }) => player);
    for (const device of all) {
      const player = this.playerOf(device);
      device.profile = player?.profile ?? EVERYONE;
      device.hardware?.showPlayer(player?.device === device ? player.index : undefined);
      if (player || !this.#waiting.length) this.#doubtful.delete(device);
    }
  }
}

function give(place: Place, device: Device): void {
  place.devices = [device];
  place.latest = device;
  // The press that took the seat is not meant for the race.
  device.state.forgetTaps();
}
