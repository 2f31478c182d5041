// Times whole processes, and lays results out as Markdown.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { root } from "../browser/support/server.mjs";

const program = process.env.NUMTOYS ?? join(root, "build/native/numtoys");
const peers = join(process.env.NUMTOYS_TOOLS ?? join(root, ".tools"), "bin");
const solverProcess = fileURLToPath(new URL("solver_process.mjs", import.meta.url));
export const solverAddress = pathToFileURL(process.env.NUMTOYS_SOLVER ?? join(root, "dist/solver.js")).href;

/** How often each process runs. Its fastest run counts, since noise only ever adds time. */
export const settings = { runs: 5 };

export const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];

/** GNU time reads the peak memory. */
function runOnce(command, input) {
  const began = performance.now();
  const done = spawnSync("time", ["--format=%M", ...command], { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - began) / 1000;
  if (done.status !== 0) {
    throw new Error(`${command.join(" ").slice(0, 200)} failed: ${done.error ?? done.stdout + done.stderr}`);
  }
  return { seconds, megabytes: Number(done.stderr.trim().split("\n").at(-1)) / 1024, stdout: done.stdout };
}

const fastest = (runs) => runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));

function measure(command, { input = "", runs = settings.runs } = {}) {
  return fastest(Array.from({ length: runs }, () => runOnce(command, input)));
}

/** The fastest run of each. They take turns, so that a slow spell of the machine falls on them all. */
export function byTurns(...timers) {
  const rounds = Array.from({ length: settings.runs }, () => timers.map((timer) => timer({ runs: 1 })));
  return timers.map((_, index) => fastest(rounds.map((round) => round[index])));
}

function asked(command, line, { threads = 1, ...options } = {}) {
  const run = measure([...command, ...line.split(" "), "--json", `--threads=${threads}`], options);
  return { ...run, reply: JSON.parse(run.stdout) };
}

export function peer(name, size, { threads = 1, ...options } = {}) {
  return measure([join(peers, name), size, `-t${threads}`], options);
}
export const primesieve = (options) => peer("primesieve", "1e10", options);
export const native = (line, options) => asked([program], line, options);

/** `seconds` runs from importing solver.js to the answer. `megabytes` includes Node itself. */
export function wasm(line, options) {
  const run = asked([process.execPath, solverProcess, solverAddress], line, options);
  return { ...run, seconds: run.reply.seconds };
}

let unitSeconds;
/** U: the time that primesieve takes on one thread to count the primes up to 10^10. */
export function unit() {
  unitSeconds ??= primesieve().seconds;
  return unitSeconds;
}

export const figure = (value) => String(Number(value.toPrecision(value < 100 ? 2 : 3)));
export const inUnits = (seconds, scale = unit()) => `${figure(seconds / scale)} U`;
export const inMilliseconds = (seconds) => `${figure(seconds * 1000)} ms`;
export const inMegabytes = (megabytes) => `${Math.round(megabytes)} MB`;

export function table(columns, rows) {
  return [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
