// The vendored libraries are the published ones.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
const PACKAGES = { chessground: "@lichess-org/chessground", uplot: "uplot" };

for (const [folder, name] of Object.entries(PACKAGES)) {
  test(`${name} is copied unchanged`, () => {
    const copies = new URL(`src/web/browser/vendor/${folder}/`, ROOT);
    const originals = new URL(`node_modules/${name}/`, ROOT);
    const published = readdirSync(originals, { recursive: true });
    const files = readdirSync(copies).filter((file) => !file.endsWith(".d.ts"));
    assert(files.includes("LICENSE"));
    for (const file of files) {
      const original = published.find((path) => path.split(/[\\/]/).at(-1) === file);
      assert(
        readFileSync(new URL(file, copies)).equals(readFileSync(new URL(original, originals))),
        file,
      );
    }
  });
}
