// Peg positions to solve: made from a seed, or read from a file.
import { readFileSync } from "node:fs";
import { seededRandom } from "../fuzz/random.mjs";

const english = "OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO";

/** Every [from, over, to] on a square grid. */
function linesOf(side) {
  const lines = [];
  for (let place = 0; place < side * side; place++) {
    if (place % side < side - 2) lines.push([place, place + 1, place + 2]);
    if (place < side * (side - 2)) lines.push([place, place + side, place + 2 * side]);
  }
  return lines.flatMap((line) => [line, line.toReversed()]);
}

const fitting = (cells, lines, pattern) => lines.filter((line) => pattern.test(line.map((at) => cells[at]).join("")));

function rewrite(cells, line, letters) {
  for (const [index, place] of line.entries()) cells[place] = letters[index];
}

/** Random play on the English board, as the names of its jumps and the game ID after each. */
export function randomGame(seed) {
  const random = seededRandom(seed);
  const [cells, lines, steps] = [[...english], linesOf(7), []];
  const nameOf = (place) => "abcdefg"[place % 7] + (1 + Math.floor(place / 7));
  for (let jumps = fitting(cells, lines, /PPH/); jumps.length > 0; jumps = fitting(cells, lines, /PPH/)) {
    const jump = random.pick(jumps);
    rewrite(cells, jump, "HHP");
    steps.push({ move: `${nameOf(jump[0])}-${nameOf(jump[2])}`, board: `7x7:${cells.join("")}` });
  }
  return steps;
}

/** The hard ones lie on either side of the jump that loses a game, so those are found by halving. */
export function englishQuestions(games, isSolvable) {
  return Array.from({ length: games }, (_, seed) => {
    const questions = randomGame(seed + 1).map(({ board }) => `pegs solve ${board} --finish d4`);
    let [won, lost] = [0, questions.length - 1];
    while (lost - won > 1) {
      const middle = (won + lost) >> 1;
      if (isSolvable(questions[middle])) won = middle;
      else lost = middle;
    }
    return [questions[won], questions[lost]];
  }).flat();
}

/** Boards of any shape, grown from one peg by jumping backwards, and so solvable. Old holes are filled first. */
export function grownQuestions(count) {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, index) => {
    const side = [5, 7, 9][index % 3];
    const [cells, lines] = [Array(side * side).fill("O"), linesOf(side)];
    cells[cells.length >> 1] = "P";
    for (;;) {
      const choices = [/HHP/, /(HO|OH)P/, /OOP/].map((pattern) => fitting(cells, lines, pattern));
      const cheapest = choices.find((jumps) => jumps.length > 0);
      if (!cheapest) return `pegs solve ${side}x${side}:${cells.join("")}`;
      rewrite(cells, random.pick(cheapest), "PPH");
    }
  });
}

/** Each line of the file is a question, a tab and its answer. A line that starts with # is a comment. */
export function questionsIn(file) {
  const lines = readFileSync(file, "utf8").split(/\r?\n/);
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
}
