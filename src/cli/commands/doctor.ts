// Tries each thing that the game needs, and says how to mend what is missing.

import { dataFolder, settingsFolder, SettingsStore } from "../../app/mod.ts";
import { describeAudio } from "../../audio/mod.ts";
import { builtInCourses, findCourse, loadCourse } from "../../course/mod.ts";
import { NetworkError, UdpSocket } from "../../net/mod.ts";
import { openGpu } from "../../render/mod.ts";
import { Failure } from "../../scene/mod.ts";
import { describePlatform, type PlatformReport } from "../../window/mod.ts";
import { ExitStatus, isMendable } from "../errors.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";

const OLDEST_DENO = "2.9.6";

export async function doctor(options: OutputOptions): Promise<void> {
  let report: PlatformReport | undefined;
  const platform = () => report ??= describePlatform();
  const checks: Record<string, () => string | Promise<string>> = {
    Deno: checkDeno,
    SDL: () => platform().sdlVersion,
    Display: () => {
      const { videoDriver } = platform();
      if (typeof videoDriver !== "string") throw videoDriver;
      return videoDriver;
    },
    GPU: async () => {
      const { name, isSoftware } = await openGpu();
      return isSoftware
        ? `${name}, in software: a graphics card's own driver is much faster`
        : name;
    },
    Pads: () => platform().pads.join(", ") || "none plugged in; the keyboard works",
    Sound: describeAudio,
    Network: checkNetwork,
    Settings: () => {
      const troubles = new SettingsStore().takeNotices();
      if (troubles.length > 0) throw new Failure(troubles.join(" "));
      return settingsFolder();
    },
    "Saved in": dataFolder,
    Courses: () => builtInCourses().map((name) => loadCourse(findCourse(name)!).name).join(", "),
  };

  const findings = [];
  for (const [name, check] of Object.entries(checks)) {
    try {
      findings.push({ name, ok: true, detail: await check() });
    } catch (error) {
      if (!isMendable(error)) throw error;
      findings.push({ name, ok: false, detail: error.message.replaceAll("\n", " ") });
    }
  }
  print(
    options,
    findings,
    findings.map(({ name, ok, detail }) => [name, ok ? "ok" : "PROBLEM", detail]),
  );
  if (findings.some(({ ok }) => !ok)) Deno.exitCode = ExitStatus.failed;
}

/** Opens the socket that hosting would, and sends nothing. */
async function checkNetwork(): Promise<string> {
  try {
    await using socket = UdpSocket.open();
    if (socket.addresses.length === 0) return "not connected";
    return `others could join at ${socket.addresses.join(" or ")}, if the firewall lets UDP in`;
  } catch (error) {
    throw error instanceof NetworkError ? new Failure(error.message) : error;
  }
}

function checkDeno(): string {
  const version = Deno.version.deno;
  if (version.localeCompare(OLDEST_DENO, "en", { numeric: true }) >= 0) return version;
  throw new Failure(`Deno ${version} is too old. Run scripts/play, which fetches ${OLDEST_DENO}.`);
}
