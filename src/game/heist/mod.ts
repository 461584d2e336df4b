export { type LevelData, type Stop, TOOL_NAMES, type ToolName } from "./level.ts";
