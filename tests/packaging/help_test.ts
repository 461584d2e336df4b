import { deepEqual, ok } from "node:assert/strict";
import { succeeds } from "../cli/spindrift.ts";

/** Each command's help, by the words that name it. */
async function helpOf(words: string[] = []): Promise<[string, string][]> {
  const help = await succeeds([...words, "--help"]);
  const beneath = help.match(/^Commands:\n(.+\n)+/m)?.[0].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  const rest = await Promise.all(beneath.map((name) => helpOf([...words, name])));
  return [[words.join(" "), help], ...rest.flat()];
}

Deno.test("each example in the help is of a command, with options that it lists", async () => {
  const helps = await helpOf();
  const examples = helps.flatMap(([, help]) => help.match(/(?<=^ {2}spindrift ).+/gm) ?? []);
  ok(examples.length > helps.length);
  const wrong = examples.filter((example) => {
    const [, help] = helps.findLast(([words]) => `${example} `.startsWith(`${words} `)) ?? [];
    const listed = help?.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
    return !listed || example.match(/--[\w-]+/g)?.some((option) => !listed.includes(option));
  });
  deepEqual(wrong, []);
});
