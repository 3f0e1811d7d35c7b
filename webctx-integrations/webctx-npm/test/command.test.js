import assert from "node:assert/strict";
import { once } from "node:events";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { install, newFolder, packages, resultOf, serve } from "./support.js";

const PAGES = {
  "/": '<title>Manual</title><h1>Manual</h1><p>All about the client.</p><a href="/retries">Retries</a>',
  "/retries": "<title>Retries</title><h1>Retries</h1><p>A call is tried <b>three</b> times, whatever its Größe.</p>",
};

const start = await install(...packages.map(({ file }) => file), "--offline");
const { origin } = await serve((request, response) => {
  response.writeHead(request.url in PAGES ? 200 : 404, { "Content-Type": "text/html; charset=utf-8" });
  response.end(PAGES[request.url]);
});

/** Starts a verb that may touch one loopback origin and nothing else. */
function startOn(site, ...words) {
  return start(...words, "--allow-private", "--scope", site, "--timeout", "120");
}

async function output(...words) {
  const { status, out, err } = await resultOf(startOn(origin, ...words));
  assert.equal(status, 0, err);
  return out;
}

test("reads a page", async () => {
  assert.match(await output("read-link", `${origin}/retries`), /tried \*\*three\*\* times, whatever its Größe/);
});

test("searches a site that has no index", async () => {
  const found = JSON.parse(await output("search", "tried Größe", "--site", origin, "--json"));

  assert.equal(found.query, "tried Größe");
  assert.ok(found.results[0].url.startsWith(`${origin}/retries`));
});

test("indexes a site, and searches the index", async () => {
  const index = ["--index", newFolder(), "--json"];
  const report = JSON.parse(await output("index", "add", origin, ...index));
  const found = JSON.parse(await output("search", "how often is a call tried", ...index));

  assert.equal(report.added, 2);
  assert.ok(found.results[0].url.startsWith(`${origin}/retries`));
  assert.deepEqual(Object.keys(found.results[0].providers), ["Index"]);
});

test("passes on exit statuses, and keeps errors off standard output", async () => {
  const missing = await resultOf(startOn(origin, "read-link", `${origin}/missing`));
  const misused = await resultOf(start("--no-such-flag"));

  assert.deepEqual([missing.status, missing.out], [1, ""]);
  assert.match(missing.err, /404/);
  assert.deepEqual([misused.status, misused.out], [2, ""]);
});

test("serves MCP on the standard streams until its input is closed", async () => {
  const server = startOn(origin, "mcp");
  const exit = once(server, "exit");
  const replies = createInterface(server.stdout)[Symbol.asyncIterator]();
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = async (id, method, params) => {
    send({ id, method, params });
    return JSON.parse((await replies.next()).value).result;
  };
  try {
    const clientInfo = { name: "test", version: "1" };
    await ask(1, "initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
    const reply = await ask(2, "tools/call", { name: "read", arguments: { url: `${origin}/retries` } });

    assert.match(reply.content[0].text, /tried \*\*three\*\* times/);
  } finally {
    server.stdin.end();
  }
  assert.deepEqual(await exit, [0, null]);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} ends the program too`, async () => {
    const silent = await serve(() => {});
    const child = startOn(silent.origin, "read-link", silent.origin);
    await once(silent.server, "request");
    child.kill(signal);

    // The streams end only when the JVM, which shares them, has gone.
    assert.equal((await resultOf(child)).status, 128 + constants.signals[signal]);
  });
}
