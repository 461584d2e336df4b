/** A problem that the player can mend. Its message names the cause and the remedy, in a line or two. */
export class Failure extends Error {
  override name = "Failure";
}

/** Why a file could not be used, without the system's error number and path. */
export function causeOf(fileError: unknown): string {
  return (fileError as Error).message.split(/ \(|:/)[0].toLowerCase();
}
