// The native window, on an X screen, driven by real key presses and clicks.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { patience, until } from "../browser/support/browser.mjs";
import { root } from "../browser/support/server.mjs";

const program = join(root, "build/native/numtoys-gui");
const numtoys = (...words) => execFileSync(join(root, "build/native/numtoys"), words, { encoding: "utf8" });
const xdotool = (...words) => spawnSync("xdotool", words.map(String), { encoding: "utf8" }).stdout.trim();

function freshHome(t) {
  const home = mkdtempSync(join(tmpdir(), "numtoys-"));
  t.after(() => rmSync(home, { recursive: true }));
  const saves = join(home, "data/numtoys");
  const saveOf = (toy) =>
    existsSync(join(saves, `${toy}.txt`)) ? readFileSync(join(saves, `${toy}.txt`), "utf8") : "";
  return {
    home,
    saves,
    saveOf,
    env: { ...process.env, HOME: home, XDG_DATA_HOME: join(home, "data"), XDG_CONFIG_HOME: join(home, "config") },
  };
}

async function openWindow(t, env, ...words) {
  const child = spawn(program, ["--width", "800", "--height", "600", "--still", ...words], { env, stdio: "inherit" });
  const closed = once(child, "exit");
  const close = () => {
    child.kill();
    return closed;
  };
  t.after(close);
  const id = await until(() => xdotool("search", "--onlyvisible", "--pid", child.pid), "the window");
  xdotool("windowfocus", "--sync", id);
  await pause(500);
  return {
    id,
    close,
    keys: (...keys) => xdotool("key", "--delay", 80, ...keys),
    titled: (pattern) => until(() => pattern.test(xdotool("getwindowname", id)), `the title ${pattern}`),
  };
}

test("every toy is drawn, unsolved and solved", (t) => {
  const { home, env } = freshHome(t);
  const toys = [...numtoys("--help").matchAll(/^ {2}(\w+) +[A-Z].*: \w/gm)].map(([, id]) => id);
  assert.ok(toys.length >= 9);
  for (const id of toys) {
    const { solution } = JSON.parse(numtoys("play", `toy=${id}`, "--json"));
    const pictures = ["", solution.join(",")].map((moves) => {
      const file = join(home, "picture.bmp");
      execFileSync(program, [`toy=${id}&moves=${moves}`, "--width", "800", "--height", "600", "--screenshot", file], {
        env,
      });
      return readFileSync(file);
    });
    const colours = new Set();
    for (let at = 54; at + 3 < pictures[0].length; at += 33) colours.add(pictures[0].readUIntLE(at, 3));
    assert.ok(colours.size > 200, `${id} shows ${colours.size} colours`);
    assert.ok(!pictures[0].equals(pictures[1]), id);
  }
});

test("colours follow the desktop's settings, until the player chooses", (t) => {
  const { home, env } = freshHome(t);
  mkdirSync(join(home, "config/gtk-3.0"), { recursive: true });
  const paperWith = ({ gnome = "", gtk = "", press = [] }) => {
    writeFileSync(join(home, "gsettings"), `#!/bin/sh\necho "${gnome}"\n`, { mode: 0o755 });
    writeFileSync(join(home, "config/gtk-3.0/settings.ini"), `[Settings]\n${gtk}\n`);
    const file = join(home, "picture.bmp");
    execFileSync(program, ["frogs", "--screenshot", file, ...press], { env: { ...env, PATH: `${home}:${env.PATH}` } });
    const picture = readFileSync(file);
    return picture.readUIntLE(picture.readUInt32LE(10), 3).toString(16);
  };
  const [light, dark, contrast] = ["f7f0e1", "201b17", "ffffff"];
  const prefersDark = "org.gnome.desktop.interface color-scheme 'prefer-dark'";
  assert.equal(paperWith({ gnome: "org.gnome.desktop.a11y.interface high-contrast false" }), light);
  assert.equal(paperWith({ gnome: prefersDark }), dark);
  assert.equal(paperWith({ gnome: "org.gnome.desktop.a11y.interface high-contrast true" }), contrast);
  assert.equal(paperWith({ gtk: "gtk-application-prefer-dark-theme = true" }), dark);
  assert.equal(paperWith({ gnome: prefersDark, press: ["--press", ":fold/4,:theme/light"] }), light);
});

test("a toy is solved by keyboard alone, and is still solved after a restart", async (t) => {
  const { env, saves, saveOf } = freshHome(t);
  const window = await openWindow(t, env, "toy=frogs&green=1&brown=1");
  window.keys("Tab", "Tab", "Tab", "Return", "Right", "Right", "space", "Left", "Return");
  await window.titled(/solved/);
  assert.match(saveOf("frogs"), /done=one/);
  assert.deepEqual(await window.close(), [0, null]);
  assert.deepEqual(readdirSync(saves), ["frogs.txt"]);
  await (await openWindow(t, env, "frogs")).titled(/solved/);
});

test("the mouse opens a toy from the toy box, and a field takes typing", async (t) => {
  const { env, saveOf } = freshHome(t);
  const window = await openWindow(t, env);
  xdotool("mousemove", "--window", window.id, 200, 260, "click", 1);
  await window.titled(/Binary Cards/);
  await window.close();

  const setup = await openWindow(t, env, "frogs", "--press", ":fold/2");
  // Two buttons of the heading, the board, six tools, the lamp, four folds and a minus sign come before the field.
  setup.keys(...Array(16).fill("Tab"));
  await pause(1000);
  setup.keys("5", "Return");
  await until(() => saveOf("frogs").includes("green=5"));
});

test("a save file is imported, and bad input is refused in words", (t) => {
  const { home, env, saveOf } = freshHome(t);
  const run = (game) =>
    spawnSync(program, [game, "--screenshot", join(home, "picture.bmp")], { env, encoding: "utf8" });
  assert.equal(run(join(root, "tests/fixtures/format-1/save.txt")).stderr, "");
  assert.match(saveOf("sheep"), /finds=\w/);
  writeFileSync(join(home, "notes.txt"), "Shopping");
  assert.match(run(join(home, "notes.txt")).stderr, /not a Numtoys save/);
  const { status, stderr } = run("frgos");
  assert.equal(status, 2);
  assert.match(stderr, /Did you mean frogs/);
});

test("without a display it says so, and does not wait unseen", (t) => {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = freshHome(t).env;
  const { status, stderr } = spawnSync(program, ["frogs"], { env, encoding: "utf8", timeout: patience });
  assert.equal(status, 1);
  assert.match(stderr, /No window could be opened/);
});
