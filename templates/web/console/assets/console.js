import { startClocks } from "/assets/clocks.js";
import { refresh } from "/assets/live.js";
import "/assets/pad.js";
import { letterFor, send } from "/assets/send.js";
import "./door.js";

startClocks();

// A button with `data-confirm` asks first. What is sent is what stood on the page when it was pressed.
const dialog = document.querySelector("dialog");
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (!question) return;
  event.preventDefault();
  const letter = letterFor(event.target, event.submitter);
  dialog.querySelector("p").textContent = question;
  dialog.querySelector("[value=yes]").textContent = event.submitter.textContent;
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "yes" && send(letter);
  dialog.showModal();
});

// The trick that is being judged is kept in the page's address, and the server answers with its ruling.
function amend(change) {
  const url = new URL(location.href);
  change(url.searchParams);
  history.replaceState(null, "", url);
  refresh();
}

addEventListener("click", ({ target }) => {
  const card = target.closest("[data-card]")?.dataset.card;
  if (!card) return;
  amend((query) => {
    if (!query.getAll("card").includes(card)) return query.append("card", card);
    const others = query.getAll("card").filter((other) => other !== card);
    query.delete("card");
    for (const other of others) query.append("card", other);
  });
});
addEventListener("change", ({ target }) => {
  if (target.matches("[data-amends]")) amend((query) => query.set(target.name, target.value));
});

// A form that is folded away once it has been sent cannot be sent again, empty, by a second tap.
addEventListener("sent", ({ detail }) => {
  for (const form of document.querySelectorAll("details > form")) {
    if (form.getAttribute("action") === detail.url) form.parentElement.open = false;
  }
});

// Finding one person among hundreds.
function narrow() {
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(document.querySelector("[type=search]")?.value.trim() ?? "");
  for (const row of document.querySelectorAll("[data-person]")) {
    row.hidden = !plain(row.dataset.person).includes(wanted);
  }
}
addEventListener("input", narrow);
addEventListener("shown", narrow);
document.addEventListener("submit", (event) => event.target.matches("[role=search]") && event.preventDefault());
