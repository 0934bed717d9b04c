// A second tap that was meant for the same button must not land on whatever has taken its place.

const DOUBLE_TAP_MS = 400;
const SECOND_TAP_MS = 1200;
let tapped = null;

// A button that is meant to be tapped again and again says so.
addEventListener(
  "click",
  ({ target }) => {
    const button = target.closest("button:not([data-repeats], [aria-keyshortcuts])");
    tapped = button?.getBoundingClientRect();
  },
  { capture: true },
);

// Covers the whole page for a moment, and the button's place until its answer has been in sight for a while.
export async function shielded(answered) {
  document.body.classList.add("busy");
  setTimeout(() => document.body.classList.remove("busy"), DOUBLE_TAP_MS);
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  if (tapped) {
    for (const side of ["top", "left", "width", "height"]) shield.style[side] = `${tapped[side]}px`;
    document.body.append(shield);
  }
  await answered;
  setTimeout(() => shield.remove(), SECOND_TAP_MS);
}
