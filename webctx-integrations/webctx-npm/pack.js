#!/usr/bin/env node
// Packs the main npm package, and a platform package for each archive: pack.js OUTPUT_FOLDER ARCHIVE...
// The version is that in the archives' names, which Maven takes from the pom.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";

const SCOPE = "@webctx";

// By the name that an archive has for its platform, which is uname's.
const PLATFORMS = {
  "darwin-arm64": { os: ["darwin"], cpu: ["arm64"] },
  "darwin-x86_64": { os: ["darwin"], cpu: ["x64"] },
  "linux-aarch64": { os: ["linux"], cpu: ["arm64"], libc: ["glibc"] },
  "linux-x86_64": { os: ["linux"], cpu: ["x64"], libc: ["glibc"] },
};

const source = (file) => new URL(file, import.meta.url);
const template = JSON.parse(readFileSync(source("package.json"), "utf8"));

function packageName({ os, cpu }) {
  return `${SCOPE}/${os[0]}-${cpu[0]}`;
}

function parseArchive(file) {
  const [, folder, version, platform] = /^(webctx-(\d.*)-(\w+-\w+))\.tar\.gz$/.exec(basename(file)) ?? [];
  if (!(platform in PLATFORMS)) {
    throw new Error(`${file} is not webctx-VERSION-PLATFORM.tar.gz for one of ${Object.keys(PLATFORMS).join(", ")}`);
  }
  return { file, folder, version, platform: PLATFORMS[platform] };
}

function npmPack(folder, manifest, output) {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  execFileSync("npm", ["pack", "--offline", "--loglevel=warn", "--pack-destination", output], {
    cwd: folder,
    stdio: "inherit",
  });
}

function packPlatform({ file, folder, version, platform }, work, output) {
  execFileSync("tar", ["-x", "-z", "-f", file, "-C", work]);
  // npm leaves out symbolic links, and most of the runtime's licence files are links.
  const copy = join(work, `${folder}-package`);
  execFileSync("cp", ["-R", "-L", join(work, folder), copy]);
  const { license, repository } = template;
  const description = `The webctx program for ${platform.os} on ${platform.cpu}. Install ${template.name} instead.`;
  // Yarn would otherwise keep the package in a zip file, from which nothing can be run.
  const manifest = { name: packageName(platform), version, description, license, repository, preferUnplugged: true };
  npmPack(copy, { ...manifest, ...platform }, output);
}

function packMain(version, work, output) {
  const folder = join(work, "main");
  for (const file of ["bin", "README.md"]) {
    cpSync(source(file), join(folder, file), { recursive: true });
  }
  const optionalDependencies = Object.fromEntries(Object.values(PLATFORMS).map((each) => [packageName(each), version]));
  npmPack(folder, { name: template.name, version, ...template, optionalDependencies }, output);
}

function pack(output, ...files) {
  if (files.length === 0) {
    throw new Error("Usage: pack.js OUTPUT_FOLDER ARCHIVE...");
  }
  const archives = files.map(parseArchive);
  const versions = [...new Set(archives.map((archive) => archive.version))];
  if (versions.length > 1) {
    throw new Error(`The archives have different versions: ${versions.join(", ")}`);
  }
  mkdirSync(output, { recursive: true });
  const work = mkdtempSync(join(tmpdir(), "webctx-npm-"));
  try {
    for (const archive of archives) {
      packPlatform(archive, work, resolve(output));
    }
    packMain(versions[0], work, resolve(output));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

try {
  pack(...process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
