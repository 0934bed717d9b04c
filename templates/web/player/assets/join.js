// Typing the room's code, and picking a name.

import { post, tell } from "./post.js";

let sending = false;

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  const fields = new URLSearchParams(new FormData(event.target));
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  const reply = await post(location.href, fields);
  sending = false;
  if (reply.go) location.assign(reply.go);
  else if (reply.message) tell(reply.message);
  else location.reload();
});

document.getElementById("language").addEventListener("change", ({ target }) => {
  const url = new URL(location.href);
  url.searchParams.set("language", target.value);
  location.replace(url);
});

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

document.querySelector("[type=search]")?.addEventListener("input", ({ target }) => {
  for (const name of document.querySelectorAll(".names button")) {
    name.hidden = !plain(name.textContent).includes(plain(target.value.trim()));
  }
});

// Going back from a seat must show that seat as one's own.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
