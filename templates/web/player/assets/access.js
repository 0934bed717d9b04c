// Playing by ear, and by keyboard.

const LINES_KEPT = 12;
const spoken = document.getElementById("spoken");
let said = new Set();
let byKeyboard = false;
let offered;

// Whatever has `data-say` is read out once, when it appears.
export function speak(page) {
  const lines = [...page.querySelectorAll("[data-say]")].map((element) => {
    const words = element.dataset.say || element.getAttribute("aria-label") || element.textContent;
    return [`${element.id} ${words}`, words.trim()];
  });
  for (const [key, words] of lines) {
    if (!said.has(key)) spoken.append(Object.assign(document.createElement("p"), { textContent: words }));
  }
  while (spoken.children.length > LINES_KEPT) spoken.firstChild.remove();
  said = new Set(lines.map(([key]) => key));
}

// When there is something new to choose, a keyboard is put on the first choice.
export function followFocus(page) {
  const first = page.querySelector("[data-first]");
  const busy = document.activeElement.closest("dialog, .signs, textarea, select");
  if (byKeyboard && first && first !== offered && !busy) first.focus();
  offered = first;
}

addEventListener("pointerdown", () => (byKeyboard = false));
addEventListener("keydown", (event) => {
  byKeyboard = true;
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("dialog, textarea, select")) return;
  if (event.key === "Escape") document.getElementById("more-signs")?.removeAttribute("open");
  const choices = [...document.querySelectorAll("[data-tap][aria-disabled=false]")];
  if (/^[1-9]$/.test(event.key) && !event.repeat) choices[event.key - 1]?.click();
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (step && choices.length) {
    event.preventDefault();
    choices.at((choices.indexOf(event.target) + step) % choices.length).focus();
  }
});
