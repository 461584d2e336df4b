// Who has gone, and what that means for this peer. Only the host acts on a death, and the host is
// the oldest member that has not gone, so no election is needed.

import type { Ending, PeerId } from "../types.ts";
import type { Link } from "./link.ts";
import { DISSENT_MS, type Patience, SILENCE_MS } from "./timing.ts";

/** Those who have left, or whom nobody hears. */
export function goneAmong(links: Link[], now: number, { dropped, sweptUp }: Patience): Link[] {
  const isUnheardFor = (link: Link, ms: number) =>
    link.hasBeenSilentFor(ms, now) &&
    links.every((voter) => voter.isLost(now) || (voter.status?.lost.includes(link.id) ?? true));
  const hasDied = (link: Link) =>
    isUnheardFor(link, dropped) || link.hasBeenSilentFor(SILENCE_MS.abandoned, now);
  const isSweeping = links.some(hasDied);
  return links.filter((link) =>
    link.parting === "leaving" ||
    (isSweeping && (hasDied(link) || isUnheardFor(link, sweptUp)))
  );
}

/** Alive, but no use to the host. */
export function isHopeless({ channel, dissentingSince = Infinity }: Link, now: number): boolean {
  return channel.hasOverflowed || now - dissentingSince >= DISSENT_MS;
}

/**
 * Why this peer is out, if it is. One member's word is not enough, unless it is the host's or we know
 * that we froze. Two or more that the rest have given up go on together, as after any partition.
 */
export function endingFor(
  links: Link[],
  gone: Link[],
  host: PeerId,
  hasJustWoken: boolean,
): Ending | undefined {
  const others = links.filter((link) => link.parting !== "leaving");
  const disowning = others.filter((link) => link.parting);
  const isAlone = others.length > 0 && others.every((link) => link.parting || gone.includes(link));
  if (disowning.some((link) => link.parting === "removed" && (isAlone || link.id === host))) {
    return "removed";
  }
  const signs = [isAlone, hasJustWoken, disowning.length > 0];
  return signs.filter(Boolean).length >= 2 ? "dropped" : undefined;
}
