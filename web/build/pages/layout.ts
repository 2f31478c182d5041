// What the pages share: the document around them, the header, the footer and the addresses between them.
import { say } from "../../src/text.ts";
import text from "../../text.json";
import type { Toy } from "../contents.ts";
import { type Content, html, type Markup } from "../html.ts";

/** What differs between the site and the single offline file. */
export interface Edition {
  home: string;
  /** `keys` are a record's, without its toy. */
  linkTo(toy: Toy, keys?: string): string;
  icon: string;
  isSingleFile: boolean;
}

export interface Page {
  title: string;
  description: string;
  body: Markup;
}

export function titleOf(subject: string): string {
  return `${subject} · ${text.siteName}`;
}

export function documentOf({ title, description, body }: Page, head: Content, theme?: string): string {
  return html`<!doctype html>
    <html lang="en-GB"${theme && html` data-theme="${theme}"`}>
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <meta name="description" content="${description}">
    ${head}
    </head>
    <body>
    ${body}
    </body>
    </html>
  `.source;
}

export function header(edition: Edition, title: string, onward?: Toy): Markup {
  const next =
    onward &&
    html`<a class="onward" href="${edition.linkTo(onward)}" aria-label="${say(text.nextNamed, onward.title)}">
      <span>${text.next}</span></a>`;
  return html`<header class="bar">
    <a class="home" href="${edition.home}" aria-label="${say(text.homeNamed, text.siteName)}">
      <img src="${edition.icon}" alt="" width="30" height="30"><span>${text.siteName}</span></a>
    <h1>${title}</h1>
    ${next}
  </header>`;
}

export function footer(edition: Edition): Markup {
  const links = html`<nav aria-label="${text.footerLinks}">
    <a href="demo.html">${text.demoLink}</a>
    <a href="numtoys-offline.html" download>${text.offlineLink}</a>
    <a href="THIRD-PARTY.txt">${text.noticesLink}</a>
  </nav>`;
  return html`<footer class="foot">${!edition.isSingleFile && links}<p>${text.footerNote}</p></footer>`;
}
