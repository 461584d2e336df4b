import { KeyPair } from "../keys.ts";
import { type MeshOptions, MOST_VERSION_BYTES } from "../types.ts";

export interface Credentials {
  keys: KeyPair;
  version: string;
  /** Empty for none. */
  code: string;
}

export function credentialsOf({ secret, version, code = "" }: MeshOptions): Credentials {
  if (new TextEncoder().encode(version).length > MOST_VERSION_BYTES) {
    throw new RangeError(`A version may have at most ${MOST_VERSION_BYTES} bytes: ${version}`);
  }
  // A code is passed on by word of mouth, which does not carry letter case.
  return { keys: new KeyPair(secret), version, code: code.normalize("NFKC").trim().toLowerCase() };
}
