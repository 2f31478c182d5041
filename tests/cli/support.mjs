// Runs the numtoys command as a process. The variable NUMTOYS names another build of it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { root } from "../browser/support/server.mjs";

export const program = resolve(process.env.NUMTOYS ?? join(root, "build/native/numtoys"));
assert.ok(existsSync(program), `${program} is not built; run ./dev test cli`);

export const toys = ["cards", "sieve", "circle", "hailstone", "frogs", "pegs", "bridge", "rings", "sheep"];

/** Every command runs in this folder, which goes when the tests end. */
export const scratch = mkdtempSync(join(tmpdir(), "numtoys-cli-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const surroundings = {
  cwd: scratch,
  env: { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}` },
  encoding: "utf8",
  maxBuffer: 2 ** 28,
  timeout: 300_000,
};

export function fileOf(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return name;
}

/** `words` is an array, or a line whose words are separated by spaces. */
export const wordsOf = (words) => (Array.isArray(words) ? words : words.split(" ").filter(Boolean));

export function run(words, input = "") {
  return spawnSync(program, wordsOf(words), { ...surroundings, input });
}

/** A line of Bash, with `numtoys` on its PATH and `words` as "$@". */
export function shell(line, words = []) {
  return spawnSync("bash", ["-o", "pipefail", "-c", line, "bash", ...words], { ...surroundings, input: "" });
}

/** The object of a command that succeeds and prints nothing else. */
export function json(words, input) {
  const { status, stdout, stderr } = run([...wordsOf(words), "--json"], input);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" }, `${words}: ${stdout}`);
  assert.match(stdout, /^[^\n]+\n$/);
  return JSON.parse(stdout);
}

/** The same cause comes on stderr, and with --json as `error`. */
export function assertRefused(words, cause, input) {
  const asJson = run([...wordsOf(words), "--json"], input);
  assert.deepEqual([asJson.status, asJson.stderr], [2, ""], `${words}: ${asJson.stdout}`);
  const { error } = JSON.parse(asJson.stdout);
  assert.match(error, cause);
  const { status, stdout, stderr } = run(words, input);
  assert.deepEqual({ status, stdout, stderr }, { status: 2, stdout: "", stderr: `numtoys: ${error}\n` });
}

/** The ways in which editors and systems save the same text. */
export function savedForms(text) {
  const windows = text.replaceAll("\n", "\r\n");
  const wide = () => Buffer.from(`\ufeff${windows}`, "utf16le");
  return {
    plain: text,
    "without a last line end": text.trimEnd(),
    CRLF: windows,
    "CR alone": text.replaceAll("\n", "\r"),
    BOM: `\ufeff${windows}`,
    "UTF-16 LE": wide(),
    "UTF-16 BE": wide().swap16(),
    "trailing spaces and blank lines": `\n${text.replaceAll("\n", " \t\n\n")}`,
    "a title": `My favourite\n${text}`,
    capitals: text.toUpperCase(),
  };
}
