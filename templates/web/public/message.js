// The answer to a form, until the next tap.

const MESSAGE_MS = 4000;
const message = document.getElementById("message");
let hiding;

export function say(lines, kind, buttons = []) {
  clearTimeout(hiding);
  message.className = kind;
  message.replaceChildren(
    ...lines.filter(Boolean).map((line) => Object.assign(document.createElement("p"), { textContent: line })),
    ...buttons.map(({ label, href }) =>
      Object.assign(document.createElement("a"), { textContent: label, href, className: "button" }),
    ),
  );
  if (kind === "done") hiding = setTimeout(dismiss, MESSAGE_MS);
}

export const sayRefused = (reply) => say([reply?.message ?? message.dataset.failed], "refused", reply?.buttons);

const dismiss = () => say([], "");

// A tap on the message must not reach what it covers, and a double tap must not wipe out its own answer.
const onTap = ({ target }) => target.matches(".shield") || document.body.classList.contains("busy") || dismiss();
message.addEventListener("click", onTap);
addEventListener("pointerdown", (event) => message.contains(event.target) || onTap(event));
addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
addEventListener("leaving", dismiss);
