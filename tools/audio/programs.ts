/** Runs a program to its end, and returns what it wrote to its standard error. */
export async function run(program: string, args: string[]): Promise<string> {
  const { success, stderr } = await new Deno.Command(program, { args }).output();
  const log = new TextDecoder().decode(stderr);
  if (!success) throw new Error(`${program} ${args.join(" ")} failed:\n${log}`);
  return log;
}

export function ffmpeg(...args: string[]): Promise<string> {
  return run("ffmpeg", ["-hide_banner", "-nostdin", "-nostats", "-y", ...args]);
}
