// Loads one of the site's TypeScript files into a test.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./server.mjs";

/** `path` is from web/src. */
export function importSource(path) {
  const options = { entryPoints: [join(root, "web/src", path)], bundle: true, format: "esm", write: false };
  return import(`data:text/javascript,${encodeURIComponent(buildSync(options).outputFiles[0].text)}`);
}
