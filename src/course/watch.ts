// Notices when a course's files are saved. It looks for itself, since the system's own watch ends
// when the folder is replaced, misses a network share, and keeps a failed program from exiting.

import { extname, join } from "node:path";

const LOOK_MILLISECONDS = 250;
/** Editors' swap files and backups have other endings. */
const ENDINGS = [".json", ".png", ".jpg", ".jpeg", ".glb"];

/** Calls back once the files have changed and then been left alone, as a save takes several steps. */
export function watchCourse(folder: string, onChange: () => void): Disposable {
  let seen = stampOf(folder), told = seen;
  const timer = setInterval(() => {
    const before = seen;
    seen = stampOf(folder);
    if (seen !== before || seen === told) return;
    told = seen;
    onChange();
  }, LOOK_MILLISECONDS);
  Deno.unrefTimer(timer);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

function stampOf(folder: string): string {
  return [folder, join(folder, "models")].flatMap(stampsIn).join("\n");
}

function stampsIn(folder: string): string[] {
  try {
    const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
    return names.filter((name) =>
      !name.startsWith(".") && ENDINGS.includes(extname(name).toLowerCase())
    )
      .sort().map((name) => {
        const { size, mtime } = Deno.statSync(join(folder, name));
        return `${name} ${size} ${mtime?.getTime()}`;
      });
  } catch {
    // It is missing, or in the middle of a save. Loading the course will say which.
    return [];
  }
}
