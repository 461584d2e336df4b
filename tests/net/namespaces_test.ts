import { isDeepStrictEqual } from "node:util";
import { Lan, type LanHost } from "../support/namespaces.ts";
import type { Program } from "../support/program.ts";

const peer = (host: LanHost, ...args: string[]) => host.deno(["tests/net/lan_peer.ts", ...args]);

function sees(program: Program, wanted: object) {
  return program.waitFor(`it to see ${JSON.stringify(wanted)}`, () => {
    const view = JSON.parse(program.lines.at(-1) ?? "{}");
    return isDeepStrictEqual(view, { ...view, ...wanted });
  });
}

Deno.test("every game on a LAN is found once, bound or not, unless it keeps to loopback", async () => {
  await using lan = await Lan.start(3);
  const [a, b, c] = lan.hosts;
  await using first = peer(a, "host", "first");
  await sees(first, { members: [1] });
  await using _second = peer(a, "host", "second");
  await using bound = peer(b, "host", "bound", b.ip);
  await using shy = peer(c, "host", "shy", "127.0.0.1");
  await Promise.all([sees(bound, { members: [1] }), sees(shy, { members: [1] })]);

  const games = [`bound at ${b.ip}:47810`, `first at ${a.ip}:47810`, `second at ${a.ip}:47811`];
  await using beside = peer(a, "find", "");
  await using boundFinder = peer(c, "find", "", c.ip);
  await using shyFinder = peer(c, "find", "", "127.0.0.1");
  await sees(beside, { games });
  await sees(boundFinder, { games });
  await sees(shyFinder, { games: ["shy at 127.0.0.1:47810"] });
});

Deno.test("real peers meet at 20% loss, relay round a firewall, and outlive their host", async () => {
  await using lan = await Lan.start(3);
  const [a, b, c] = lan.hosts;
  await lan.lose(0.2);
  await using first = peer(a, "host", "race");
  await using second = peer(b, "join", "race");
  await sees(second, { members: [1, 2] });
  await using third = peer(c, "join", "race");
  await sees(third, { members: [1, 2, 3] });

  await a.forbid(c);
  await sees(first, { members: [1, 2, 3], relayed: [3] });
  await lan.heal();
  await sees(first, { members: [1, 2, 3], relayed: [] });
  await lan.cut(b, c);
  await sees(third, { members: [1, 2, 3], relayed: [2] });
  await lan.heal();

  await first.stop("SIGKILL");
  await Promise.all([sees(second, { members: [2, 3] }), sees(third, { members: [2, 3] })]);
  await using finder = peer(a, "find", "");
  await sees(finder, { games: [`race at ${b.ip}:47810`] });
});
