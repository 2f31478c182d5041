// ./dev bench: runs the benchmarks and prints them as Markdown. docs/performance.md explains the figures.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { figure, settings, unit } from "./measure.mjs";
import { benchJobs, benchPositions, benchRanges } from "./solvers.mjs";
import { benchCancelling, benchLamp, benchScaling } from "./waiting.mjs";

const usage = `usage: ./dev bench [--quick] [FILTER...] [FILE.tsv...]

  FILTER    jobs, positions, ranges, lamp, cancel, scaling or frames; or words of a job, such as sieve
  FILE.tsv  peg positions in place of the seeded ones: on each line a question, a tab and its answer
  --quick   one run of each process instead of five, fewer positions, and frames only if named`;

const options = { quick: { type: "boolean" }, help: { type: "boolean", short: "h" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (values.help) {
  console.log(usage);
  process.exit(0);
}
const files = positionals.filter((word) => word.endsWith(".tsv"));
const filters = positionals.filter((word) => !files.includes(word));
const wants = (name) => filters.length === 0 || filters.some((filter) => name.includes(filter));
if (values.quick) settings.runs = 1;

async function benchFrames() {
  const wanted = values.quick ? filters.includes("frames") : wants("frames");
  return wanted ? (await import("./frames.mjs")).benchFrames() : "";
}

const sections = {
  "Large jobs on one thread": benchJobs,
  "Peg positions": benchPositions,
  "Range jobs": benchRanges,
  "The peg lamp": benchLamp,
  Cancelling: benchCancelling,
  "Ten times the input": benchScaling,
  "Frames and pages": benchFrames,
};

let printed = false;
for (const [title, bench] of Object.entries(sections)) {
  const markdown = await bench({ wants, files, quick: values.quick });
  if (markdown) console.log(`### ${title}\n\n${markdown}\n`);
  printed ||= markdown !== "";
}
if (!printed) {
  console.error(`No benchmark matches ${filters.join(" or ")}.\n\n${usage}`);
  process.exit(2);
}
console.log(
  `U was ${figure(unit())} s, on ${cpus().length} cores of ${cpus()[0].model}, with Node ${process.version}.`,
);
