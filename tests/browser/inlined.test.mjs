// Inlined files are decoded in one of three ways, by what the engine has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { importSource } from "./support/source.mjs";

const { inlinedBytes } = await importSource("inlined.ts");

test("inlined bytes come out whole, with Node's decoder and with none", () => {
  for (const length of [0, 1, 2, 300, 70_000]) {
    const bytes = Buffer.from(Array.from({ length }, (_, at) => (at * 37) % 256));
    const call = `delete Uint8Array.fromBase64; (${inlinedBytes})("${bytes.toString("base64")}")`;
    for (const engine of [{ Buffer }, { atob }]) assert.deepEqual(Buffer.from(runInNewContext(call, engine)), bytes);
  }
});
