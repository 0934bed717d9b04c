// A slip on a phone. It is sent until the server has counted it, and the phone then keeps nothing of it.

import { asking } from "./ask.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 8000;
// A whole hall may have this page open, so it asks far less often than the other pages do.
const POLL_MS = 5000;
const { opening } = document.body.dataset;
const form = document.querySelector("form");
const part = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms * (1 + Math.random())));
const ask = asking(PATIENCE_MS);

// Some browsers refuse storage. The slip then works, but does not survive a reload.
function draft(value) {
  try {
    if (value === undefined) return JSON.parse(sessionStorage.getItem(opening));
    if (value) sessionStorage.setItem(opening, JSON.stringify(value));
    else sessionStorage.removeItem(opening);
  } catch {}
  return null;
}

async function awaitTheNextSlip() {
  for (;;) {
    await pause(POLL_MS);
    const reply = document.hidden ? null : await ask("/answer/open");
    if (reply?.open && reply.open !== opening) return location.reload();
  }
}

function fillIn() {
  const button = form.querySelector("button");
  const kept = draft() ?? { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), fields: {} };

  function noteChange() {
    const { box, ...fields } = Object.fromEntries(new FormData(form));
    draft(Object.assign(kept, { fields }));
    button.disabled = !Object.values(fields).some((value) => value.trim());
  }

  function setSending(sending) {
    draft(Object.assign(kept, { sending }));
    for (const control of form.querySelectorAll("fieldset, button")) control.disabled = sending;
  }

  async function send() {
    const body = new URLSearchParams(new FormData(form));
    setSending(true);
    let reply;
    while (!(reply = await ask(form.action, { method: "POST", body, headers: { "X-Request-Id": kept.id } }))) {
      part("offline").hidden = false;
      await pause(RETRY_MS);
    }
    part("offline").hidden = true;
    part("closed").hidden = reply.status !== 409;
    part("failed").hidden = [200, 409].includes(reply.status);
    if (reply.status !== 200) return setSending(false);
    draft(null);
    form.remove();
    part("thanks").hidden = false;
    part("thanks").focus();
  }

  for (const [name, value] of Object.entries(kept.fields)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  noteChange();
  form.addEventListener("change", noteChange);
  form.addEventListener("input", noteChange);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  if (kept.sending) send();
}

if (form) fillIn();
else draft(null);
awaitTheNextSlip();
