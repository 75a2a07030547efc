// The browser's files: vendored libraries are the published ones, and only what is needed is served.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Monitor } from "./support/monitor.js";

const ROOT = new URL("../../", import.meta.url);
const VENDOR = new URL("src/web/browser/vendor/", ROOT);
const PACKAGES = {
  chessground: "@lichess-org/chessground",
  fluent: "@fluent/bundle",
  preact: "preact",
  uplot: "uplot",
};

for (const folder of readdirSync(VENDOR).filter((name) => name !== "README.md")) {
  test(`${folder} is copied unchanged`, () => {
    const copies = new URL(`${folder}/`, VENDOR);
    const originals = new URL(`node_modules/${PACKAGES[folder]}/`, ROOT);
    const files = readdirSync(copies).filter((file) => !/\.d\.m?ts$/.test(file));
    assert(files.includes("LICENSE"));
    for (const file of files) {
      const copy = readFileSync(new URL(file, copies));
      const places = ["", "dist/", "assets/"].map((place) => new URL(place + file, originals));
      const original = places.find(existsSync);
      if (folder === "fluent" && file === "LICENSE") {
        // That package only names its licence.
        const { license } = JSON.parse(readFileSync(new URL("package.json", originals)));
        assert.equal(license, "Apache-2.0");
        assert.match(String(copy), /^\s*Apache License\s+Version 2\.0/);
      } else assert(copy.equals(readFileSync(original)), file);
    }
  });
}

test("the monitor serves what browsers need, and its catalogue in their language", async (t) => {
  const monitor = new Monitor();
  t.after(() => monitor.remove());
  await monitor.watch([]);
  const authorization = `Bearer ${monitor.token}`;
  const get = (path, headers) =>
    fetch(`${monitor.url}/assets/${path}`, { headers: { authorization, ...headers } });
  for (const folder of Object.keys(PACKAGES))
    assert.equal((await get(`vendor/${folder}/LICENSE`)).status, 200, folder);
  for (const path of ["types.d.ts", "tsconfig.json", "vendor/README.md", "index.html", "no.js"])
    assert.equal((await get(path)).status, 404, path);

  const cached = { "if-none-match": (await get("catalogue.js")).headers.get("etag") };
  const askIn = (tag) => get("catalogue.js", { ...cached, cookie: `fairwatch-language=${tag}` });
  assert.match(await (await askIn("en-XA")).text(), /^export const tag = "en-XA"/);
  assert.equal((await askIn("de")).headers.get("content-encoding"), "gzip");
  for (const tag of ["en", "unknown"]) assert.equal((await askIn(tag)).status, 304, tag);
});
