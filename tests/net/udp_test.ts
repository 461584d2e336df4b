// Real sockets, on loopback only.

import assert from "node:assert/strict";
import {
  DEFAULT_PORT,
  Finder,
  hostMesh,
  joinMesh,
  type Mesh,
  type MeshEvent,
  resolveAddress,
  UdpSocket,
} from "../../src/net/mod.ts";
import { waitFor } from "../support/wait.ts";

const bind = "127.0.0.1";
const open = (port = 0) => UdpSocket.open({ port, bind });

Deno.test("a game is found, joined with its code, sent a course and left", async () => {
  await using hostSocket = open();
  await using guestSocket = open();
  await using finderSocket = open();
  const host = hostMesh(hostSocket, { secret: "a", version: "1", code: "Gull" });
  host.advertise("Ada's game");
  // A virtual clock, so that a busy machine cannot make anyone seem dead.
  let now = 0;
  const meshes: Mesh[] = [host];
  const events: MeshEvent[] = [];
  const until = <T>(what: string, check: () => T) =>
    waitFor(what, () => {
      now += 16;
      events.push(...meshes.flatMap((mesh) => mesh.update(now)));
      return check();
    });

  const finder = new Finder(finderSocket, finderSocket.probeAddresses(hostSocket.port));
  const game = await until("the game", () => finder.update(now)[0]);
  assert.deepEqual([game.address, game.advert], [hostSocket.addresses[0], "Ada's game"]);
  const addresses = await resolveAddress(`localhost:${hostSocket.port}`);
  const guest = joinMesh(guestSocket, addresses, { secret: "b", version: "1", code: " gull" });
  meshes.push(guest);
  await until("the guest", () => guest.self);

  const course = Uint8Array.from({ length: 600_000 }, (_, i) => i % 253);
  host.send(guest.self, "reliable", course);
  const message = await until("the course", () => events.find((event) => event.kind === "message"));
  assert.deepEqual(message.bytes, course);

  guest.leave(now);
  await guestSocket.close();
  const leftAt = now;
  await until("the goodbye", () => host.roster.members.length === 1);
  assert.ok(now - leftAt < 900, "it was dropped for silence");
});

Deno.test("a send that fails and a datagram that is too long are only lost", async () => {
  await using sender = open();
  await using receiver = open();
  const [address] = receiver.addresses;
  sender.send("127.0.0.1:0", Uint8Array.of(1));
  sender.send(address, new Uint8Array(70_000));
  sender.send(address, new Uint8Array(1201));
  sender.send(address, new Uint8Array(1200));
  const arrived = await waitFor("a datagram", () => receiver.receive()[0]);
  assert.deepEqual(arrived, { from: sender.addresses[0], bytes: new Uint8Array(1200) });
});

Deno.test("a port in use and an address that is not ours are explained", async () => {
  await using taken = open();
  assert.throws(() => open(taken.port), new RegExp(`port ${taken.port} is in use.*--port`));
  for (const bind of ["203.0.113.9", "127.x", "::1", ""]) {
    assert.throws(
      () => UdpSocket.open({ bind }),
      /not an IPv4 address of this machine.*127\.0\.0\.1/,
    );
  }
});

Deno.test("a typed address gives every default port, or the one asked for", async () => {
  const everyPort = await resolveAddress(" 10.1.2.3 ");
  assert.deepEqual([everyPort[0], everyPort.length], [`10.1.2.3:${DEFAULT_PORT}`, 10]);
  assert.deepEqual(await resolveAddress("10.1.2.3", 5000), ["10.1.2.3:5000"]);
  assert.deepEqual(await resolveAddress("10.1.2.3:6000", 5000), ["10.1.2.3:6000"]);
  for (
    const typed of [
      "",
      "10.1.2",
      "10.1.2.300",
      "a b",
      "::1",
      "pc:",
      "pc:x",
      "\x1b[2J",
      "a".repeat(300),
    ]
  ) {
    await assert.rejects(resolveAddress(typed), /^NetworkError: "\P{Cc}*" is not an address/u);
  }
  await assert.rejects(resolveAddress("10.1.2.3:70000"), /no port 70000/);
  await assert.rejects(resolveAddress("10.1.2.3", undefined, bind), /not on the network of 127/);
});
