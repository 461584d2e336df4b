// Prints for programs or for people.

import type { ProgrammeResult } from "../match/mod.ts";
import { formatTime } from "../ui/mod.ts";
import type { OutputOptions } from "./options.ts";
import { writeOutput } from "./terminal.ts";

export function print({ json }: OutputOptions, value: unknown, rows: string[][]): void {
  writeOutput(json ? JSON.stringify(value) : tabulate(rows));
}

type Entry = ProgrammeResult["racers"][number];
type Column = [heading: string, read: (racer: Entry) => unknown];

const NAMES: Column[] = [["Place", ({ place }) => place], ["Name", ({ name }) => name]];
const VEHICLE: Column = ["Vehicle", ({ vehicle }) => vehicle];
const TIME: Column = ["Time", ({ time, status }) => time === null ? status : formatTime(time)];
const RESCUES: Column = ["Rescues", ({ rescues }) => rescues];
const POWER_UPS: Column = ["Power-ups", ({ itemsUsed }) => itemsUsed];
const RACE: Column[] = [
  ...NAMES,
  VEHICLE,
  TIME,
  ["Best lap", ({ bestLap }) => bestLap === null ? "-" : formatTime(bestLap)],
  ["Missed gates", ({ missedGates }) => missedGates],
  RESCUES,
  POWER_UPS,
];

const COLUMNS: Record<string, Column[]> = {
  cup: [...RACE, ["Points", (racer) => "points" in racer && racer.points]],
  smash: [...NAMES, VEHICLE, ["Points", ({ score }) => score], RESCUES, POWER_UPS],
  heist: [...NAMES, TIME, ["Coins", ({ coins }) => coins], POWER_UPS],
};

export function printResult(options: OutputOptions, result: ProgrammeResult): void {
  const teams = "teams" in result ? result.teams : undefined;
  const columns = COLUMNS[result.mode] ?? RACE;
  const rows = result.racers.map((racer) => columns.map(([, read]) => `${read(racer)}`));
  print(options, result, [columns.map(([heading]) => heading), ...rows]);
  if (options.json) return;
  if (teams) writeOutput(`\n${teams.map(({ name, score }) => `${name} ${score}`).join(", ")}`);
  writeOutput(`\n${result.course}, seed ${result.seed}, hash ${result.hash}`);
}

function tabulate(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()
  ).join("\n");
}
