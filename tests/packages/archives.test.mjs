// The release archives, unpacked outside the checkout and used from there.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browserTests } from "../browser/support/browser.mjs";
import { root } from "../browser/support/server.mjs";
import { buttonOf, waitForFragment, waitUntilPlayable } from "../browser/support/toys.mjs";
import { output, outside, tryConsumer } from "./support.mjs";

const packages = join(root, "build/packages");

/** An archive holds one folder, which has its name. */
function unpack(ending) {
  const names = readdirSync(packages).filter((name) => name.endsWith(ending));
  assert.equal(names.length, 1, `archives that end in ${ending}`);
  output("cmake", ["-E", "tar", "xf", join(packages, names[0])]);
  return join(outside, names[0].slice(0, -ending.length));
}

const native = unpack(".tar.gz");
const site = unpack(".zip");
const textOf = (...path) => readFileSync(join(...path), "utf8");

test("the command runs", () => {
  assert.match(output(join(native, "bin/numtoys"), ["circle", "survivor", "41", "3"]), /^31\n/);
});

test("the desktop entry names the icon, and a program that draws a toy", () => {
  const entry = textOf(native, "share/applications/numtoys-gui.desktop");
  const field = (name) => entry.match(new RegExp(`^${name}=(\\S+)`, "m"))[1];
  assert.match(textOf(native, `share/icons/hicolor/scalable/apps/${field("Icon")}.svg`), /^<svg /);

  const env = { ...process.env, XDG_DATA_HOME: join(outside, "data") };
  output(join(native, "bin", field("Exec")), ["frogs", "--screenshot", "frogs.bmp"], { env });
  const picture = readFileSync(join(outside, "frogs.bmp"));
  assert.equal(picture.toString("latin1", 0, 2), "BM");
  assert.ok(new Set(picture.subarray(1000)).size > 100, "the picture is blank");
});

test("find_package gives the library with all its toys", () => {
  assert.deepEqual(readdirSync(join(native, "include"), { recursive: true }), ["numtoys", "numtoys/numtoys.hpp"]);
  assert.equal(tryConsumer(`-DCMAKE_PREFIX_PATH=${native}`).lines.cancelled, "Cancelled.");
  for (const file of readdirSync(native, { recursive: true }).filter((name) => name.endsWith(".cmake"))) {
    assert.ok(!textOf(native, file).includes(root), `${file} points into the checkout`);
  }
});

test("both archives carry the licences", () => {
  assert.equal(textOf(native, "share/doc/numtoys/LICENSE"), textOf(root, "LICENSE"));
  assert.equal(textOf(site, "LICENSE.txt"), textOf(root, "LICENSE"));
  assert.match(textOf(native, "share/doc/numtoys/THIRD-PARTY.txt"), /Dear ImGui.*Boost.*Nunito/s);
  assert.match(textOf(site, "THIRD-PARTY.txt"), /Dear ImGui.*Emscripten/s);
});

test("the site is whole, and its solver.js answers in Node", async () => {
  const lost = readdirSync(join(root, "dist"), { recursive: true }).filter((name) => !existsSync(join(site, name)));
  assert.deepEqual(lost, []);
  const { ask } = await import(pathToFileURL(join(site, "solver.js")));
  assert.equal((await ask("circle", "survivor", "41", "3")).answer, "31");
});

const playing = { site: { folder: site }, reducedMotion: "reduce" };
browserTests()("the site plays, from a server and from a file", playing, async ({ page, site: server }) => {
  for (const address of [`${server.url}frogs.html`, `${pathToFileURL(join(site, "numtoys-offline.html"))}#toy=frogs`]) {
    await page.goto(address);
    await waitUntilPlayable(page);
    await buttonOf(page, "Solve").click();
    await waitForFragment(page, /moves=\w/);
  }
});
