// What a host tells those who look for games: JSON of [host, mode, course, stage, players].

import * as v from "valibot";
import { MOST_MEMBERS } from "../../net/mod.ts";
import { MOST_PLAYERS } from "../../scene/mod.ts";
import { PLAYABLE_MODES } from "../choices.ts";
import { LONGEST, plainText } from "./names.ts";
import { readJson, text, whole } from "./notes.ts";
import { type GameSummary, type LobbyView, STAGES } from "./view.ts";

/** Short enough that two of them fit, at four bytes a character. */
const LONGEST_TEXT = 28;

const Advert = v.strictTuple([
  text(LONGEST.name),
  v.picklist(PLAYABLE_MODES),
  text(LONGEST_TEXT),
  v.picklist(STAGES),
  whole(MOST_MEMBERS * MOST_PLAYERS),
]);

export function advertOf({ machines, choices, courseTitle, stage }: LobbyView): string {
  const host = machines.find(({ isHost }) => isHost)?.players[0]?.name ?? "Nobody";
  const course = plainText(courseTitle, LONGEST_TEXT);
  const players = machines.flatMap(({ players }) => players).length;
  const advert: v.InferInput<typeof Advert> = [
    host,
    choices.mode,
    course,
    stage,
    players,
  ];
  return JSON.stringify(advert);
}

export function readAdvert(json: string): GameSummary | undefined {
  const advert = readJson(Advert, json);
  if (!advert) return undefined;
  const [host, mode, course, stage, players] = advert;
  return { host, mode, course, stage, players };
}
