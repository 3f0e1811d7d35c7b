#!/usr/bin/env node
// Runs the archive in this platform's package, with the same arguments, standard streams, signals and exit status.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";

// Node ends on these unless it has a handler, which would leave webctx running.
const FORWARDED_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"];

const require = createRequire(import.meta.url);

function fail(message) {
  console.error(`webctx: ${message}`);
  process.exit(1);
}

function findLauncher() {
  const { name, optionalDependencies } = require("../package.json");
  const platform = `${process.platform}-${process.arch}`;
  const platformPackage = Object.keys(optionalDependencies).find((each) => each.endsWith(platform));
  if (platformPackage === undefined) {
    fail(`There is no build for ${platform}; use webctx.jar with Java 17 or later`);
  }
  try {
    return require.resolve(`${platformPackage}/webctx`);
  } catch {
    fail(
      `The package ${platformPackage} is missing; run "npm install -g ${name} --include=optional". ` +
        "On a Linux without glibc, such as Alpine, use webctx.jar with Java 17 or later",
    );
  }
}

const launcher = findLauncher();
// The handlers come first, so that no signal falls between the start and them.
for (const signal of FORWARDED_SIGNALS) {
  process.on(signal, () => child.kill(signal));
}
const child = spawn(launcher, process.argv.slice(2), { stdio: "inherit" });
child.on("error", (error) => fail(`Could not start ${launcher}: ${error.message}`));
// A shell reports death by a signal in the same way.
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
