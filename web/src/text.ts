// Fills in a line of the site's catalog, text.json.

/** `{0}` stands for the first value. */
export function say(line: string, ...values: (string | number)[]): string {
  return line.replace(/\{(\d)\}/g, (_, index: string) => (values[Number(index)] ?? "").toLocaleString("en"));
}
