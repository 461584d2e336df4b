// A message's first byte says which part of a LAN game it is for.

import type { Delivery, Mesh, PeerId } from "../../net/mod.ts";
import { encodeNote, type Note } from "./notes.ts";

export const Topic = { note: 0, piece: 1, session: 2 };

export function post(
  mesh: Mesh,
  to: PeerId,
  delivery: Delivery,
  head: ArrayLike<number>,
  body: Uint8Array,
): void {
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  mesh.send(to, delivery, bytes);
}

export function postNote(mesh: Mesh, to: PeerId, note: Note): void {
  post(mesh, to, "reliable-ordered", [Topic.note], encodeNote(note));
}
