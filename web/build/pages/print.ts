// The printable pages: a toy's sheets and challenges, and on a page of its own the answer key.
import { say } from "../../src/text.ts";
import text from "../../text.json";
import type { Challenge, Sheet, Toy } from "../contents.ts";
import { type Content, html, type Markup, trusted } from "../html.ts";
import { type Edition, header, type Page, titleOf } from "./layout.ts";

export const printPath = (toy: Toy): string => `${toy.id}-print.html`;
export const keyPath = (toy: Toy): string => `${toy.id}-key.html`;

function printable(edition: Edition, toy: Toy, title: string, other: Markup, sheets: Content): Page {
  const body = html`${header(edition, title)}
    <main class="papers">
      <p class="tools"><button class="button print" hidden>${text.print}</button>
        <a href="${edition.linkTo(toy)}">${say(text.playToy, toy.title)}</a> ${other} <span>${text.printNote}</span></p>
      ${sheets}
    </main>`;
  return { title: titleOf(title), description: toy.teaser, body };
}

function task({ name, stars }: Challenge, index: number, picture: string, words: Markup): Markup {
  return html`<section class="task">
    <figure>${trusted(picture)}</figure>
    <div><h3>${index + 1}. ${name} <small>${say(text.difficulty, stars)}</small></h3>${words}</div>
  </section>`;
}

function sheetOf({ title, instructions, picture }: Sheet): Markup {
  return html`<section class="sheet"><h2>${title}</h2><p>${instructions}</p>${trusted(picture)}</section>`;
}

export function printPage(edition: Edition, toy: Toy): Page {
  const lines = html`<div class="lines">${Array.from({ length: 4 }, () => html`<i></i>`)}</div>`;
  const tasks = toy.challenges.map((one, index) => task(one, index, one.start, html`<p>${one.task}</p>${lines}`));
  const challenges = html`<section class="sheet">
    <h2>${say(text.challengeSheet, toy.title)} <span class="pupil">${text.pupilName}</span></h2>
    <p>${toy.howOnPaper}</p>${tasks}
  </section>`;
  const toKey = html`<a href="${keyPath(toy)}">${text.keyLink}</a>`;
  return printable(edition, toy, say(text.printTitle, toy.title), toKey, [toy.sheets.map(sheetOf), challenges]);
}

export function keyPage(edition: Edition, toy: Toy): Page {
  const title = say(text.keyTitle, toy.title);
  const answers = toy.challenges.map((one, index) => {
    const verdict = one.impossible && html`<p><b>${text.cannotBeDone}</b></p>`;
    return task(one, index, one.end, html`<p class="asked">${one.task}</p>${verdict}<p>${one.answer}</p>`);
  });
  const sheet = html`<section class="sheet key"><h2>${title}</h2><p>${text.keyNote}</p>${answers}</section>`;
  const toSheets = html`<a href="${printPath(toy)}">${text.printLink}</a>`;
  return printable(edition, toy, title, toSheets, [sheet, toy.answerSheets.map(sheetOf)]);
}
