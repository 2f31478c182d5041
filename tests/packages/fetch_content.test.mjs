// Another project builds numtoys::solver from our git repository.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../browser/support/server.mjs";
import { output, outside, tryConsumer } from "./support.mjs";

/** A repository of the files as they are now, so that what is not yet committed is tested too. */
function snapshot() {
  const folder = join(outside, "repository");
  const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const file of files.split("\0").filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ["user.name=Numtoys", "user.email=", "commit.gpgsign=false"].flatMap((setting) => ["-c", setting]);
  for (const step of ["init --initial-branch=main", "add --all", "commit --quiet --message=Snapshot"]) {
    output("git", [...settings, ...step.split(" ")], { cwd: folder });
  }
  return pathToFileURL(folder).href;
}

test("FetchContent builds the library and nothing else", () => {
  const { build } = tryConsumer(`-DNUMTOYS_URL=${snapshot()}`, "-DNUMTOYS_TOYS=frogs");
  const built = readdirSync(join(build, "_deps/numtoys-build"), { recursive: true }).filter((name) =>
    /\.o$/.test(name),
  );
  assert.ok(built.some((name) => name.includes("frogs")));
  const needless = built.filter((name) => /apps|screen|imgui|tests/.test(name));
  assert.deepEqual(needless, []);
  assert.equal(output("git", ["status", "--porcelain", "--ignored"], { cwd: join(build, "_deps/numtoys-src") }), "");
});
