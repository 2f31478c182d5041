// The solvers against their targets, natively and in WebAssembly. A wrong answer stops the benchmark.
import assert from "node:assert/strict";
import { basename } from "node:path";
import {
  byTurns,
  figure,
  inMegabytes,
  inMilliseconds,
  inUnits,
  median,
  native,
  peer,
  primesieve,
  table,
  wasm,
} from "./measure.mjs";
import { englishQuestions, grownQuestions, questionsIn } from "./positions.mjs";

const wasmAllowance = 2.5;

/** `must` and `aim` are in U, or in the time of `peer`. A range job has a `tenth`. */
const jobs = [
  { line: "pegs count english --finish d4", answer: "40861647040079968", must: 1, aim: 0.3 },
  { line: "sheep count 13 7", answer: "41", must: 0.8, aim: 0.3 },
  { line: "hailstone longest 1e9", tenth: "hailstone longest 1e8", answer: "670617279", must: 0.8, aim: 0.4 },
  { line: "hailstone verify 1 2^36", tenth: "hailstone verify 1 6871947673", answer: "yes", must: 3, aim: 0.8 },
  {
    line: "sieve count 1e10 --method sieve",
    tenth: "sieve count 1e9 --method sieve",
    answer: "455052511",
    must: 1.5,
    aim: 1,
  },
  { line: "sieve count 1e14", tenth: "sieve count 1e13", answer: "3204941750802", must: 6, aim: 1, peer: "1e14" },
];

const judged = (ratio, must, name = "U") => `${figure(ratio)} ${name}${ratio > must ? " **over**" : ""}`;

function answering(ask, line, answer, options) {
  const run = ask(line, options);
  assert.equal(run.reply.answer, answer, line);
  return run;
}

/** For byTurns. */
function timerOf(ask, { line, answer }, threads = 1) {
  return (options) => answering(ask, line, answer, { ...options, threads });
}

export function benchJobs({ wants }) {
  const rows = jobs
    .filter(({ line }) => wants(`jobs ${line}`))
    .map((job) => {
      const yardstick = job.peer ? (options) => peer("primecount", job.peer, options) : primesieve;
      const [{ seconds: scale }, here, there] = byTurns(yardstick, timerOf(native, job), timerOf(wasm, job));
      const name = job.peer ? "× primecount" : "U";
      return [
        `\`${job.line}\``,
        `${job.must} (${job.aim}) ${name}`,
        judged(here.seconds / scale, job.must, name),
        inMegabytes(here.megabytes),
        judged(there.seconds / scale, wasmAllowance * job.must, name),
        `${figure(there.seconds / here.seconds)} ×`,
        inMegabytes(there.megabytes),
      ];
    });
  if (rows.length === 0) return "";
  const columns = ["Job", "Must reach (aim)", "Native", "Memory", "Wasm", "Wasm to native", "Memory with Node"];
  const idle = inMegabytes(wasm("cards for 1").megabytes);
  return `${table(columns, rows)}\n\nWasm may take ${wasmAllowance} times the target. Node with an idle solver.js takes ${idle}.`;
}

export function benchRanges({ wants }) {
  const rows = jobs
    .filter(({ line, tenth }) => tenth && wants(`ranges ${line}`))
    .flatMap((job) =>
      Object.entries({ native, wasm }).map(([name, ask]) => {
        const timers = [primesieve, timerOf(ask, job), timerOf(ask, job, 2), (options) => ask(job.tenth, options)];
        const [unit, whole, two, tenth] = byTurns(...timers);
        const cost = (run) => `${inUnits(run.seconds, unit.seconds)}, ${inMegabytes(run.megabytes)}`;
        return [`\`${job.line}\``, name, cost(whole), cost(tenth), `${figure(two.seconds / whole.seconds)} ×`];
      }),
    );
  if (rows.length === 0) return "";
  const [one, two] = byTurns(primesieve, (options) => primesieve({ ...options, threads: 2 }));
  const control = `On two threads primesieve takes ${figure(two.seconds / one.seconds)} × its time on one.`;
  return `${table(["Job", "Build", "Whole", "A tenth of the size", "Time on two threads"], rows)}\n\n${control}`;
}

/** `rows` pairs each question with its answer, where that is known. The two builds must agree in any case. */
function positionsRow(name, target, rows) {
  const runs = rows.map(([line, answer]) => {
    const here = answer ? answering(native, line, answer) : native(line);
    assert.notEqual(here.reply.answer, "unknown", line);
    return [here, answering(wasm, line, here.reply.answer)];
  });
  const cells = [0, 1].flatMap((build) => {
    const times = runs.map((pair) => pair[build].seconds);
    const memory = Math.max(...runs.map((pair) => pair[build].megabytes));
    return [`${inUnits(median(times))}, ${inUnits(Math.max(...times))}`, inMegabytes(memory)];
  });
  return [`${name} (${rows.length})`, target, ...cells];
}

export function benchPositions({ wants, quick, files }) {
  if (!wants("positions pegs solve")) return "";
  const rows = files.map((file) => positionsRow(basename(file), "", questionsIn(file)));
  if (rows.length === 0) {
    const english = englishQuestions(quick ? 3 : 20, (line) => native(line).reply.answer === "solvable");
    const [unsettled, solvable] = [(line) => [line], (line) => [line, "solvable"]];
    rows.push(positionsRow("English, around the losing jump", "median 0.03 U, worst 1 U", english.map(unsettled)));
    rows.push(positionsRow("Grown boards, up to 9 by 9", "worst 0.1 U", grownQuestions(quick ? 9 : 60).map(solvable)));
  }
  const columns = ["`pegs solve`", "Must reach", "Native median, worst", "Memory", "Wasm median, worst", "With Node"];
  return `${table(columns, rows)}\n\nA process that does no work takes ${inMilliseconds(native("cards for 1").seconds)}.`;
}
