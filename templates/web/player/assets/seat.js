// Keeps a player's page the same as the server's, and sends their taps.

import { setClocks, startClocks } from "/assets/clocks.js";
import { parse, patch } from "/assets/patch.js";
import { followFocus, speak } from "./access.js";
import { keepNotes } from "./notes.js";
import { ask, pause, post, setConnected, tell } from "./post.js";

const RETRY_MS = 1000;
const page = document.getElementById("page");
let mark = "";
let polling;
// The moment of the tap that is under way. The next step can be on show before that tap is answered.
let tapping = null;

// Whoever loses their seat picks a name again, on the list that they came from, while that link still works.
async function listOfNames() {
  const from = document.referrer.startsWith(`${location.origin}/play`) && document.referrer;
  return from && (await fetch(from).catch(() => null))?.ok ? from : "/play";
}

async function follow() {
  for (;;) {
    const url = new URL(location.href);
    url.searchParams.set("seen", mark);
    polling = new AbortController();
    const reply = await ask(url, {}, polling);
    if (polling.signal.reason === "anew") continue;
    if (reply?.status === 404) return location.replace(await listOfNames());
    setConnected(reply?.status === 200);
    if (reply?.status !== 200) {
      mark = "";
      await pause(RETRY_MS);
      continue;
    }
    if (reply.html) show(reply.html);
    mark = reply.mark;
    setClocks(reply.clocks);
    showWait(reply.wait);
    if (reply.again) await pause(reply.again);
  }
}

function show(html) {
  const before = page.querySelector("main")?.id;
  const wasMine = page.querySelector(".hand.yours");
  patch(page, parse(html), () => true);
  if (page.querySelector("main")?.id !== before) scrollTo(0, 0);
  if (!wasMine && page.querySelector(".hand.yours") && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  keepNotes(page);
  speak(page);
  followFocus(page);
}

// A bar that runs out with the time for this step. A long wait shows only towards its end.
function showWait(wait) {
  const bar = document.getElementById("wait");
  for (const running of bar?.getAnimations() ?? []) running.cancel();
  if (!bar || !wait) return;
  const span = Math.min(wait.total, 20);
  bar.animate({ scale: ["1 1", "0 1"] }, { duration: span * 1000, delay: (wait.left - span) * 1000 });
}

function nudge(element) {
  element?.animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, { duration: 280, composite: "add" });
}

async function tap(button) {
  const { tap: kind, value = "" } = button.dataset;
  const fields = { kind, value, moment: page.querySelector("[data-moment]")?.dataset.moment ?? "" };
  if (kind === "sign") return post(location.pathname, fields, { once: true });
  if (button.getAttribute("aria-disabled") === "true") return nudge(page.querySelector(".prompt p"));
  if (tapping === fields.moment) return;
  tapping = fields.moment;
  button.classList.add("sent");
  const reply = await post(location.pathname, fields);
  if (tapping === fields.moment) tapping = null;
  if (reply.status === 200) return document.getElementById("message").replaceChildren();
  button.classList.remove("sent");
  nudge(button);
  if (reply.message) tell(reply.message);
}

async function act(action, fields) {
  const reply = await post(`${location.pathname}/${action}`, fields);
  if (reply.go) location.replace(reply.go);
}

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!target.closest(".signs")) document.getElementById("more-signs")?.removeAttribute("open");
  if (button?.dataset.tap) tap(button);
  else if (button?.dataset.post) act(button.dataset.post, { value: button.dataset.value ?? "" });
  else if (button?.dataset.opens) document.getElementById(button.dataset.opens).showModal();
  // Not every phone lets a page do this, and then the player only has to wake it.
  navigator.wakeLock?.request().catch(() => {});
});
addEventListener("change", ({ target }) => target.id === "language" && act("language", { language: target.value }));

// After a sleep, the poll that is under way may be on a dead connection.
function pollAnew() {
  mark = "";
  polling.abort("anew");
}
addEventListener("online", pollAnew);
document.addEventListener("visibilitychange", () => document.hidden || pollAnew());

startClocks();
follow();
