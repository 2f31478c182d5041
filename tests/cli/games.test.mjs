// numtoys play and numtoys draw.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, fileOf, json, run, savedForms, toys } from "./support.mjs";

const keys = "board=english&moves=d2-d4,f3-d3";
const record = `toy=pegs&${keys}`;
const link = `https://example.org/toys/pegs.html#${keys}`;
const play = (text, input) => json(["play", text], input);
const movesOf = (reply) => new URLSearchParams(reply.record).get("moves");

for (const toy of toys) {
  test(`${toy} is solved by its own solution, and drawn`, () => {
    const start = play(`toy=${toy}`);
    assert.deepEqual([start.status, start.verdict], ["playing", "solvable"]);
    for (const list of [start.legal, start.solution, start.hints]) {
      assert.ok(list.length > 0 && list.every((item) => typeof item === "string"));
    }
    const end = play(`toy=${toy}&moves=${start.solution}`);
    assert.deepEqual([end.status, end.solution], ["solved", []]);
    assert.deepEqual(play(end.record), end);

    const [before, after] = [start, end].map((reply) => run(["draw", reply.record]).stdout);
    assert.match(before, /^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\s*$/s);
    assert.notEqual(after, before);
  });
}

test("a lost game says so", () => {
  const { status, verdict, legal } = play("toy=pegs&board=3x1:PHP");
  assert.deepEqual([status, verdict, legal], ["stuck", "impossible", []]);
});

test("a link opens after mail and chat programs have handled it", () => {
  const expected = play(record);
  const wrapped = `> ${link.slice(0, 45)}\r\n> ${link.slice(45)}`;
  const encoded = encodeURIComponent(link);
  const others = [`${link}&utm_source=mail`, link.replace("&", "&amp;"), `https://example.org/embed.html#${record}`];
  for (const text of [link, `${link}.`, `<${link}>`, wrapped, encoded, encodeURIComponent(encoded), ...others]) {
    assert.deepEqual(play(text), expected, text);
  }
});

test("a record reads the same however it was saved, from a file or from stdin", () => {
  const expected = play(record);
  for (const [form, bytes] of Object.entries(savedForms(`${record}\n`))) {
    assert.deepEqual(play(fileOf("game.txt", bytes)), expected, form);
    assert.deepEqual(play("-", bytes), expected, form);
  }
  assert.equal(run("draw -", record).stdout, run(["draw", record]).stdout);
});

test("an illegal move is reported by number, and the moves before it are kept", () => {
  const illegal = `${record},d4-d4,e1-e3`;
  const asJson = run(["play", illegal, "--json"]);
  const reply = JSON.parse(asJson.stdout);
  assert.deepEqual([asJson.status, movesOf(reply)], [2, "d2-d4,f3-d3"]);
  assert.match(reply.error, /^Move 3 \(d4-d4\)/);
  for (const command of ["play", "draw"]) {
    const { status, stdout, stderr } = run([command, illegal]);
    assert.deepEqual([status, stderr, stdout], [2, `numtoys: ${reply.error}\n`, run([command, record]).stdout]);
  }
});

test("a link cut short keeps the moves that arrived, and says so", () => {
  const whole = play(`${record},e1-e3`).record;
  for (const lost of [8, 11, 12]) {
    const reply = play(whole.slice(0, -lost));
    assert.equal(movesOf(reply), "d2-d4");
    assert.match(reply.notice, /cut short: 1 of its 3 moves/);
  }
  assert.match(run(["play", whole.slice(0, -8)]).stderr, /cut short/);
});

test("a record that cannot be opened is refused with the cause", () => {
  for (const command of ["play", "draw"]) {
    assertRefused(command, /RECORD is missing/);
    assertRefused([command, "v=2&toy=pegs"], /newer/);
    assertRefused([command, "moves=1"], /names no toy/);
    assertRefused([command, "toy=pges"], /Did you mean pegs\?/);
    assertRefused([command, "missing.txt"], /Cannot read missing\.txt/);
  }
});

test("draw takes a size, a theme and the controls", () => {
  const usual = run("draw toy=sieve").stdout;
  assert.match(run("draw toy=sieve --width 400").stdout, /^<svg [^>]*viewBox="0 0 400 /);
  assert.equal(json("draw toy=sieve").answer, usual);
  assert.notEqual(run("draw toy=sieve --theme dark").stdout, usual);
  assert.ok(run("draw toy=cards --controls").stdout.length > run("draw toy=cards").stdout.length);
  assertRefused("draw toy=sieve --theme drak", /Did you mean dark\?/);
});
