// Puts a peer on a real socket, in the match's Worker.

import { hostMesh, joinMesh, NetworkError, resolveAddress, UdpSocket } from "../../net/mod.ts";
import type { LanNews, OpenRequest } from "./line.ts";
import { Peer } from "./peer.ts";
import { LAN_VERSION } from "./version.ts";

/** If that cannot be done, `tell` hears why. */
export async function openPeer(
  request: OpenRequest,
  tell: (news: LanNews) => void,
): Promise<Peer | undefined> {
  const { target, port, bind, secret, code, players, autopilot } = request;
  const options = { secret, code, version: LAN_VERSION };
  try {
    const isGuest = typeof target === "string";
    const addresses = isGuest ? await resolveAddress(target, port, bind) : undefined;
    // The port that a guest gives is the host's. It takes a usual one, in case it comes to host.
    const socket = UdpSocket.open({ port: isGuest ? undefined : port, bind });
    tell({ kind: "opened", addresses: socket.addresses });
    return new Peer({
      mesh: addresses ? joinMesh(socket, addresses, options) : hostMesh(socket, options),
      rejoin: (addresses) => joinMesh(socket, addresses, options),
      opening: isGuest ? undefined : target,
      players,
      autopilot,
      // The process may end as soon as it hears of the end, so the goodbyes must have left.
      tell: (news) => news.kind === "ended" ? socket.close().then(() => tell(news)) : tell(news),
    });
  } catch (error) {
    if (!(error instanceof NetworkError)) throw error;
    tell({ kind: "ended", message: error.message });
  }
}
