// Who is ticked as absent. It is one list for the hall, whichever circuits a page shows or starts.

import { scopeOf } from "/assets/drafts.js";
import { kept } from "/assets/kept.js";

const key = () => `${scopeOf(document)} absent`;
const ticked = () => kept.get(key()) ?? [];

function tick() {
  for (const box of document.querySelectorAll("[name=absent]")) box.checked = ticked().includes(box.value);
}

addEventListener("input", ({ target }) => {
  if (!target.matches("[name=absent]")) return;
  const others = ticked().filter((player) => player !== target.value);
  kept.set(key(), target.checked ? [...others, target.value] : others);
});
addEventListener("shown", tick);
tick();
