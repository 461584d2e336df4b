export { junctionsOf, type TownData } from "./town.ts";
