// Who can sign in, and the links that let them.

/** @import { People, Session, SignInLink } from "../types.js" */
import { messageOf, post, request } from "../lib/api.js";
import { button, card, el, fill, list } from "../lib/dom.js";
import { ask, choice, field, form } from "./form.js";

/** @param {Session} session */
export function peopleCard(session) {
  if (session.open) {
    const advice =
      "Only this computer can open the dashboard. To let phones in, start fairwatch with --listen 0.0.0.0:8420; it then shows a sign-in code.";
    return card("4. People", null, el("p", {}, advice));
  }
  const everyone = el("div");

  /** @param {SignInLink} [fresh] The link of somebody who was just added. */
  async function draw(fresh) {
    try {
      /** @type {People} */
      const { people, links } = await request("sign-in-links");
      const items = people.map(({ name, role, added }) => {
        const isFresh = fresh?.name === name;
        const link = isFresh ? fresh : links.find((link) => link.name === name);
        const title = `${name} (${role})`;
        const words = link
          ? el(
              "details",
              { class: "entry", open: isFresh },
              el("summary", {}, title),
              ...code(link),
            )
          : el("p", "entry", title);
        return [el("div", "row apart", words, added && button("Remove", () => remove(name)))];
      });
      fill(everyone, list(items, ""));
    } catch (error) {
      fill(everyone, el("p", "complaint", messageOf(error)));
    }
  }

  /** @param {string} name */
  function remove(name) {
    const content = {
      title: `Remove ${name}`,
      explanation: "Their link stops working, and their pages are shut at once.",
      verb: "Remove",
      fields: [],
    };
    ask(content, () =>
      request(`people/${encodeURIComponent(name)}`, { method: "DELETE" }).then(() => draw()),
    );
  }

  const roles = choice("role", [
    ["steward", "Steward: scans only"],
    ["viewer", "Viewer: reads only"],
    ["arbiter", "Arbiter: everything"],
  ]);
  const fields = [
    field("Name", el("input", { name: "name", required: true })),
    field("Role", roles),
  ];
  draw();
  return card(
    "4. People",
    "Whoever has a link or scans a code is signed in under its name. Another arbiter’s is shown only once.",
    everyone,
    form(fields, "Add this person", async (person) => draw(await post("people", person))),
  );
}

/** @param {SignInLink} link */
function code({ name, url, qr }) {
  return [
    qr && el("img", { class: "qr", src: qr, alt: `Sign-in code of ${name}` }),
    el("p", "small link", url),
  ];
}
