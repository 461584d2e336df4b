// What a player's card can turn over to show: the assists, and the names to choose from. Each opens
// on a row that changes nothing, so whoever strays in and goes on pressing confirm comes out again.

import { MOST_HANDICAP } from "../../../game/mod.ts";
import type { Player } from "../../../input/mod.ts";
import {
  button,
  choice,
  Dialogue,
  type Row,
  RowList,
  TextEntry,
  toggle,
  type Widget,
} from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { cleanName, LONGEST_NAME, type Profile } from "../../storage/mod.ts";
import type { Aid, Garage } from "./garage.ts";
import { bearerOf, forget, rename } from "./roll.ts";

/** Lays a page over the card, or with none, takes the top one away. */
export type Turn = (page?: Widget) => void;

const STYLE = { pitch: 40, leastPitch: 34, valueShare: 0.4, isCompact: true };
const HANDICAPS = Array.from(
  { length: MOST_HANDICAP + 1 },
  (_, step) => [step, step ? `${step}` : "Off"] as const,
);

export function assistsPage(profile: Profile, garage: Garage, turn: Turn): Widget {
  const { assists } = profile;
  const rows: Record<Aid, () => Row> = {
    autoAccelerate: () =>
      toggle("Auto-accelerate", assists.autoAccelerate, (on) => assists.autoAccelerate = on, {
        help: "Full throttle unless you brake.",
      }),
    steering: () =>
      toggle("Steering assist", assists.steering, (on) => assists.steering = on, {
        help: "Nudges you through the gates and keeps you on course.",
      }),
    handicap: () =>
      choice("Handicap", HANDICAPS, assists.handicap, (step) => assists.handicap = step, {
        help: "Holds back the one who always wins.",
      }),
    comfortCamera: () =>
      toggle("Comfort camera", profile.comfortCamera, (on) => profile.comfortCamera = on, {
        help: "A steady view, with no shake and no roll.",
      }),
    manualGears: () =>
      toggle("Manual gears", assists.manualGears, (on) => assists.manualGears = on, {
        help: "Change gear yourself. It is a little quicker.",
      }),
  };
  return new RowList(() => [
    button("Done", () => turn(), { icon: "tick", help: "Assists stay with your name." }),
    ...garage.aids.map((aid) => rows[aid]()),
  ], STYLE);
}

export function namesPage(app: App, player: Player, turn: Turn): Widget {
  const take = (name: string) => {
    rename(app, player, name);
    turn();
  };
  const enter = () => {
    const check = (text: string) => {
      const name = cleanName(text), bearer = name && bearerOf(app, name);
      if (!name) return "Give a name first";
      return bearer && bearer !== player ? `Player ${bearer.index + 1} has that name` : undefined;
    };
    const request = { title: "Your name", mostLetters: LONGEST_NAME, check, done: take };
    turn(new TextEntry({ ...request, isBare: true }, () => turn(), player.legend.family));
  };
  const askToForget = (profile: Profile) => {
    const answers = [{ label: "Keep" }, { label: "Delete", run: () => forget(app, profile) }];
    const text =
      `${profile.name} will lose their vehicles, assists and controls, but not their records.`;
    turn(new Dialogue({ title: "Delete?", text, answers, isBare: true }, () => turn()));
  };
  const rowOf = (profile: Profile): Row => {
    const bearer = bearerOf(app, profile.name);
    const option = { label: "Delete", icon: "cross", run: () => askToForget(profile) } as const;
    return button(profile.name, () => take(profile.name), {
      value: bearer && `P${bearer.index + 1}`,
      isDisabled: bearer && bearer !== player,
      actions: bearer ? {} : { option },
    });
  };
  const ownFirst = () =>
    app.settings.values.profiles.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const isOwn = ({ name }: Profile) => bearerOf(app, name) === player;
  const list = new RowList(() => [
    button("New name", enter, { icon: "pencil" }),
    ...ownFirst().map(rowOf),
  ], STYLE);
  list.index = 1;
  return list;
}
