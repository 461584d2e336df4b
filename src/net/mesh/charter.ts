// The roster as it travels, with all that a member needs to take over as host:
//
//   charter:  | epoch u32 | next id u16 | count u8 | member... | count u8 | ban... |
//   member:   | id u16 | entrant |
//   entrant:  | identity 32 | nonce 8 | ip 4 | port u16 |          also the body of a petition
//   ban:      | start of identity 8 | ip 4 |
//
// The first member is the host. Addresses are as the sender knows them.

import { Reader, Writer } from "../bytes.ts";
import { KEY_BYTES } from "../keys.ts";
import { type Address, addressOf, ipOf, isLoopback, portOf } from "../socket.ts";
import { MOST_MEMBERS, type PeerId, type Roster } from "../types.ts";

export const NONCE_BYTES = 8;
export const LAST_ID = 0xffff;
const BANNED_IDENTITY_BYTES = 8;
const MOST_BANS = 32;
const NO_IP = "0.0.0.0";
/** What a sender gives as its own address, which it cannot know. */
export const SENDER_ADDRESS = addressOf(NO_IP, 0);

/** One process on one machine. */
export interface Entrant {
  identity: string;
  /** New for each attempt to join, so that a returning machine is not taken for its old self. */
  nonce: string;
  address: Address;
}

export interface Entry extends Entrant {
  id: PeerId;
}

interface Ban {
  identity: string;
  ip: string;
}

export interface Charter {
  epoch: number;
  nextId: PeerId;
  members: Entry[];
  bans: Ban[];
}

export function rosterOf({ epoch, members }: Charter): Roster {
  return {
    epoch,
    host: members[0].id,
    members: members.map(({ id, identity }) => ({ id, identity })),
  };
}

export function isSameProcess(a: Entrant, b: Entrant): boolean {
  return a.identity === b.identity && a.nonce === b.nonce;
}

export function isBanned({ bans }: Charter, { identity, address }: Entrant): boolean {
  return bans.some((ban) => identity.startsWith(ban.identity) || ban.ip === ipOf(address));
}

/** A new identity costs nothing, so the address is barred too, unless another member shares it. */
export function withBan({ bans, members }: Charter, { id, identity, address }: Entry): Ban[] {
  const ip = ipOf(address);
  const isShared = isLoopback(ip) ||
    members.some((other) => other.id !== id && ipOf(other.address) === ip);
  const ban = { identity: identity.slice(0, 2 * BANNED_IDENTITY_BYTES), ip: isShared ? NO_IP : ip };
  return [...bans, ban].slice(-MOST_BANS);
}

const out = new Writer();

function putEntrant({ identity, nonce, address }: Entrant): Writer {
  return out.hex(identity).hex(nonce).address(address);
}

function getEntrant(reader: Reader, sender: Address): Entrant {
  const identity = reader.hex(KEY_BYTES);
  const nonce = reader.hex(NONCE_BYTES);
  return { identity, nonce, address: asSeenFromHere(reader.address(), sender) };
}

/** The sender's loopback is, to a different machine, the sender's own address. */
function asSeenFromHere(address: Address, sender: Address): Address {
  if (address === SENDER_ADDRESS) return sender;
  const isBesideSender = isLoopback(ipOf(address)) && !isLoopback(ipOf(sender));
  return isBesideSender ? addressOf(ipOf(sender), portOf(address)) : address;
}

export function writePetition(entrant: Entrant): Uint8Array {
  return putEntrant(entrant).take();
}

export function readPetition(body: Uint8Array, sender: Address): Entrant | undefined {
  const reader = new Reader(body);
  return reader.whole(getEntrant(reader, sender));
}

export function writeCharter({ epoch, nextId, members, bans }: Charter): Uint8Array {
  return out.u32(epoch).u16(nextId)
    .list(members, (member) => {
      out.u16(member.id);
      putEntrant(member);
    })
    .list(bans, ({ identity, ip }) => out.hex(identity).ip(ip))
    .take();
}

export function readCharter(body: Uint8Array, sender: Address): Charter | undefined {
  const reader = new Reader(body);
  const [epoch, nextId] = [reader.u32(), reader.u16()];
  const members = reader.list(
    MOST_MEMBERS,
    () => ({ id: reader.u16(), ...getEntrant(reader, sender) }),
  );
  const bans = reader.list(
    MOST_BANS,
    () => ({ identity: reader.hex(BANNED_IDENTITY_BYTES), ip: reader.ip() }),
  );
  const isInOrder = members.every(({ id }, i) => id > (members[i - 1]?.id ?? 0) && id < nextId);
  const identities = new Set(members.map(({ identity }) => identity));
  if (members.length === 0 || !isInOrder || identities.size < members.length) return undefined;
  return reader.whole({ epoch, nextId, members, bans });
}
