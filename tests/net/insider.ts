// A member that joins properly, and can then seal whatever a test likes.

import type { Frame } from "../../src/net/channels/seal.ts";
import { Applicant } from "../../src/net/joining/applicant.ts";
import { credentialsOf } from "../../src/net/joining/credentials.ts";
import { Membership } from "../../src/net/mesh/membership.ts";
import { type Machine, type Party, VERSION } from "./party.ts";

export function insiderOf(party: Party) {
  const { network } = party;
  const node = network.add();
  const credentials = credentialsOf({ secret: "insider", version: VERSION, code: party.code });
  const applicant = new Applicant(node, credentials, [party.machines[0].address]);
  let joined: Membership | undefined;
  node.onTick = (now) => {
    for (const datagram of node.receive()) {
      joined?.switchboard.receive(datagram.bytes, now, datagram.from);
      const admission = !joined && applicant.receive(datagram, now);
      if (admission) joined = new Membership(node, credentials.keys, admission, now);
    }
    (joined ?? applicant).flush(now);
  };
  network.run(500);
  const membership = joined!;
  const seal = (to: Machine, ...frames: Frame[]) =>
    membership.switchboard.linkTo(to.id)!.channel.wrap(frames, network.now);
  const send = (to: Machine, ...frames: Frame[]) => node.send(to.address, seal(to, ...frames));
  return { node, membership, keys: credentials.keys, id: membership.self.id, seal, send };
}
