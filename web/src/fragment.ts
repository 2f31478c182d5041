// The little that a page must know of a record before the WebAssembly that reads records has arrived.

/** In lower case. Mail programs may have encoded the equals sign. */
export function namedToy(fragment: string): string | undefined {
  return /(?:^|[#&;]|%26)toy(?:=|%3d)(\w+)/i.exec(fragment)?.[1]?.toLowerCase();
}

/** The keys of a link that say how a game is shown, and are no part of its record. */
export const switches = ["theme", "hints", "solve", "counters"];

/** Each as `key=value`. */
export function switchesIn(fragment: string): string[] {
  return fragment.split("&").filter((key) => switches.includes(key.replace(/=.*/, "").toLowerCase()));
}
