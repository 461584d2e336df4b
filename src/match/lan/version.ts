// deno-lint-ignore spindrift/layers -- the release's number is kept nowhere else
import config from "../../../deno.json" with { type: "json" };
import { RULES_VERSION } from "../../game/mod.ts";

/** Only machines with the same may play together. */
export const LAN_VERSION = `${config.version} (rules ${RULES_VERSION})`;
