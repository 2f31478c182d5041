// What a visitor downloads from a host that compresses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./server.mjs";

/** In bytes, at gzip's usual level. `paths` are from dist/, and one that was fetched twice counts twice. */
export function gzippedWeight(paths) {
  return paths.reduce((total, path) => total + gzipSync(readFileSync(join(dist, path))).length, 0);
}
