// What the tests share: the packed files, which .ci/npm names, and ways to install and run them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const { PACKED_FOLDER, WORK_FOLDER } = process.env;

export const packages = readdirSync(PACKED_FOLDER).map((name) => {
  const file = join(PACKED_FOLDER, name);
  return { file, manifest: JSON.parse(execFileSync("tar", ["-x", "-z", "-O", "-f", file, "package/package.json"])) };
});

export const mainPackage = packages.find(({ manifest }) => manifest.bin);

export function newFolder() {
  return mkdtempSync(join(WORK_FOLDER, "with space-"));
}

/** Starts a server on loopback, which does not keep the tests from ending. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Waits for a process to end, and returns its exit status and output. */
export async function resultOf(child) {
  const [[status], out, err] = await Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return { status, out, err };
}

/** Installs into a new prefix, and returns a function that starts webctx with only Node on the path. */
export async function install(...args) {
  const prefix = newFolder();
  // A home of its own keeps the user's registry and cache out of it.
  const env = { PATH: process.env.PATH, HOME: newFolder() };
  const flags = ["--global", "--prefix", prefix, "--no-audit", "--no-fund", "--no-update-notifier"];
  const { status, err } = await resultOf(spawn("npm", ["install", ...flags, ...args], { cwd: prefix, env }));
  if (status !== 0) {
    throw new Error(`npm install failed: ${err}`);
  }
  const bin = join(prefix, "bin");
  symlinkSync(process.execPath, join(bin, "node"));
  return (...words) => spawn("webctx", words, { cwd: prefix, env: { PATH: bin, HOME: env.HOME } });
}
