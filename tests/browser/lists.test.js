// Settling a player list under Set-up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFitsScreen, seeHeading, stage } from "./support/browser.js";

const begin = stage();

const pairing = (white, black) =>
  `[Event "Open"]\n[Round "1"]\n[White "${white}"]\n[Black "${black}"]\n\n1. e4 e5 *\n\n`;

const LIST = `Röð;Keppandi;Félag;Stig;Fæðingarár
1;Wance, Adda;Hafnar Club;2140;2004
2;Quill, Lio;Hafnar Club;1620;2012
3;Quill, Lena;Austur Club;1850;1988
4;Okoro, Cyprian;Austur Club;1710;1969
5;Brandt, Dora;Austur Club;1555;2010
`;

test("a list with unknown headings and three doubtful names is put right in under ten taps", async (t) => {
  const { page, monitor } = await begin(t, "phone");
  const games = pairing("Vance, Ada", "Quill, L.") + pairing("Okoro, C.", "Brandt, Dora");
  await monitor.watch([monitor.write("open.pgn", games)]);
  await page.goto(`${monitor.url}/setup`);

  // One tap opens the file dialog, and one picks the file.
  let taps = 2;
  await page.getByLabel("Player list").setInputFiles(monitor.write("keppendur.csv", LIST));
  const tap = async (name, outcome) => {
    taps += 1;
    await page.getByRole("button", { name }).click();
    await page.getByText(outcome).first().waitFor();
    await assertFitsScreen(page);
  };
  await tap("Use this list", "keppendur.csv rates nobody");
  await seeHeading(page, "3 names to settle");
  await tap("Read Stig as: Rating", "5 of them rated");
  await tap("Read Fæðingarár as: Birth year", "born 2004");
  await tap(/^Wance, Adda/, "2 names to settle");
  await tap(/^Quill, Lio/, "1 name to settle");
  await tap(/^Okoro, Cyprian/, "Everyone has a birth year.");
  await page.getByText("to settle").waitFor({ state: "detached" });
  assert(taps < 10);

  const { players } = await monitor.get("standings");
  const ratings = Object.fromEntries(players.map(({ name, rating }) => [name, rating]));
  assert.deepEqual(ratings, {
    "Vance, Ada": 2140,
    "Quill, L.": 1620,
    "Okoro, C.": 1710,
    "Brandt, Dora": 1555,
  });

  await page.getByLabel("Stig is read as").selectOption("");
  await page.getByText("0 of them rated").waitFor();
  await tap("Undo the last change of this list", "5 of them rated");
});
