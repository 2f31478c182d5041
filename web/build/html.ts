// A template tag that escapes whatever is put into it, unless that is markup already.

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | Content[];

/** For markup that the project wrote. */
export function trusted(source: string): Markup {
  return new Markup(source);
}

function write(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(write).join("");
  if (content === false || content === undefined) return "";
  return String(content).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function html(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(pieces.map((piece, index) => piece.replace(/\n\s+/g, "\n") + write(contents[index])).join(""));
}
