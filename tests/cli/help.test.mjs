// --help and --version, and every example that they and the manual show.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../browser/support/server.mjs";
import { assertRefused, json, run, shell, toys } from "./support.mjs";

function helpOn(words) {
  const { status, stdout, stderr } = run(`${words} --help`);
  assert.deepEqual([status, stderr], [0, ""], words);
  assert.match(stdout, /Usage:/);
  assert.doesNotMatch(stdout, /\{\d|\.ask\./, "a gap in the catalog");
  return stdout;
}

function examplesIn(help) {
  const examples = help.split(/\nExamples?:\n/)[1]?.match(/numtoys .*/g);
  assert.ok(examples, `no example in ${help}`);
  return examples;
}

function assertWorks(line) {
  const { status, stdout, stderr } = shell(line);
  assert.deepEqual([status, stderr], [0, ""], line);
  return stdout;
}

test("the overview has a working example for every toy", () => {
  const help = helpOn("");
  for (const words of ["", "-h", "help"]) assert.equal(run(words).stdout, help);
  const shown = examplesIn(help).map((example) => example.split(" ")[1]);
  assert.deepEqual(shown, toys);
});

for (const toy of toys) {
  test(`each question of ${toy} has help and a working example`, () => {
    for (const example of examplesIn(helpOn(toy))) {
      assert.deepEqual(examplesIn(helpOn(`${toy} ${example.split(" ")[2]}`)), [example]);
      assert.match(assertWorks(example), /^.+\n.+\n/, example);
    }
  });
}

test("each command has help and a working example", () => {
  for (const command of ["play", "draw", "check"]) examplesIn(helpOn(command)).forEach(assertWorks);
});

test("help on a question states its limits, and help on a mistyped one suggests", () => {
  assert.match(helpOn("circle survivor"), /PEOPLE.*1 to 10\^18/);
  assertRefused("circle survivr --help", /Did you mean survivor\?/);
});

test("--version is the project's", () => {
  const [, version] = readFileSync(join(root, "CMakeLists.txt"), "utf8").match(/Numtoys VERSION (\S+)/);
  assert.equal(run("--version").stdout, `numtoys ${version}\n`);
  assert.equal(json("--version").answer, version);
});

test("the manual's commands print what it shows", () => {
  const manual = readFileSync(join(root, "docs/command-line.md"), "utf8");
  const examples = [...manual.matchAll(/^ {4}\$ (.*)\n((?: {4}(?!\$).*\n)*)/gm)];
  assert.ok(examples.length >= 8);
  for (const [, line, shown] of examples)
    assert.equal(shell(`${line} 2>&1`).stdout, shown.replace(/^ {4}/gm, ""), line);
});
