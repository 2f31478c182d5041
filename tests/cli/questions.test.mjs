// Asking questions: the forms of output, the options, typed input and refusals.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, fileOf, json, run, savedForms } from "./support.mjs";

test("plain output is the answer and then its explanation", () => {
  const { answer, explanation } = json("circle survivor 41 3");
  assert.notEqual(explanation, "");
  const { status, stdout, stderr } = run("circle survivor 41 3");
  assert.deepEqual([status, stderr, ...stdout.split("\n").slice(0, 2)], [0, "", answer, explanation]);
});

test("--json keeps every digit, and may stand anywhere", () => {
  assert.equal(json("rings moves 101").answer, String((2n ** 102n - 1n) / 3n));
  assert.equal(JSON.parse(run("--json cards for 5").stdout).answer, "4 1");
});

test("--csv prints the table, or else an item a row", () => {
  const rowsOf = (words) => run(`${words} --csv`).stdout.trim().split(/\r?\n/);
  const { columns, rows } = json("circle table 5 2").table;
  assert.deepEqual(rowsOf("circle table 5 2"), [columns, ...rows].map(String));
  assert.deepEqual(rowsOf("sieve factor 30").slice(-3).map(Number.parseFloat), [2, 3, 5]);
});

test("--threads changes no answer", () => {
  for (const question of ["sieve count 3e8 --method sieve", "hailstone longest 3e7", "sheep count 9 5"]) {
    const alone = json(`${question} --threads 1`);
    assert.deepEqual(json(`--threads=3 ${question}`), alone);
  }
  assert.equal(json("cards for 3 --threads 2").answer, "2 1");
  assertRefused("cards for 3 --threads 0", /--threads.*least is 1/);
  assertRefused("cards for 3 --threads many", /--threads.*many/);
  assertRefused("cards for 3 --threads", /--threads.*no number/);
});

test("a number may be typed in many ways, and is echoed", () => {
  const forms = ["2,048", "2 048", "2\u202f048", "2_048", "2'048", "2048.0", "2.048e3", "2^11", "2**11", "2¹¹"];
  for (const typed of [...forms, "0b100000000000", "+2048", "002048", "２０４８", "٢٠٤٨", "2^12-2048"]) {
    const { answer, understood } = json(["cards", "for", typed]);
    assert.deepEqual([answer, understood.endsWith("2,048.")], ["2048", true], typed);
  }
  assertRefused("cards for 2.048", /2\.048 or 2048/);
  assertRefused("cards for 20,48", /groups of three/);
  assertRefused("cards for 12cm", /“12cm” is not a number/);
  assertRefused("cards for 1.5", /not a whole number/);
  assertRefused("cards for -3", /too small/);
});

test("a list may be typed in many ways, or piped in", () => {
  for (const list of ["5,10,20,25", "25; 20; 10; 5;", "５，１０，２０，２５", "5\t10\n20 25"]) {
    assert.equal(json(["bridge", "best", list]).answer, "60", list);
  }
  assert.equal(json("bridge best -", "5\r\n10\r\n20\r\n25\r\n").answer, "60");
  assert.equal(json("bridge best 0.1 0.2 0.3").answer, "0.6");
});

test("words ignore letter case", () => {
  assert.deepEqual(json("PEGS Solve English --Empty D4"), json("pegs solve english --empty d4"));
});

test("a mistyped word gets the nearest right one", () => {
  assertRefused("seive count 10", /Did you mean sieve\?/);
  assertRefused("circle surviver 5 2", /Did you mean survivor\?/);
  assertRefused("pegs solve english --finsh d4", /Did you mean --finish\?/);
  assertRefused("pegs solve englsh", /english/);
  assertRefused("sieve count 10 --method seive", /Did you mean sieve\?/);
  assertRefused("paly toy=frogs", /Did you mean play\?/);
  assertRefused("--verison", /Did you mean --version\?/);
  assertRefused("dominoes count 3", /cards.*sheep/);
});

test("wrong arguments are refused with the cause", () => {
  assertRefused("sieve", /Which question\?.*count/);
  assertRefused("circle survivor 41", /STEP is missing/);
  assertRefused("circle survivor 41 2 7", /“7” is one argument too many/);
  assertRefused("pegs solve english --finish", /--finish needs a value/);
  assertRefused("pegs solve english --finish d4 --finish d1", /twice/);
  assertRefused("rings moves 3 --double=yes", /takes no value/);
});

test("a refusal passes no control character to the terminal", () => {
  const { status, stderr } = run(["cards", "for", "\x1b[2Jx"]);
  assert.deepEqual([status, stderr.includes("\x1b")], [2, false]);
});

test("a board reads the same however it was saved, from a file or from stdin", () => {
  const expected = json("pegs solve 4x3:OPPOPPHPOPHO");
  for (const [form, bytes] of Object.entries(savedForms("  o o\no o . o\n  o .\n"))) {
    assert.deepEqual(json(["pegs", "solve", fileOf("board.txt", bytes)]), expected, form);
    assert.deepEqual(json("pegs solve -", bytes), expected, form);
  }
});

test("a board file that cannot be read is named", () => {
  assertRefused("pegs solve missing.txt", /Cannot read missing\.txt: No such file/);
  assertRefused("pegs solve /", /Cannot read \/: Is a directory/);
  assertRefused(["pegs", "solve", fileOf("empty.txt", "")], /nothing was given/);
  assertRefused(["pegs", "solve", fileOf("strange.txt", "ooo\noqo\no.o\n")], /Line 2/);
});
