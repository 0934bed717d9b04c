// A key presses the button that names it in `aria-keyshortcuts`.

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.repeat || event.altKey || event.metaKey || target.matches("input, select, textarea")) return;
  if (key === " " && target.matches("button, a, summary")) return;
  const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(key === " " ? "Space" : key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});
