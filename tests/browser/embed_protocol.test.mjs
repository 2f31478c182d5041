// The messages under <num-toy>, as a page with a plain frame uses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserTests, until } from "./support/browser.mjs";
import { call, smallGame, smallToy, visitHost } from "./support/embeds.mjs";
import { importSource } from "./support/source.mjs";

const inBrowser = browserTests();
const { limits, readCommand, readNotice } = await importSource("embed/messages.ts");
const { allowanceOf } = await importSource("allowance.ts");

test("a command is read, or refused with its cause", () => {
  const codeOf = (fields) => readCommand({ numtoys: 1, ...fields }).code;
  assert.deepEqual(readCommand({ numtoys: 1, id: "a", type: "play", move: "1-2", later: 0 }), {
    id: "a",
    command: { type: "play", move: "1-2" },
  });
  for (const other of [null, 1, "numtoys", [], { type: "play" }]) assert.equal(readCommand(other), undefined);
  assert.equal(codeOf({ numtoys: 2, type: "getRecord" }), "version");
  assert.equal(codeOf({ type: "constructor" }), "malformed");
  assert.equal(codeOf({ type: "getRecord", id: "x".repeat(limits.id + 1) }), "malformed");
  assert.equal(codeOf({ type: "setRecord", record: "x".repeat(limits.record) }), undefined);
  assert.equal(codeOf({ type: "setRecord", record: "x".repeat(limits.record + 1) }), "too-large");
});

test("every mix of odd fields is read without an exception, into plain values only", () => {
  const odd = [
    undefined,
    null,
    true,
    -1,
    7,
    Number.NaN,
    1n,
    "",
    "text",
    [],
    {},
    Object.create(null),
    new Uint8Array(2),
  ];
  const types = ["getRecord", "setRecord", "play", "setAwake", "ready", "size", "failed", "reply", ...odd];
  const isPlain = (value) => ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
  for (const [type, id, value] of types.flatMap((one) => odd.flatMap((two) => odd.map((three) => [one, two, three])))) {
    const fields = ["record", "move", "awake", "height", "error", "code"].map((name) => [name, value]);
    const message = { numtoys: 1, type, id, ...Object.fromEntries(fields) };
    const { command, ...rest } = readCommand(message);
    assert.ok(command ?? rest.error);
    assert.ok([command, rest, readNotice(message)].flatMap((part) => Object.values(part ?? {})).every(isPlain));
  }
});

test("an allowance lets a burst through, and then a steady rate", () => {
  let time = 0;
  const allowance = allowanceOf(5, 10, () => time);
  const passing = () => Array.from({ length: 20 }, () => allowance()).filter(Boolean).length;
  assert.equal(passing(), 5);
  time += 300;
  assert.equal(passing(), 3);
  time += 60_000;
  assert.equal(passing(), 5);
});

async function openPlainFrame(given) {
  const { page, site } = given;
  await visitHost(given, `<iframe src="${site.url}embed.html#${smallGame}" width="600" height="600"></iframe>`);
  await until(() => page.evaluate(() => messages.some(({ type }) => type === "ready")));
  /** Posts the messages, and gives the replies. */
  return async (...list) => {
    await page.evaluate((all) => {
      messages.length = 0;
      for (const [id, message] of all.entries()) frames[0].postMessage({ numtoys: 1, id, ...message }, "*");
    }, list);
    const replies = () => page.evaluate(() => messages.filter(({ type }) => type === "reply"));
    await until(async () => (await replies()).length === list.length, "the replies");
    return (await replies()).sort((one, other) => one.id - other.id);
  };
}

inBrowser("a plain frame greets its host and answers each message", async (given) => {
  const post = await openPlainFrame(given);
  assert.deepEqual(await given.page.evaluate(() => messages.map(({ type }) => type)), ["hello", "size", "ready"]);
  const [played, ...refused] = await post(
    { type: "play", move: "1-2" },
    { type: "play", move: "1-2" },
    { type: "getRecord", numtoys: 2 },
    { type: "play" },
    { type: "setRecord", record: "x".repeat(limits.record + 1) },
  );
  assert.deepEqual(played, { numtoys: 1, type: "reply", id: 0, record: `v=1&${smallGame}&n=1&moves=1-2` });
  assert.deepEqual(
    refused.map(({ code }) => code),
    ["refused", "version", "malformed", "too-large"],
  );
});

inBrowser("a flood is refused past the limit, and the toy then carries on", async (given) => {
  const post = await openPlainFrame(given);
  // With the toy's clock stopped, the messages come all at once however slow the machine is.
  const toy = given.page.frames()[1];
  await toy.evaluate(() => {
    const time = performance.now();
    performance.now = () => time;
  });
  const replies = await post(...Array(limits.atOnce + 2).fill({ type: "getRecord" }));
  assert.deepEqual(
    replies.map(({ code }) => code),
    [...Array(limits.atOnce).fill(undefined), "too-fast", "too-fast"],
  );
  await toy.evaluate(() => delete performance.now);
  await until(async () => (await post({ type: "getRecord" }))[0].record);
});

inBrowser("a toy obeys only its parent, and an element hears only its own frame", async (given) => {
  const { page, site } = given;
  await visitHost(given, `${smallToy()}<iframe src="${site.url}THIRD-PARTY.txt"></iframe>`);
  const record = await call(page, 0, "getRecord");
  const [toy, other] = ["embed.html", "THIRD-PARTY"].map((name) =>
    page.frames().find((frame) => frame.url().includes(name)),
  );
  await toy.evaluate(() => postMessage({ numtoys: 1, type: "play", move: "1-2" }, "*"));
  // This neighbour is even of the toy's own origin.
  await other.evaluate(() => parent.postMessage({ numtoys: 1, type: "solved", record: "forged" }, "*"));
  await until(() => page.evaluate(() => messages.some((message) => message.record === "forged")));
  assert.equal(await call(page, 0, "getRecord"), record);
  assert.deepEqual(await page.evaluate(() => events.map(({ type }) => type)), ["ready"]);
});
