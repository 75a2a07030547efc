/** Signs in with the token in a link's fragment, and takes it out of the address bar. */
function useLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  const input = document.querySelector("input");
  if (!token || !input) return;
  history.replaceState(null, "", location.pathname);
  input.value = token;
  input.form?.requestSubmit();
}

const next = document.querySelector("[name=next]");
if (next instanceof HTMLInputElement) next.value = location.pathname + location.search;
// Until somebody signs in, every other page of this browser stays blank.
addEventListener("submit", () => localStorage.removeItem("signed-out"));
const menu = document.querySelector("select");
menu?.addEventListener("change", () => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `fairwatch-language=${menu.value}; Max-Age=31536000; Path=/; SameSite=Lax`;
  // A reload would send a refused token again.
  location.replace(location.pathname + location.search);
});
useLink();
addEventListener("hashchange", useLink);
