import { UsageError } from "../errors.ts";
import type { HostOptions } from "../lan.ts";
import { attend } from "../meeting.ts";
import { planChoices } from "../plan.ts";

export async function host(options: HostOptions): Promise<void> {
  const { bots, seed, peers: quorum, rival } = options;
  if (rival !== undefined) {
    throw new UsageError("A rival cannot race on the LAN. Leave out --rival.");
  }
  await attend(options, async (players) => {
    // Each machine that is waited for brings a player at least.
    const { choices, course } = await planChoices(options, players.length + (quorum ?? 1) - 1);
    return { choices, course, bots, seed, quorum };
  });
}
