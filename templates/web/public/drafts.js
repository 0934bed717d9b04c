// What was typed into a form with `data-draft` outlives an update, a lost connection and a reload.
//
// A draft has the form's `fields`, and the `scope` and `page` on which they were typed. Once it has failed
// to go, it is `unsent`, and has the `letter` to try again until it is edited. A draft of scores also has
// the `title` of its sitting and its `seats`; when those no longer hold, it is `aside`.

import { kept } from "./kept.js";

export const allDrafts = () => Object.entries(kept.get("drafts") ?? {});

export const getDraft = (key) => kept.get("drafts")?.[key];

export function setDraft(key, draft) {
  if (!key) return;
  const others = allDrafts().filter(([other]) => other !== key);
  kept.set("drafts", Object.fromEntries(draft ? [...others, [key, draft]] : others));
  dispatchEvent(new Event("drafted"));
}

export const scopeOf = (root) => root.querySelector("[data-scope]")?.dataset.scope;

// Scores belong to their sitting, whichever link leads to it.
export function draftKey(form, name = form?.dataset.draft) {
  if (!name) return null;
  const isScores = form.dataset.sitting || name !== form.dataset.draft;
  const address = isScores ? "" : form.getAttribute("action")?.split("?")[0];
  return `${scopeOf(form.getRootNode())} ${name} ${address}`;
}

export const hasDraft = (form) => Boolean(getDraft(draftKey(form)));

// A seat that is a guess has a list, from which the player is chosen.
export function seatsOf(form) {
  return [...form.querySelectorAll(".seat")].map((seat) => {
    const choice = seat.querySelector("select")?.selectedOptions[0];
    const field = seat.querySelector("input");
    return {
      id: seat.dataset.seat,
      player: choice ? choice.value : seat.dataset.seat,
      name: choice ? (choice.value ? choice.text : "?") : seat.querySelector("bdi").textContent,
      points: field.value.trim(),
      needed: field.required,
    };
  });
}

// Hidden fields are kept too: they say what the form showed when the typing began.
export function saveDraft(form) {
  const key = draftKey(form);
  if (!key) return;
  const draft = { fields: [...new FormData(form)], scope: scopeOf(document), page: location.pathname };
  const scores = form.dataset.sitting && { title: form.dataset.sitting, seats: seatsOf(form) };
  const { unsent, joined } = getDraft(key) ?? {};
  setDraft(key, { ...draft, ...scores, unsent, joined });
}

export function restoreDrafts() {
  for (const form of [...document.forms].filter(hasDraft)) {
    const draft = new URLSearchParams(getDraft(draftKey(form)).fields);
    for (const field of form.querySelectorAll("input, select, textarea")) {
      const values = draft.getAll(field.name);
      if (field.matches("[type=checkbox], [type=radio]")) field.checked = values.includes(field.value);
      else if (values.length && field.value !== values[0]) field.value = values[0];
    }
  }
}
