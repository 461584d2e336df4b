// The end of a heist: the gang's one time, in its place among the medals' and the ghost's.

import type { TrialView } from "../hud/view.ts";
import type { Table } from "../table.ts";
import { CORAL, SUN } from "../theme.ts";
import { trialTable } from "./trial.ts";
import type { PagesView } from "./view.ts";

export function heistTable(view: PagesView, courseTitle: string): Table {
  const { racers, heist } = view.scene, { thieves, coinCount, bonusSeconds } = heist!;
  const trial: TrialView = view.trial ?? { medalSeconds: null, ghostSeconds: null, split: null };
  const table = trialTable(view, trial, courseTitle, { title: "HEIST", hasWinner: false });
  const statuses = racers.map(({ standing }) => standing.status);
  if (!statuses.includes("finished")) {
    return {
      ...table,
      headline: statuses.includes("caught") ? "CAUGHT!" : "OUT OF TIME",
      paint: CORAL,
    };
  }
  const coins = thieves.reduce((sum, { coins }) => sum + coins, 0);
  return {
    ...table,
    ...!table.emblem && { headline: "TREASURE!", paint: SUN },
    subtitle: coins > 0 ? `${coins}/${coinCount} coins, −${bonusSeconds} s` : courseTitle,
  };
}
