import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { install, mainPackage, packages, resultOf, serve } from "./support.js";

/** A registry with the packed files, and with an entry for each other platform whose file it lacks. */
async function startRegistry(downloads) {
  const { origin } = await serve((request, response) => {
    const [name, download] = decodeURIComponent(request.url.slice(1)).split("/-/");
    const packed = packages.find(({ manifest }) => manifest.name === name);
    const bytes = packed ? readFileSync(packed.file) : Buffer.alloc(0);
    if (download) {
      downloads.push(name);
      response.end(bytes);
      return;
    }
    const { version } = mainPackage.manifest;
    const [os, cpu] = name.split(/[/-]/).slice(-2);
    const manifest = packed?.manifest ?? { name, version, os: [os], cpu: [cpu] };
    const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
    const dist = { tarball: `${origin}/${name}/-/package.tgz`, integrity };
    response.setHeader("Content-Type", "application/json");
    response.end(
      JSON.stringify({ name, "dist-tags": { latest: version }, versions: { [version]: { ...manifest, dist } } }),
    );
  });
  return origin;
}

test("an installation by name downloads the package of this platform and no other", async () => {
  const downloads = [];
  const webctx = await install(mainPackage.manifest.name, "--registry", await startRegistry(downloads));

  assert.deepEqual(downloads.sort(), packages.map(({ manifest }) => manifest.name).sort());
  assert.ok((await resultOf(webctx("--version"))).out.includes(mainPackage.manifest.version));
});

test("no package has a script", () => {
  assert.deepEqual(
    packages.map(({ manifest }) => manifest.scripts),
    [undefined, undefined],
  );
});

test("without the platform's package, the command says how to get it", async () => {
  const webctx = await install(mainPackage.file, "--offline");
  const { status, out, err } = await resultOf(webctx("--version"));

  assert.equal(status, 1);
  assert.equal(out, "");
  assert.match(err, /^webctx: The package \S+ is missing; run "npm install -g/);
});
