// One tap on the pad gives the marked player a number, and marks the next.

let chosen = null;

const fields = () => [...document.querySelectorAll(".seat input")];

function mark() {
  const current = fields().find((field) => field.name === chosen) ?? fields().find((field) => !field.value);
  for (const field of fields()) field.closest(".seat").classList.toggle("current", field === current);
  return current;
}

addEventListener("click", (event) => {
  const seat = event.target.closest(".seat");
  const key = event.target.closest(".pad button");
  if (seat) {
    // A tap on the name only chooses the player: the phone's keyboard would cover the pad.
    if (!event.target.matches("input")) event.preventDefault();
    chosen = seat.querySelector("input").name;
  } else if (key) {
    const field = mark();
    if (!field) return;
    field.value = key.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    chosen = null;
  }
  mark();
});
addEventListener("focusin", ({ target }) => {
  if (!target.matches(".seat input")) return;
  chosen = target.name;
  target.select();
  mark();
});
addEventListener("submit", () => (chosen = null));
addEventListener("shown", mark);
mark();
