// What the players are told when a LAN game changes round them.

import type { LobbyView, Machine } from "./view.ts";

export function noticesBetween(before: LobbyView, after: LobbyView): string[] {
  if (after.isRejoining) return before.isRejoining ? [] : ["Lost the game. Joining it again"];
  const others = ({ machines }: LobbyView) =>
    machines.filter(({ isLocal, players }) => !isLocal && players.length > 0);
  const onlyIn = (view: LobbyView, other: LobbyView) =>
    others(view).filter(({ id }) => !others(other).some((machine) => machine.id === id));
  const isRacing = (machine: Machine) =>
    after.stage !== "lobby" && machine.players.some(({ hasSeat }) => hasSeat);
  const arrival = (machine: Machine) =>
    after.stage === "lobby" ? "joined" : isRacing(machine) ? "came back" : "joined to watch";
  const notices = [
    ...onlyIn(before, after).map((machine) =>
      `${namesOf(machine)} left${isRacing(machine) ? ". A bot takes over" : ""}`
    ),
    ...onlyIn(after, before).map((machine) => `${namesOf(machine)} ${arrival(machine)}`),
  ];
  const [was, host] = [before, after].map(({ machines }) => machines.find(({ isHost }) => isHost));
  if (host && was?.id !== host.id) {
    notices.push(`${host.isLocal ? "This" : `${namesOf(host)}'s`} machine is now the host`);
  }
  return notices;
}

function namesOf({ players }: Machine): string {
  return players.map(({ name }) => name).join(" and ");
}
