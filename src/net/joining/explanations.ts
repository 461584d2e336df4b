// What a player is told when a game will not have them.

import { type Address, ipOf, portOf } from "../socket.ts";
import { type Ending, MOST_MEMBERS } from "../types.ts";

export interface Failure {
  reason: Ending;
  message: string;
}

const REFUSALS = {
  "no code": "needs a join code. Ask the host for it.",
  code: "has a different join code. Ask the host for the right one.",
  banned: "will not have this machine back: the host removed it.",
  full: `is full: it has ${MOST_MEMBERS} machines. Try again when one has left.`,
  twin: "already has this machine in it. Close the other copy of the game first.",
};

export function refusal(address: Address, why: keyof typeof REFUSALS): Failure {
  return { reason: "refused", message: `The game at ${address} ${REFUSALS[why]}` };
}

export function mismatch(address: Address, theirs: string, ours: string): Failure {
  const message = `The game at ${address} is version ${theirs}, and this is version ${ours}. ` +
    "Every machine needs the same one.";
  return { reason: "refused", message };
}

export function silence(addresses: Address[]): Failure {
  const message = `No game answered at ${describe(addresses)}. Check the address, and that the ` +
    "firewall on that machine lets UDP in on that port.";
  return { reason: "timed-out", message };
}

export function unfinished(addresses: Address[]): Failure {
  const message = `The game at ${describe(addresses)} answered, but joining it took too long. ` +
    "Check that every machine's firewall lets UDP in, and try again.";
  return { reason: "timed-out", message };
}

export function expulsion(reason: Ending): Failure {
  const message = reason === "removed"
    ? "The host removed this machine from the game."
    : "The others lost touch with this machine, and went on without it.";
  return { reason, message };
}

/** "10.0.0.2, port 47810" or "10.0.0.2, ports 47810 to 47817". */
function describe(addresses: Address[]): string {
  const places = [...Map.groupBy(addresses, ipOf)].map(([ip, group]) => {
    const ports = group.map(portOf);
    const [first, last] = [Math.min(...ports), Math.max(...ports)];
    return first === last ? `${ip}, port ${first}` : `${ip}, ports ${first} to ${last}`;
  });
  return places.join(" or ") || "any known address";
}
