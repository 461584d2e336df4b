/** Something this machine lacks. Its message names the cause and the remedy, in a line or two. */
export class PlatformError extends Error {
  override name = "PlatformError";
}
