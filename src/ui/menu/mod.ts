export { drawCurtain } from "./curtain.ts";
