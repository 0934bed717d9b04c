// Sends forms. One intention has one request id however often it is sent, and so makes one change.

import { draftKey, kept, saveDraft } from "./drafts.js";
import { ask, go, refresh, setConnected } from "./live.js";

const DOUBLE_TAP_MS = 400;
const MESSAGE_MS = 4000;
const message = document.getElementById("message");
const underWay = new Set();
const unsent = new Map();
let hideMessage;

function say(lines, kind, buttons = []) {
  clearTimeout(hideMessage);
  message.className = kind;
  message.replaceChildren(
    ...lines.filter(Boolean).map((line) => Object.assign(document.createElement("p"), { textContent: line })),
    ...buttons.map(({ label, href }) =>
      Object.assign(document.createElement("a"), { textContent: label, href, className: "button" }),
    ),
  );
  if (kind === "done") hideMessage = setTimeout(dismiss, MESSAGE_MS);
}

const dismiss = () => say([], "");

const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

const typedIn = (draft) => JSON.stringify(draft && kept.get(draft));
const editedSince = (letter) => letter.typed !== typedIn(letter.draft);

export function letterFor(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const draft = draftKey(form);
  return { url, body, draft, typed: typedIn(draft), from: location.href };
}

export async function send(letter) {
  const intention = `${letter.url} ${letter.body}`;
  if (underWay.has(intention)) return;
  underWay.add(intention);
  // The second tap of a double tap must not land on whatever takes this button's place.
  document.body.classList.add("busy");
  setTimeout(() => document.body.classList.remove("busy"), DOUBLE_TAP_MS);
  const id = kept.get(intention) ?? newId();
  kept.set(intention, id);
  const reply = await ask(letter.url, { method: "POST", body: letter.body, headers: { "X-Request-Id": id } });
  if (reply) {
    kept.set(intention, null);
    unsent.delete(letter.draft);
    await take(letter, reply);
  } else {
    setConnected(false);
    // What was typed is sent later. A bell or a move is not: its moment will have passed.
    if (letter.draft && !editedSince(letter)) unsent.set(letter.draft, letter);
    else say([message.dataset.failed], "refused");
  }
  underWay.delete(intention);
}

function take(letter, reply) {
  if (reply.status !== 200) {
    say([reply.message ?? message.dataset.failed], "refused", reply.buttons);
    return refresh();
  }
  if (letter.draft && !editedSince(letter)) kept.set(letter.draft, null);
  const stillHere = location.href === letter.from;
  if (reply.notes.length) say([reply.message, ...reply.notes], "noted", reply.buttons);
  else if (stillHere) say([reply.message], "done");
  return reply.go && stillHere ? go(reply.go) : refresh();
}

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method === "dialog") return;
  event.preventDefault();
  send(letterFor(event.target, event.submitter));
});
addEventListener("input", ({ target }) => {
  unsent.delete(draftKey(target.form));
  saveDraft(target.form);
});
addEventListener("reset", ({ target }) => {
  unsent.delete(draftKey(target));
  kept.set(draftKey(target), null);
  refresh();
});
addEventListener("connected", () => unsent.forEach(send));
addEventListener("leaving", dismiss);
// A tap on the message must not reach what it covers, and a double tap must not wipe out its own answer.
const onTap = () => document.body.classList.contains("busy") || dismiss();
message.addEventListener("click", onTap);
addEventListener("pointerdown", ({ target }) => message.contains(target) || onTap());
addEventListener("keydown", (event) => {
  if (event.key === "Escape") dismiss();
  if (event.repeat || event.altKey || event.metaKey || event.target.matches("input, select, textarea")) return;
  document.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}"]`)?.click();
});
