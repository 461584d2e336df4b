// Prints for programs or for people.

import type { ProgrammeResult } from "../match/mod.ts";
import { formatTime } from "../ui/mod.ts";
import type { OutputOptions } from "./options.ts";
import { writeOutput } from "./terminal.ts";

export function print({ json }: OutputOptions, value: unknown, rows: string[][]): void {
  writeOutput(json ? JSON.stringify(value) : tabulate(rows));
}

export function printResult(options: OutputOptions, result: ProgrammeResult): void {
  const teams = "teams" in result ? result.teams : undefined;
  const rows = result.racers.map((racer) => [
    String(racer.place),
    racer.name,
    racer.vehicle,
    racer.time === null ? racer.status : formatTime(racer.time),
    racer.bestLap === null ? "-" : formatTime(racer.bestLap),
    String(racer.missedGates),
    String(racer.rescues),
    String(racer.itemsUsed),
    String("points" in racer ? racer.points : racer.score ?? ""),
  ]);
  print(options, result, [
    [
      "Place",
      "Name",
      "Vehicle",
      "Time",
      "Best lap",
      "Missed gates",
      "Rescues",
      "Power-ups",
      result.mode === "cup" || teams ? "Points" : "",
    ],
    ...rows,
  ]);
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
