// LAN play, knowing no game. Nothing here has a timer or a clock: each part is given `now`.
//
//   await using socket = UdpSocket.open({ port, bind });  // or a simulated network's
//   const mesh = hostMesh(socket, { secret, version, code });
//   const mesh = joinMesh(socket, await resolveAddress("den-pc"), { secret, version, code });
//   const mesh = joinMesh(socket, dropped.addresses, options);     // any member's address will do
//   for (const event of mesh.update(now)) ...             // the first is a roster, or `ended`
//
//   await using socket = UdpSocket.open({ port: 0, bind });
//   const finder = new Finder(socket, socket.probeAddresses());
//   finder.update(now);                                   // the games that have answered lately

export { Finder, type FoundGame } from "./finder.ts";
export { hostMesh, joinMesh } from "./peer.ts";
export * from "./rollback/mod.ts";
export * from "./socket.ts";
export * from "./types.ts";
export { DEFAULT_PORT, NetworkError, resolveAddress } from "./udp/addresses.ts";
export { type SocketOptions, UdpSocket } from "./udp/udp_socket.ts";
