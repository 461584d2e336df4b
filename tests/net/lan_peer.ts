// A program for tests on real sockets. It prints a line of JSON whenever what it sees changes.
//
//   lan_peer.ts host|join|find NAME [BIND]      `join` enters the game called NAME, once it is found

import { setTimeout as sleep } from "node:timers/promises";
import { Finder, hostMesh, joinMesh, UdpSocket } from "../../src/net/mod.ts";

const [role, name, bind] = Deno.args;
const FRAME_MS = 16;
/** At half speed, so that a process starved by a busy machine is not taken for dead. */
const clock = () => performance.now() / 2;

let shown = "";
function show(view: unknown) {
  const line = JSON.stringify(view);
  if (line !== shown) console.log(shown = line);
}

async function find() {
  await using socket = UdpSocket.open({ port: 0, bind });
  const finder = new Finder(socket, socket.probeAddresses());
  for (;; await sleep(FRAME_MS)) {
    const games = finder.update(clock());
    show({ games: games.map(({ advert, address }) => `${advert} at ${address}`).sort() });
    const game = role === "join" && games.find(({ advert }) => advert === name);
    if (game) return game.address;
  }
}

const options = { secret: crypto.randomUUID(), version: "1" };
const address = role === "host" ? undefined : await find();
await using socket = UdpSocket.open({ bind });
const mesh = address ? joinMesh(socket, [address], options) : hostMesh(socket, options);
mesh.advertise(name);

for (;; await sleep(FRAME_MS)) {
  const ending = mesh.update(clock()).find(({ kind }) => kind === "ended");
  if (ending) throw new Error(JSON.stringify(ending));
  const members = mesh.roster.members.map(({ id }) => id);
  show({ members, relayed: members.filter((id) => mesh.link(id).isRelayed) });
}
