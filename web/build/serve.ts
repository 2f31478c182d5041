// Serves dist/ on loopback, under the strict policy that the site promises to work with, and prints the address.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const host = "127.0.0.1";
const defaultPort = 8000;
const portsToTry = 100;
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const site = fileURLToPath(new URL("../../dist", import.meta.url));

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, host), "listening");
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "EADDRINUSE" ? false : fail(`cannot listen on port ${port}: ${message}`);
  }
}

/** Someone who names a port relies on it, so only the default moves on to the next free one. */
async function listenOnSomePort(server: Server, asked: string | undefined): Promise<void> {
  if (asked) {
    if (!/^\d+$/.test(asked) || Number(asked) > 65535) fail(`PORT is "${asked}"; it must be from 0 to 65535`);
    if (!(await listen(server, Number(asked)))) fail(`port ${asked} is in use; choose another PORT, or unset it`);
    return;
  }
  for (let port = defaultPort; port < defaultPort + portsToTry; port++) {
    if (await listen(server, port)) return;
  }
  fail(`the ${portsToTry} ports from ${defaultPort} are in use; set PORT`);
}

if (!existsSync(site)) fail("there is no dist/ to serve; run ./dev serve");

const server = createServer(
  sirv(site, {
    dev: true, // reads each file afresh, so a rebuild shows without a restart
    etag: true,
    setHeaders(response, path) {
      // The offline file has its scripts inline, and is exempt.
      if (!/^\/numtoys-offline(\.html)?$/.test(path)) response.setHeader("Content-Security-Policy", policy);
    },
  }),
);
await listenOnSomePort(server, process.env.PORT);
console.log(`Numtoys is at http://${host}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
