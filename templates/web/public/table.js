import { draftKey, hasDraft, kept } from "./drafts.js";
import "./send.js";
import "./pad.js";

// A result that someone else sent must not pass for the receipt of what was typed here.
function keepDraftInSight() {
  const receipt = document.getElementById("sent");
  const form = document.querySelector("form.scores");
  if (!receipt || !hasDraft(form)) return;
  const differs = [...receipt.querySelectorAll("[data-field]")].some(
    ({ dataset }) => form.elements[dataset.field].value.trim() !== dataset.value,
  );
  receipt.hidden = differs;
  form.closest("main").hidden = !differs;
  if (!differs) kept.set(draftKey(form), null);
}

addEventListener("shown", keepDraftInSight);
keepDraftInSight();
