// All that an arbiter must tell the monitor: where the games are, and who is playing.

/** @import { Health, Page, Review, Session, SignInLink } from "../types.js" */
import { messageOf, post, request } from "../lib/api.js";
import { button, card, el, fill, list, onChange, pageHeading } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { capitalised } from "../lib/format.js";
import { hall, mayAct, subscribe } from "../lib/live.js";
import { enterScoresheet } from "../parts/actions.js";
import { field, form } from "../parts/form.js";
import { reviewCards, uploadCard } from "../parts/lists.js";
import { sourceList } from "../parts/sources.js";

/** @param {Page} page */
export function setupPage(page) {
  const sources = el("div");
  const review = el("div", "columns pairs");
  const drawSources = onChange(sourceList);
  const draw = onChange((/** @type {Session} */ session) => {
    const pair = (/** @type {HTMLElement[]} */ ...cards) => el("div", "columns pairs", ...cards);
    fill(
      page.main,
      pageHeading(
        "Set-up",
        mayAct()
          ? "Say where the games are, and who is playing."
          : "Only an arbiter can change this.",
      ),
      mayAct() ? pair(gamesCard(sources), uploadCard()) : card("Games", null, sources),
      review,
      mayAct() && pair(phonesCard(session), scoresheetCard()),
      footnote(session),
    );
  });
  subscribe(() => hall.session && draw(hall.session), page.signal);
  follow({ ...page, main: sources }, "health", (/** @type {Health} */ health) => {
    fill(sources, drawSources(health.sources));
  });
  follow({ ...page, main: review }, "review", (/** @type {Review} */ found) => {
    fill(review, ...reviewCards(found));
  });
}

/** @param {HTMLElement} sources */
function gamesCard(sources) {
  const input = el("input", {
    name: "source",
    required: true,
    autocapitalize: "none",
    spellcheck: "false",
  });
  const hint =
    "A Lichess broadcast, a link to a PGN file, or a file or folder on the monitor’s computer.";
  const adding = form(
    [field("Link or folder", input, hint)],
    "Follow these games",
    async ({ source }) => {
      // Windows puts quotes around a copied path.
      await post("sources", { source: source.replace(/^"(.*)"$/, "$1") });
      return "Added. Its games appear in the hall as they arrive. To stop, undo this in the Log.";
    },
  );
  return card(
    "1. Games",
    "The feed that the boards are broadcast from.",
    adding,
    sources,
    lichessToken(),
  );
}

function lichessToken() {
  const input = el("input", {
    name: "token",
    type: "password",
    required: true,
    autocomplete: "off",
  });
  const hint =
    "Make one at lichess.org/account/oauth/token, with the scope study:read. It is kept in the data folder, and never shown.";
  const giving = form(
    [field("Personal access token", input, hint)],
    "Use this token",
    async ({ token }) => {
      await post("lichess-token", { token });
      return "The token is in use.";
    },
  );
  return el("details", {}, el("summary", {}, "For Lichess: give a token"), giving);
}

/** @param {Session} session */
function phonesCard(session) {
  if (session.open) {
    const advice =
      "Only this computer can open the dashboard. To let phones in, start fairwatch with --listen 0.0.0.0:8420; it then shows a sign-in code.";
    return card("3. Phones", null, el("p", {}, advice));
  }
  const codes = el("div");
  request("sign-in-links").then(
    (/** @type {{ links: SignInLink[] }} */ { links }) =>
      fill(codes, list(links.map(signInCode), "")),
    (error) => fill(codes, el("p", "complaint", messageOf(error))),
  );
  return card(
    "3. Phones",
    "Whoever scans a code is signed in under its name. Show it to nobody else.",
    codes,
  );
}

/** @param {SignInLink} link */
function signInCode({ name, role, url, qr }) {
  const image = qr && el("img", { class: "qr", src: qr, alt: `Sign-in code of ${name}` });
  return [el("details", {}, el("summary", {}, `${name} (${role})`), image, el("p", "small", url))];
}

function scoresheetCard() {
  const enter = button("Enter a scoresheet", () => enterScoresheet(null));
  return card(
    "A game that was not broadcast",
    "Paste or upload it, and it is scored with the rest.",
    el("div", "row", enter),
  );
}

/** @param {Session} session */
function footnote({ name, role, open, version }) {
  const signOut = el("form", { method: "post", action: "/sign-out" }, el("button", {}, "Sign out"));
  const who = open ? "" : `Signed in as ${name}. ${capitalised(role)}. `;
  return el("div", "row apart", el("p", "small", `${who}fairwatch ${version}`), !open && signOut);
}
