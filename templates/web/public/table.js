import { hasDraft } from "./drafts.js";
import "./pad.js";
import "./send.js";

// A result that someone else sent must not pass for the receipt of what was typed here.
function keepDraftInSight() {
  const receipt = document.getElementById("sent");
  const form = document.querySelector("form.scores");
  if (!receipt) return;
  receipt.hidden = hasDraft(form);
  form.closest("main").hidden = !hasDraft(form);
}

// Before the link is followed.
document.addEventListener("click", ({ target }) => target.closest("[data-cancels]")?.closest("form").reset());
addEventListener("shown", keepDraftInSight);
keepDraftInSight();
