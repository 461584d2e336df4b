import assert from "node:assert/strict";
import { bytesOf, Party, textOf } from "./party.ts";

const POOR = { loss: 0.2, duplicates: 0.05, delayMs: 60, jitterMs: 30 };

for (
  const [who, victims] of Object.entries({
    "a guest": [2],
    "the host": [0],
    "the host and its heirs": [0, 1, 2],
    "all but one": [0, 1, 2, 4],
  })
) {
  Deno.test(`when ${who} cannot be heard, one new roster follows within 1.2 s`, () => {
    const party = new Party(5, { loss: 0.05, delayMs: 40 });
    const { machines, network } = party;
    network.run(500);
    const rosters = party.machines[3].rosters.length;
    for (const index of victims) machines[index].node.crash();
    assert.ok(party.settle() <= 1200);
    assert.equal(machines[3].mesh.roster.host, party.running[0].id);
    assert.equal(machines[3].rosters.length, rosters + 1);
    party.exchange();
  });
}

Deno.test("a death at any moment of a migration leaves one roster", () => {
  for (let afterMs = 900; afterMs <= 1150; afterMs += 17) {
    const party = new Party(4, POOR, afterMs);
    party.machines[0].node.crash();
    party.network.run(afterMs);
    party.machines[1].node.crash();
    party.settle();
    party.exchange();
  }
});

Deno.test("a newcomer gets in although the host dies at any moment of its joining", () => {
  for (let afterMs = 0; afterMs <= 700; afterMs += 35) {
    const party = new Party(3, POOR, afterMs);
    const newcomer = party.join(party.machines.map(({ address }) => address));
    party.network.run(afterMs);
    party.machines[0].node.crash();
    party.settle();
    assert.equal(newcomer.ids.length, 3);
    party.exchange();
  }
});

Deno.test("a newcomer that dies at any moment of its joining leaves no ghost", () => {
  for (let afterMs = 100; afterMs <= 600; afterMs += 50) {
    const party = new Party(2, POOR, afterMs);
    const newcomer = party.join();
    party.network.run(afterMs);
    newcomer.node.crash();
    party.network.run(3500);
    assert.ok(party.agree());
  }
});

Deno.test("leaving is noticed at once, and what was sent first still arrives", () => {
  const party = new Party(4);
  const [host, heir, guest] = party.machines;
  for (const leaver of [guest, host]) {
    leaver.mesh.send(heir.id, "reliable", bytesOf("bye"));
    leaver.leave();
    assert.ok(party.settle() < 100);
  }
  assert.deepEqual(heir.messages.map(({ from, bytes }) => [from, textOf(bytes)]), [[3, "bye"], [
    1,
    "bye",
  ]]);
  assert.equal(heir.mesh.roster.host, heir.id);
});

Deno.test("only the host can remove, and the removed stay out under any name and any host", () => {
  const party = new Party(4, POOR);
  const [host, heir, pest, guest] = party.machines;
  pest.mesh.remove(guest.id);
  party.network.cut(host, pest);
  party.network.run(1000);
  host.mesh.remove(pest.id);
  assert.equal(party.endingOf(pest).reason, "removed");
  party.settle([host, heir, guest]);
  host.leave();
  party.settle();
  for (const disguise of [{ at: pest.address }, { secret: pest.secret }]) {
    assert.match(party.endingOf(party.join([guest.address], disguise)).message, /host removed it/);
  }
  party.join();
  party.settle();
});

for (const [who, index] of [["guest", 2], ["host", 0]] as const) {
  Deno.test(`a ${who} that restarts at once replaces its old self, under the same identity`, () => {
    const party = new Party(8, POOR);
    const old = party.machines[index];
    const { identity } = old.mesh.roster.members[index];
    const returned = party.restart(old, [party.machines[5].address]);
    party.settle();
    assert.deepEqual(returned.mesh.roster.members.at(-1), { id: returned.id, identity });
    assert.ok(returned.id > 8);
    party.exchange();
  });
}

for (const [size, index] of [[2, 0], [2, 1], [4, 0], [4, 2]]) {
  Deno.test(`machine ${index + 1} of ${size} wakes from a freeze, learns it was dropped, and returns`, () => {
    const party = new Party(size, POOR);
    const sleeper = party.machines[index];
    const rosters = sleeper.rosters.length;
    sleeper.node.freeze(4000);
    assert.equal(party.endingOf(sleeper).reason, "dropped");
    assert.equal(sleeper.rosters.length, rosters);
    party.restart(sleeper, sleeper.mesh.addresses);
    party.settle();
    assert.equal(party.running.length, size);
  });
}

Deno.test("a machine that wakes to silence does not go on as host", () => {
  const party = new Party(3);
  const [host, guest, sleeper] = party.machines;
  sleeper.node.freeze(4000);
  party.network.run(2000);
  host.node.crash();
  guest.node.crash();
  assert.equal(party.endingOf(sleeper).reason, "dropped");
  assert.equal(sleeper.mesh.roster.host, host.id);
});

Deno.test("a short freeze, or one that everybody shares, drops nobody", () => {
  const party = new Party(4, { delayMs: 20 });
  party.machines[0].node.freeze(700);
  party.network.run(3000);
  for (const { node } of party.machines) node.freeze(10_000);
  party.network.run(15_000);
  assert.ok(party.agree(party.machines) && party.running.length === 4);
});

for (const [size, loss] of [[2, 0.2], [5, 0.2], [2, 0.5]]) {
  Deno.test(`${size} idle machines drop nobody in five minutes of ${100 * loss}% loss and jitter`, () => {
    const party = new Party(size, { ...POOR, loss, jitterMs: 80 });
    const { epoch } = party.machines[0].mesh.roster;
    party.network.run(300_000);
    assert.equal(party.running.length, size);
    assert.equal(party.machines[0].mesh.roster.epoch, epoch);
  });
}

Deno.test("each side of a partition goes on alone", () => {
  const party = new Party(5, POOR);
  const sides = [[0, 3], [1, 2, 4]].map((side) => side.map((i) => party.machines[i]));
  for (const a of sides[0]) for (const b of sides[1]) party.network.cut(a, b);
  for (const side of sides) party.settle(side);
  party.network.healAll();
  party.network.run(3000);
  for (const side of sides) {
    party.settle(side);
    party.exchange(side);
  }
});

Deno.test("a host that goes deaf, or dumb, does not take the others with it", () => {
  for (const isDeaf of [true, false]) {
    const party = new Party(4, POOR);
    const [host, ...rest] = party.machines;
    for (const other of rest) party.network.cutOneWay(isDeaf ? other : host, isDeaf ? host : other);
    party.settle(rest);
    party.exchange(rest);
  }
});
