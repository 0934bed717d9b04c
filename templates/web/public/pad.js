// One tap on the pad gives the marked player a number, and marks the next.

import { draftKey } from "./drafts.js";
import { setAside } from "./sittings.js";
import { hasUnreadSlip, pointToSlip } from "./slips.js";

// The marked seat holds for one sitting's form only. Without a `seat`, all have had their turn.
let cursor = null;

const formKey = () => draftKey(document.querySelector("form.scores"));
const seats = () => [...document.querySelectorAll(".seat")];
const fieldOf = (seat) => seat.querySelector("input");
const isEmpty = (seat) => !fieldOf(seat).value;
const isNeeded = (seat) => fieldOf(seat).required;

function moveTo(seat) {
  cursor = { form: formKey(), seat: seat?.dataset.seat };
}

// Someone who has chosen a name is about to tap a number for it, so must be told when it goes.
function checkCursor() {
  if (!cursor) return;
  const { form, seat } = cursor;
  if (form === formKey() && (!seat || seats().some(({ dataset }) => dataset.seat === seat))) return;
  cursor = null;
  if (seat && formKey() && !hasUnreadSlip()) setAside(form);
}

function current() {
  if (cursor && !cursor.seat) return seats().filter(isEmpty).find(isNeeded);
  return seats().find((seat) => seat.dataset.seat === cursor?.seat) ?? seats().find(isEmpty);
}

function mark() {
  for (const seat of seats()) {
    // A guessed seat needs both a name and a number, or neither.
    const list = seat.querySelector("select");
    if (list) [list.required, fieldOf(seat).required] = [!isEmpty(seat), Boolean(list.value)];
  }
  const marked = current();
  for (const seat of seats()) seat.classList.toggle("current", seat === marked);
  return marked;
}

function enter(seat, value) {
  fieldOf(seat).value = value;
  fieldOf(seat).dispatchEvent(new Event("input", { bubbles: true }));
  moveTo(seats().slice(seats().indexOf(seat) + 1).find(isEmpty));
}

function fromTheTop() {
  cursor = null;
  mark();
}

addEventListener("click", (event) => {
  const { target } = event;
  const seat = target.closest(".seat");
  const key = target.closest(".pad button");
  if (key && hasUnreadSlip()) return pointToSlip();
  if (key && current()) enter(current(), key.value);
  else if (target.closest(".clear")) enter(seat, "");
  else if (!seat || target.closest("select")) return;
  else {
    // A tap on the name only chooses the player: the phone's keyboard would cover the pad.
    if (!target.matches("input")) event.preventDefault();
    moveTo(seat);
  }
  mark()?.scrollIntoView({ block: "nearest" });
});
addEventListener("focusin", ({ target }) => {
  if (!target.matches(".seat input")) return;
  moveTo(target.closest(".seat"));
  target.select();
  mark();
});
for (const name of ["reset", "submit", "leaving", "setaside"]) addEventListener(name, fromTheTop);
addEventListener("input", mark, { capture: true });
addEventListener("shown", checkCursor);
addEventListener("shown", mark);
mark();
