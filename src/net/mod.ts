// LAN play, knowing no game. Nothing here has a timer or a clock: each part is given `now`.
//
//   using socket = UdpSocket.open({ port, bind });       // or a simulated network's
//   const mesh = hostMesh(socket, { secret, version, code });
//   const mesh = joinMesh(socket, await resolveAddress("den-pc"), { secret, version, code });
//   const mesh = joinMesh(socket, dropped.addresses, options);     // any member's address will do
//   for (const event of mesh.update(now)) ...            // the first is a roster, or `ended`
//
//   const finder = new Finder(socket, socket.probeAddresses());
//   finder.update(now);                                  // the games that have answered lately

export * from "./socket.ts";
export * from "./types.ts";
