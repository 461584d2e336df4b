export { junctionsOf, metresFromLine, type TownData } from "./town.ts";
