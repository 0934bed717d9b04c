// Scores belong to the round, table and players for which they were typed. When those change, the
// numbers are set aside, where they can be read and no longer sent.

import { allDrafts, draftKey, scopeOf, setDraft } from "./drafts.js";

// `root` is the page that is about to be shown.
export function reviewDrafts(root) {
  const scope = scopeOf(root);
  if (scope === undefined) return;
  const forms = new Map([...root.querySelectorAll("form[data-sitting]")].map((form) => [draftKey(form), form]));
  const followsOneTable = root.querySelector("[data-follows]");
  for (const [key, draft] of allDrafts()) {
    if (draft.aside || draft.scope === undefined) continue;
    if (!draft.seats) {
      if (draft.scope !== scope && draft.letter) setDraft(key, { ...draft, letter: null });
    } else if (forms.has(key)) {
      review(key, draft, forms.get(key));
    } else if (draft.scope !== scope || draft.page === location.pathname || followsOneTable) {
      setAside(key, draft);
    }
  }
}

function review(key, draft, form) {
  const seats = form.querySelectorAll(".seat");
  if (isRecorded(draft, form)) setDraft(key, null);
  else if (!draft.seats.every((typed, at) => stillHolds(typed, seats[at]))) setAside(key, draft);
  // Someone new at the end of the form moves no other row, so the typing can go on.
  else if (seats.length > draft.seats.length && !draft.joined) setDraft(key, { ...draft, joined: true });
}

// Whoever was chosen for a guessed seat may have turned up at another table.
function stillHolds({ id, player }, seat) {
  const choices = [...(seat?.querySelectorAll("option") ?? [])];
  return id === seat?.dataset.seat && (!choices.length || choices.some(({ value }) => value === player));
}

function isRecorded({ seats }, form) {
  const recorded = JSON.parse(form.dataset.recorded);
  return recorded && seats.every(({ player, points, needed }) => (points || !needed) && points === (recorded[player] ?? ""));
}

// Without a draft, there is only the notice.
export function setAside(key, { title, seats = [], fields } = {}) {
  setDraft(key, null);
  setDraft(`aside ${Math.random()}`, { title, seats, fields, aside: key, unread: true });
  dispatchEvent(new Event("setaside"));
}
