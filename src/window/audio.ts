export function describeAudio(): string {
  return "not yet";
}
