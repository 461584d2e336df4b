import assert from "node:assert/strict";
import { Finder, type FoundGame, hostMesh, MOST_ADVERT_BYTES } from "../../src/net/mod.ts";
import { Machine, Party, VERSION } from "./party.ts";

function finderIn({ network }: Party, targets: string[]) {
  const node = network.add();
  const finder = new Finder(node, targets);
  const seen = { games: [] as FoundGame[] };
  node.onTick = (now) => seen.games = finder.update(now);
  return seen;
}

Deno.test("only the host answers a finder, which follows the game to its next host", () => {
  const party = new Party(3, { loss: 0.2 }, 1, "gull");
  const [host, heir] = party.machines;
  party.machines.forEach(({ mesh, id }) => mesh.advertise(`machine ${id}`));
  const seen = finderIn(party, party.machines.map(({ address }) => address));
  party.network.run(2000);
  const game = { id: seen.games[0].id, version: VERSION, hasCode: true };
  assert.deepEqual(seen.games, [{
    ...game,
    address: host.address,
    members: 3,
    advert: "machine 1",
  }]);
  host.node.crash();
  party.network.run(3000);
  assert.deepEqual(seen.games, [{
    ...game,
    address: heir.address,
    members: 2,
    advert: "machine 2",
  }]);
  party.running.forEach((machine) => machine.leave());
  party.network.run(3000);
  assert.deepEqual(seen.games, []);
});

Deno.test("an advert is cut between characters, and can give no orders to a terminal", () => {
  const party = new Party(1);
  party.machines[0].mesh.advertise("\x1b[2J\u202e" + "é".repeat(500));
  const seen = finderIn(party, [party.machines[0].address]);
  party.network.run(100);
  assert.equal(seen.games[0].advert, " [2J " + "é".repeat(Math.floor((MOST_ADVERT_BYTES - 7) / 2)));
});

Deno.test("a refusal says why", () => {
  const party = new Party(7, { loss: 0.2 }, 1, "gull");
  const refusalOf = (options: object) => {
    const { reason, message } = party.endingOf(party.join(undefined, options));
    assert.equal(reason, "refused");
    return message;
  };
  assert.match(refusalOf({ code: "tern" }), /10\.0\.0\.1:47810 has a different join code/);
  assert.match(refusalOf({ code: undefined }), /needs a join code/);
  assert.match(refusalOf({ version: "2.0" }), /is version 1\.0, and this is version 2\.0/);
  assert.match(refusalOf({ secret: party.machines[3].secret }), /already has this machine/);
  assert.equal(party.machines[0].mesh.roster.epoch, 7);
  party.join();
  party.settle();
  assert.match(refusalOf({}), /is full: it has 8 machines/);
});

Deno.test("of two machines that race for the last place, one is told that it is full", () => {
  const party = new Party(7, { delayMs: 30 });
  const rivals = [2, 5].map((door) => party.join([party.machines[door].address]));
  party.network.runUntil(
    "a refusal",
    () => rivals.some(({ ending }) => /full/.test(ending?.message ?? "")),
  );
  party.settle();
  assert.equal(party.running.length, 8);
});

Deno.test("a time-out names the address, the port and the firewall", () => {
  const party = new Party(1);
  const one = party.endingOf(party.join(["10.0.0.99:5000"]));
  assert.equal(one.reason, "timed-out");
  assert.match(one.message, /10\.0\.0\.99, port 5000.*firewall/);
  const several = party.endingOf(party.join(["10.0.0.99:5000", "10.0.0.99:5001"]));
  assert.match(several.message, /10\.0\.0\.99, ports 5000 to 5001/);
});

Deno.test("a machine that reaches two games enters only one, and an open game needs no code", () => {
  const party = new Party(1, { loss: 0.3 });
  const node = party.network.add();
  const hosts = [
    party.machines[0],
    new Machine(node, hostMesh(node, { secret: "b", version: VERSION }), "b"),
  ];
  const guest = party.join(hosts.map(({ address }) => address), { code: "needless" });
  party.network.runUntil("the guest", () => guest.id);
  party.network.run(3000);
  assert.deepEqual(hosts.map(({ rosters }) => rosters.length).sort(), [1, 2]);
});
