// embed.html, the play area alone, and demo.html, which shows it in use.
import { readFileSync } from "node:fs";
import text from "../../text.json";
import type { Toy } from "../contents.ts";
import { html, trusted } from "../html.ts";
import { type Edition, footer, header, type Page, titleOf } from "./layout.ts";

/** Without a script the page cannot read its own fragment, so it offers every toy. */
export function embedPage(edition: Edition, toys: Toy[]): Page {
  const links = toys.map((toy) => html`<a href="${edition.linkTo(toy)}" target="_blank">${toy.title}</a> `);
  const body = html`<main class="embed">
    <div class="standby">
      <img src="${edition.icon}" alt="" width="56" height="56">
      <noscript><p>${text.embedNeedsScript}</p><p class="choices">${links}</p></noscript>
      <p class="trouble" aria-live="polite">${text.embedLoading}</p>
      <a href="${edition.home}" target="_blank">${text.embedOpen}</a>
      <p class="address"></p>
    </div>
    <div class="play"></div>
  </main>`;
  return { title: text.siteName, description: text.description, body };
}

export function demoPage(edition: Edition): Page {
  const content = trusted(readFileSync(new URL("../../pages/demo.html", import.meta.url), "utf8"));
  const body = html`${header(edition, text.demoTitle)}${content}${footer(edition)}`;
  return { title: titleOf(text.demoTitle), description: text.demoLink, body };
}
