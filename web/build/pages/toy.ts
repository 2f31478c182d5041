// TOY.html: the play area first, and under it the story and the way to the next toy.
import text from "../../text.json";
import type { Toy } from "../contents.ts";
import { html, type Markup, trusted } from "../html.ts";
import { type Edition, footer, header, type Page, titleOf } from "./layout.ts";
import { keyPath, printPath } from "./print.ts";
import { readStory } from "./story.ts";

function onwardCard(edition: Edition, next: Toy | undefined): Markup {
  if (!next) {
    return html`<a class="next last" href="${edition.home}"><img src="${edition.icon}" alt="" width="72" height="72">
      <span><small>${text.endOfWalk}</small> <strong>${text.backToBox}</strong></span></a>`;
  }
  return html`<a class="next" href="${edition.linkTo(next)}"><span class="cover">${trusted(next.cover)}</span>
    <span><small>${text.nextToy}</small> <strong>${next.title}</strong> ${next.teaser}</span></a>`;
}

export function toyPage(edition: Edition, toy: Toy, next: Toy | undefined): Page {
  const story = readStory(toy.story).map(({ isHeading, markup }) => (isHeading ? html`<h2>${markup}</h2>` : markup));
  const paper = html`<li><a href="${printPath(toy)}">${text.printLink}</a></li>
    <li><a href="${keyPath(toy)}">${text.keyLink}</a></li>`;
  const body = html`${header(edition, toy.title, next)}
    <main class="toy">
      <div class="play" data-toy="${toy.id}"><div class="poster">
        <div class="narrow">${trusted(toy.posters.narrow)}</div>
        <div class="wide">${trusted(toy.posters.wide)}</div>
      </div></div>
      <div class="reading">
      <noscript><p class="notice">${text.needsScript}</p></noscript>
      <p class="notice trouble" aria-live="assertive"></p>
      <div class="below">
        <section class="card how"><h2>${text.howToPlay}</h2><p>${toy.how}</p></section>
        <article class="story">${story}<p class="check-note">${text.checkNote}</p></article>
        <section class="card classroom"><h2>${text.classroom}</h2><ul>
          ${!edition.isSingleFile && paper}
          <li><a href="${edition.linkTo(toy, "hints=off&solve=off")}" target="_blank">${text.unaidedLink}</a></li>
        </ul></section>
      </div>
      ${onwardCard(edition, next)}
      </div>
    </main>
    ${footer(edition)}`;
  return { title: titleOf(toy.title), description: toy.teaser, body };
}
