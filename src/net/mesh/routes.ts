// Every member tells every other whom it hears directly, so each can find a way round a break. Links
// count one way at a time: a reply may take a different route.

import type { PeerId } from "../types.ts";
import type { Link } from "./link.ts";

/** The members to pass through, ending with `target`. `turn` varies the guess if there must be one. */
export function routeTo(
  target: Link,
  self: PeerId,
  links: Link[],
  now: number,
  turn: number,
): Link[] {
  if (!target.isDoubted(now) && target.hears(self)) return [target];
  const known = links.filter((link) => !link.isDoubted(now));
  const routes = shortestRoutes(self, known);
  const route = routes.get(target);
  if (route) return route;

  // We cannot tell whom it hears. Try each of the others in turn, favouring those who hear it.
  const others = links.filter((link) => link !== target);
  const likely = known.filter((link) => link !== target && link.hears(target.id));
  const candidates = likely.length && turn % 2 ? likely : others;
  const via = candidates[(turn >> 1) % candidates.length];
  return via ? [...routes.get(via) ?? [via], target] : [target];
}

function shortestRoutes(self: PeerId, links: Link[]): Map<Link, Link[]> {
  const routes = new Map(links.filter((link) => link.hears(self)).map((link) => [link, [link]]));
  // A map's loop reaches what is added during it, which makes this breadth-first.
  for (const [reached, route] of routes) {
    for (const link of links) {
      if (!routes.has(link) && link.hears(reached.id)) routes.set(link, [...route, link]);
    }
  }
  return routes;
}
