// Sends something to the server until it answers. The request keeps its id, so a repeat does no harm.

import { asking } from "/assets/ask.js";

const PATIENCE_MS = 9000;
const RETRY_MS = 700;

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export const ask = asking(PATIENCE_MS);

export function setConnected(connected) {
  document.getElementById("offline").hidden = connected;
}

export async function post(url, fields, { once = false } = {}) {
  const headers = { "X-Request-Id": [...crypto.getRandomValues(new Uint32Array(4))].join("-") };
  for (;;) {
    const reply = await ask(url, { method: "POST", body: new URLSearchParams(fields), headers });
    setConnected(reply !== null);
    if (reply || once) return reply;
    await pause(RETRY_MS);
  }
}

let fading;

export function tell(words) {
  const message = document.getElementById("message");
  message.textContent = words;
  message.className = "noted";
  message.onclick = () => message.replaceChildren();
  clearTimeout(fading);
  fading = setTimeout(message.onclick, 6000);
}
