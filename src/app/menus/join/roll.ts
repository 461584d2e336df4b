// Who is who: the names of those seated, each a profile that no two of them share.

import type { Device, Player } from "../../../input/mod.ts";
import { nameKey } from "../../../scene/mod.ts";
import type { App } from "../../app.ts";
import type { Profile } from "../../storage/mod.ts";

const lastNames = new WeakMap<Device, string>();

/** Seats the device under the name that it or its place had last time, or else as "Player 2". */
export function admit(app: App, device: Device): Player | undefined {
  const player = app.controls.seats.join(device);
  if (player) player.profile = app.settings.profile(spareName(app, player)).name;
  return player;
}

/** `heir` is a device that is to have the player's name too, if it joins. */
export function dismiss({ controls }: App, player: Player, heir?: Device): void {
  for (const device of [player.device, heir]) if (device) lastNames.set(device, player.profile);
  controls.seats.leave(player);
}

/** The player who goes by that name, in any letter case. */
export function bearerOf({ controls }: App, name: string): Player | undefined {
  return controls.seats.players.find(({ profile }) => nameKey(profile) === nameKey(name));
}

/** A name that is new starts with the boat and the assists that its player has now. */
export function rename({ settings }: App, player: Player, name: string): void {
  const isNew = !settings.values.profiles.some((known) => nameKey(known.name) === nameKey(name));
  const traits = structuredClone(settings.profile(player.profile));
  const profile = settings.profile(name);
  if (isNew) Object.assign(profile, traits, { name: profile.name });
  player.profile = profile.name;
  settings.save();
}

/** Its records stay. */
export function forget({ settings, controls }: App, { name }: Profile): void {
  const { values } = settings, isOther = (each: string) => nameKey(each) !== nameKey(name);
  values.profiles = values.profiles.filter((profile) => isOther(profile.name));
  values.last.names = values.last.names.filter(isOther);
  controls.forgetProfile(name);
  settings.save();
}

function spareName(app: App, { index, device }: Player): string {
  const { last: { names }, profiles } = app.settings.values;
  const own = profiles.map(({ name }) => name).filter((name) => name === lastNames.get(device!));
  const numbered = app.controls.seats.players.map((_, more) => `Player ${1 + more}`);
  const wishes = [...own, ...names.slice(index, index + 1), numbered[index], ...numbered];
  return wishes.find((name) => !bearerOf(app, name))!;
}
