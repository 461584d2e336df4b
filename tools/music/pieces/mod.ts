import { APPLE_CART } from "./apple_cart.ts";
import { CATS_PAW } from "./cats_paw.ts";
import { COCONUT_STOMP } from "./coconut_stomp.ts";
import { LEMON_SODA } from "./lemon_soda.ts";
import { PERISCOPE } from "./periscope.ts";
import { SLACK_WATER } from "./slack_water.ts";
import { UNDERTOW } from "./undertow.ts";

export const PIECES = [
  UNDERTOW,
  LEMON_SODA,
  PERISCOPE,
  COCONUT_STOMP,
  SLACK_WATER,
  APPLE_CART,
  CATS_PAW,
];
