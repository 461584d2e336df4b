// What the players are told when a LAN game changes round them.

import type { LobbyView, Machine } from "./view.ts";

export function noticesBetween(before: LobbyView, after: LobbyView): string[] {
  if (after.isRejoining) return before.isRejoining ? [] : ["Lost the game. Joining it again"];
  const isRacing = (machine: Machine) =>
    after.stage !== "lobby" && machine.players.some(({ hasSeat }) => hasSeat);
  const arrival = (machine: Machine) =>
    before.stage === "lobby" ? "joined" : isRacing(machine) ? "came back" : "joined to watch";
  const departure = (machine: Machine) => isRacing(machine) ? "left. A bot takes over" : "left";
  const leavers = before.machines.filter((machine) =>
    !machine.isLocal && machine.players.length > 0 && !find(after, machine)
  );
  // A machine is named a moment after it joins. Those before this one were here already.
  const comers = after.machines.slice(after.machines.findIndex(({ isLocal }) => isLocal) + 1)
    .filter((machine) => machine.players.length > 0 && !find(before, machine)?.players.length);
  const notices = [
    ...leavers.map((machine) => `${namesOf(machine)} ${departure(machine)}`),
    ...comers.map((machine) => `${namesOf(machine)} ${arrival(machine)}`),
  ];
  const [was, host] = [before, after].map(({ machines }) => machines.find(({ isHost }) => isHost));
  if (host?.players.length && was?.id !== host.id) {
    notices.push(`${host.isLocal ? "This" : `${namesOf(host)}'s`} machine is now the host`);
  }
  return notices;
}

export function holdUpIn(view: LobbyView): string | undefined {
  if (view.isRejoining) return "Joining the game again…";
  if (view.isCatchingUp) return "Catching up with the race…";
  const loading = view.machines.filter(({ isLocal, isLoaded }) => !isLocal && !isLoaded)
    .flatMap(({ players }) => players.filter(({ hasSeat }) => hasSeat).map(({ name }) => name));
  const silent = view.crews.flatMap(({ names, presence }) => presence === "awaited" ? names : []);
  const [first, ...rest] = view.stage === "loading" ? loading : silent;
  if (first) return `Waiting for ${first}${rest.length > 0 ? ` and ${rest.length} more` : ""}…`;
}

function find({ machines }: LobbyView, { id }: Machine): Machine | undefined {
  return machines.find((machine) => machine.id === id);
}

function namesOf({ players }: Machine): string {
  const names = players.map(({ name }) => name);
  return names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(" and ");
}
