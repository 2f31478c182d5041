// Folders outside the checkout, and the consumer project built in them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../browser/support/server.mjs";

/** The space in its name catches paths that are not quoted. It goes when the tests end. */
export const outside = mkdtempSync(join(tmpdir(), "numtoys packages "));
process.on("exit", () => rmSync(outside, { recursive: true }));

/** What a program prints. It must succeed. */
export function output(program, words = [], options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, words, { cwd: outside, encoding: "utf8", ...options });
  assert.equal(status, 0, `${program} ${words.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Builds, runs and checks the consumer where SDL2 and OpenGL cannot be found. Gives its build folder and its lines. */
export function tryConsumer(...options) {
  const [source, build] = [join(outside, "consumer"), join(outside, "consumer-build")];
  cpSync(join(root, "tests/packages/consumer"), source, { recursive: true });
  const noGui = ["SDL2", "OpenGL"].map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`);
  const plain = ["-DCMAKE_CXX_STANDARD=17", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_CXX_FLAGS="];
  output("cmake", ["-S", source, "-B", build, "-G", "Ninja", ...noGui, ...plain, ...options]);
  output("cmake", ["--build", build]);

  const commands = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  const { command } = commands.find(({ file }) => file === join(source, "main.cpp"));
  assert.doesNotMatch(command, / -(W|O|D|f|std=\S+20)/, "our flags reach the consumer");
  assert.equal(command.match(/ -(I|isystem )/g).length, 1, "the consumer sees more than our one header");
  assert.doesNotMatch(output("ldd", [join(build, "consumer")]), /SDL|libGL|X11/);

  const printed = output(join(build, "consumer")).matchAll(/^(\w+): (.*)$/gm);
  const lines = Object.fromEntries([...printed].map(([, name, text]) => [name, text]));
  assert.deepEqual([lines.answer, JSON.parse(lines.json).answer], ["15", "15"]);
  assert.match(lines.refusal, /“many” is not a number/);
  assert.deepEqual([lines.nothing, lines.game, lines.illegal], ["refused", "solvable in 15", "playing"]);
  return { build, lines };
}
