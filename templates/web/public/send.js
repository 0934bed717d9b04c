// Sends forms. One intention has one request id however often it is sent, and so makes one change.

import { allDrafts, draftKey, getDraft, saveDraft, setDraft } from "./drafts.js";
import { kept } from "./kept.js";
import { ask, go, refresh, setConnected } from "./live.js";
import { say, sayRefused } from "./message.js";
import "./shortcuts.js";
import { shielded } from "./taps.js";

const underWay = new Set();

const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

const typedIn = (key) => JSON.stringify(getDraft(key)?.fields ?? null);

// `data-ends` names a draft of scores that this form makes needless.
export function letterFor(form, button) {
  if (!getDraft(draftKey(form))) saveDraft(form);
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const draft = draftKey(form);
  const ends = draftKey(form, form.dataset.ends ?? null);
  return { url, body: String(body), draft, typed: typedIn(draft), ends, from: location.href };
}

export const send = (letter) => shielded(deliver(letter));

// Changes the letter's draft, unless that has been edited, discarded or set aside since.
function amend(letter, change) {
  const draft = getDraft(letter.draft);
  const holds = Boolean(draft) && letter.typed === typedIn(letter.draft);
  if (holds) setDraft(letter.draft, change && { ...draft, ...change });
  return holds;
}

async function deliver(letter) {
  const intention = `${letter.url} ${letter.body}`;
  if (underWay.has(intention)) return;
  underWay.add(intention);
  const id = kept.get(intention) ?? newId();
  kept.set(intention, id);
  // Kept before it goes, for a reload while it is on its way. A bell is not: its moment will have passed.
  const isKept = amend(letter, { letter });
  const body = new URLSearchParams(letter.body);
  const reply = await ask(letter.url, { method: "POST", body, headers: { "X-Request-Id": id } });
  if (reply) {
    kept.set(intention, null);
    await (reply.status === 200 ? takeAnswer(letter, reply) : takeRefusal(letter, reply));
  } else {
    setConnected(false);
    if (!isKept) sayRefused();
    else if (getDraft(letter.draft)) setDraft(letter.draft, { ...getDraft(letter.draft), unsent: true });
  }
  underWay.delete(intention);
}

function takeRefusal(letter, reply) {
  amend(letter, { letter: null, ...(reply.status === 404 && { unsent: true }) });
  sayRefused(reply);
  return refresh();
}

function takeAnswer(letter, reply) {
  amend(letter, null);
  setDraft(letter.ends, null);
  // The page may have shown this very change, and so have set its draft aside, before the answer came.
  for (const [key, { aside, fields }] of allDrafts()) {
    if (aside && aside === letter.draft && JSON.stringify(fields) === letter.typed) setDraft(key, null);
  }
  const stillHere = location.href === letter.from;
  if (reply.notes.length) say([reply.message, ...reply.notes], "noted", reply.buttons);
  else if (stillHere) say([reply.message], "done");
  if (stillHere) dispatchEvent(new CustomEvent("sent", { detail: letter }));
  return reply.go && stillHere ? go(reply.go) : refresh();
}

addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method === "dialog") return;
  event.preventDefault();
  send(letterFor(event.target, event.submitter));
});
addEventListener("input", ({ target }) => saveDraft(target.form));
addEventListener("reset", ({ target }) => {
  setDraft(draftKey(target), null);
  refresh();
});
addEventListener("connected", () => {
  for (const [, { letter }] of allDrafts()) if (letter) deliver(letter);
});
