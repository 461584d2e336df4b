/** A problem that the player can mend. Its message names the cause and the remedy, in a line or two. */
export class Failure extends Error {
  override name = "Failure";
}
