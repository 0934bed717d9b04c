// Keeps a page the same as the server's, and moves between pages without loading them anew.

import { asking } from "./ask.js";
import { setClocks } from "./clocks.js";
import { hasDraft, restoreDrafts } from "./drafts.js";
import { followLanguage } from "./language.js";
import { parse, patch } from "./patch.js";
import { reviewDrafts } from "./sittings.js";

const POLL_MS = 700;
const PATIENCE_MS = 5000;
const page = document.getElementById("page");
let mark = page.dataset.mark;
let turn = 0;
let nextPoll;
let arriving = false;

export const ask = asking(PATIENCE_MS);

export function setConnected(connected) {
  document.getElementById("offline").hidden = connected;
}

async function poll() {
  clearTimeout(nextPoll);
  const mine = ++turn;
  const url = new URL(location.href);
  url.searchParams.set("seen", mark);
  const reply = await ask(url);
  if (mine !== turn) return;
  if (reply?.status === 404) return location.reload();
  nextPoll = setTimeout(poll, POLL_MS);
  setConnected(reply?.status === 200);
  if (reply?.status !== 200) return;
  if (reply.html) show(reply.html);
  mark = reply.mark;
  setClocks(reply.clocks);
  followLanguage(reply.language);
  dispatchEvent(new Event("connected"));
}

function show(html) {
  const fresh = parse(html);
  reviewDrafts(fresh);
  if (arriving) page.replaceChildren();
  patch(page, fresh, hasDraft);
  restoreDrafts();
  if (arriving) {
    scrollTo(0, 0);
    (page.querySelector("[autofocus]") ?? page.querySelector("main:not([hidden])"))?.focus({ preventScroll: true });
  }
  arriving = false;
  dispatchEvent(new Event("shown"));
}

// Without a mark, the server answers with everything up to this moment.
export function refresh() {
  mark = "";
  return poll();
}

export function go(url) {
  if (new URL(url, location.href).href !== location.href) {
    history.pushState(null, "", url);
    arriving = true;
  }
  return refresh();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  dispatchEvent(new Event("leaving"));
  go(link.href);
});
addEventListener("popstate", () => {
  dispatchEvent(new Event("leaving"));
  arriving = true;
  refresh();
});
// A browser may bring a page back from its cache just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("online", poll);
document.addEventListener("visibilitychange", poll);
reviewDrafts(document);
restoreDrafts();
poll();
