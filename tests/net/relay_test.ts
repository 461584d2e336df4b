import assert from "node:assert/strict";
import { Party } from "./party.ts";

const POOR = { loss: 0.1, delayMs: 40, jitterMs: 20 };

const everyPairBut = (size: number, isKept: (from: number, to: number) => boolean) =>
  Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size])
    .filter(([from, to]) => from !== to && !isKept(from, to));

/** The directions that are cut, by index. */
const BREAKS = {
  "a link between guests": { size: 3, cuts: [[1, 2], [2, 1]] },
  "the link from the host to its heir": { size: 4, cuts: [[0, 1], [1, 0]] },
  "one direction of a link": { size: 3, cuts: [[0, 2]] },
  "all but a chain": { size: 5, cuts: everyPairBut(5, (from, to) => Math.abs(from - to) === 1) },
  "all but a one-way ring": { size: 3, cuts: everyPairBut(3, (from, to) => to === (from + 1) % 3) },
  "all but a star round a guest": {
    size: 8,
    cuts: everyPairBut(8, (from, to) => from === 5 || to === 5),
  },
};

for (const [what, { size, cuts }] of Object.entries(BREAKS)) {
  Deno.test(`with ${what} broken the others relay, until it heals`, () => {
    const party = new Party(size, POOR);
    const { network, machines } = party;
    const { epoch } = machines[0].mesh.roster;
    const relayed = () =>
      everyPairBut(size, (from, to) => !machines[from].mesh.link(machines[to].id).isRelayed).join(
        " ",
      );
    for (const [from, to] of cuts) network.cutOneWay(machines[from], machines[to]);
    party.exchange();
    network.run(4000);
    network.runUntil("just those to be relayed", () => relayed() === cuts.join(" "));
    network.healAll();
    network.runUntil("all to be direct", () => relayed() === "", 1000);
    party.settle(machines);
    assert.equal(machines[0].mesh.roster.epoch, epoch);
  });
}

Deno.test("a large message crosses the longest chain, in datagrams that still fit", () => {
  const party = new Party(8);
  const { network, machines } = party;
  network.tap = (_from, _to, bytes) => assert.ok(bytes.length <= 1200);
  for (const [from, to] of everyPairBut(8, (a, b) => Math.abs(a - b) === 1)) {
    network.cutOneWay(machines[from], machines[to]);
  }
  const bytes = Uint8Array.from({ length: 100_000 }, (_, i) => i % 251);
  machines[0].mesh.send(8, "reliable", bytes);
  for (let i = 0; i < 500; i++) {
    machines[0].mesh.send(8, "reliable-ordered", bytes.slice(0, i % 40));
  }
  network.runUntil("the messages", () => machines[7].messages.length === 501);
  assert.deepEqual(machines[7].messages.find(({ delivery }) => delivery === "reliable"), {
    kind: "message",
    from: 1,
    delivery: "reliable",
    bytes,
  });
  party.settle(machines);
});

Deno.test("when a relay dies another takes its place, and only it is dropped", () => {
  const party = new Party(4, POOR);
  const [a, relay, , d] = party.machines;
  party.network.cut(a, d);
  party.network.run(2000);
  relay.node.crash();
  party.settle();
  assert.equal(a.ids.length, 3);
  party.exchange();
});

Deno.test("a machine that cannot reach the host joins through a guest", () => {
  const party = new Party(3, POOR);
  const [host, , guest] = party.machines;
  party.network.cut(host, party.join([host.address, guest.address]));
  party.settle();
  party.exchange();
});

Deno.test("a member that the host knows by loopback is reached at the host's address", () => {
  const party = new Party(1);
  const [host] = party.machines;
  const neighbour = party.join([host.address], { at: "127.0.0.1:47811" });
  party.settle();
  const sentTo = new Set();
  const guest = party.join([host.address]);
  party.network.cutOneWay(neighbour, guest);
  party.network.tap = (from, to) => from === guest.address && sentTo.add(to);
  party.settle();
  assert.deepEqual(sentTo, new Set([host.address, "10.0.0.1:47811"]));
});
