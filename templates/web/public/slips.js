// Says what has become of typed things that the server does not have, and keeps their numbers readable.

import { allDrafts, draftKey, scopeOf, setDraft } from "./drafts.js";

const slips = document.getElementById("slips");
let shown = [];

// Whoever copies numbers looks at the paper, so the pad takes no tap until the slip has been read.
export const hasUnreadSlip = () => allDrafts().some(([, draft]) => draft.unread);

export function pointToSlip() {
  scrollTo(0, 0);
  slips.animate({ translate: ["0", "-.5rem", ".5rem", "0"] }, 250);
}

function wanted() {
  const onPage = new Set([...document.forms].map((form) => draftKey(form)));
  // As on a link that has stopped working: there is no form here that could take the numbers.
  const stranded = scopeOf(document) === undefined;
  return allDrafts().flatMap(([key, { title, seats, aside, unread, unsent, joined }]) => {
    const typed = seats?.filter(({ points }) => points) ?? [];
    if (aside) return { key, kind: unread ? "changed" : "aside", title, typed };
    if (onPage.has(key)) return unsent || joined ? { key, kind: unsent ? "unsent" : "joined" } : [];
    return unsent || (typed.length && stranded) ? { key, kind: "unsent", title, typed } : [];
  });
}

function slipFor({ key, kind, title, typed }) {
  const slip = document.querySelector("#slip template").content.firstElementChild.cloneNode(true);
  Object.assign(slip.dataset, { key, kind });
  for (const part of slip.querySelectorAll("[data-for]")) {
    if (!part.dataset.for.split(" ").includes(kind) || (part.matches("button") && !typed)) part.remove();
  }
  const numbers = slip.querySelector(".typed");
  if (!typed?.length) for (const part of slip.querySelectorAll(".typed, [data-needs-numbers]")) part.remove();
  const element = (name, textContent) => Object.assign(document.createElement(name), { textContent });
  numbers.append(element("small", title));
  for (const { name, points } of typed ?? []) {
    numbers.appendChild(element("span", "")).append(element("bdi", name), " ", element("b", points));
  }
  return slip;
}

function show() {
  const now = wanted();
  document.body.classList.toggle("halted", hasUnreadSlip());
  if (JSON.stringify(now) === JSON.stringify(shown)) return;
  const isNews = now.some(({ key, kind }) => !shown.some((old) => old.key === key && old.kind === kind));
  shown = now;
  slips.replaceChildren(...now.map(slipFor));
  if (isNews) scrollTo(0, 0);
}

slips.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { key } = button.closest(".slip").dataset;
  const [, draft] = allDrafts().find(([other]) => other === key);
  const staysReadable = button.value === "read" && draft.seats.some(({ points }) => points);
  setDraft(key, staysReadable ? { ...draft, unread: false } : null);
});
addEventListener("drafted", show);
addEventListener("shown", show);
show();
