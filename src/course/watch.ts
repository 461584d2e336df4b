// Notices when a course's files are saved.

import { basename, extname } from "node:path";
import { causeOf, Failure } from "../scene/mod.ts";

/** An editor saves in several steps, and an import writes several files. */
const SETTLING_MILLISECONDS = 300;
/** Editors' swap files and backups have other endings. */
const ENDINGS = [".json", ".png", ".jpg", ".jpeg", ".glb"];

/** Calls back each time that the files have changed and then been left alone for a moment. */
export function watchCourse(folder: string, onChange: () => void): Disposable {
  const watcher = open(folder);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listen = async () => {
    for await (const { kind, paths } of watcher) {
      if (kind === "access" || !paths.some(isPart)) continue;
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLING_MILLISECONDS);
    }
  };
  // If the watch breaks, loading the course again will say what has become of it.
  listen().catch(onChange);
  return {
    [Symbol.dispose]() {
      clearTimeout(timer);
      watcher.close();
    },
  };
}

function open(folder: string): Deno.FsWatcher {
  try {
    return Deno.watchFs(folder);
  } catch (error) {
    throw new Failure(`Cannot watch ${folder} for changes: ${causeOf(error)}.`);
  }
}

function isPart(path: string): boolean {
  return ENDINGS.includes(extname(path)) && !basename(path).startsWith(".");
}
