// The server writes the whole page. After a save, only what differs is changed,
// so that the place, the focus and the pictures that are still right all stay.

let latest = 0;

async function refresh() {
  const mine = ++latest;
  const html = await (await fetch(location.href)).text();
  if (mine !== latest) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  document.title = fresh.title;
  update(document.body, fresh.body);
}

function update(node, fresh) {
  if (node.nodeName !== fresh.nodeName) return node.replaceWith(fresh);
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  // What the reader has opened stays open, unless it was opened by an error.
  if (node.open && node.className === fresh.className) fresh.open = true;
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const children = [...node.childNodes];
  for (const [i, child] of [...fresh.childNodes].entries()) {
    if (i < children.length) update(children[i], child);
    else node.append(child);
    children[i] = null;
  }
  for (const child of children) child?.remove();
}

// A browser has six connections to a server, so a hidden tab gives its own up.
let events;
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/events");
  events.onmessage = ({ data }) => {
    document.documentElement.classList.remove("stopped");
    if (data !== document.body.dataset.version) refresh();
  };
  events.onerror = () => document.documentElement.classList.add("stopped");
}

// This script is not deferred, or a holder chosen while it was on its way would be ignored.
document.addEventListener("change", ({ target }) => {
  const query = new URLSearchParams(location.search);
  query.set("holder", target.value);
  location.search = query;
});

document.addEventListener("DOMContentLoaded", () => {
  document.addEventListener("visibilitychange", listen);
  addEventListener("beforeunload", () => (events.onerror = null));
  listen();
  document.querySelector("aside [aria-current]")?.scrollIntoView({ block: "nearest" });
});
