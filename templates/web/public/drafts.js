// What was typed into a form with `data-draft` outlives an update, a lost connection and a reload.

const memory = new Map();

// Some browsers refuse storage. A draft then lasts as long as the page.
export const kept = {
  get(key) {
    try {
      return memory.get(key) ?? JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    memory.set(key, value);
    try {
      if (value === null) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  },
};

export function draftKey(form) {
  const name = form?.dataset.draft;
  return name ? `${form.closest("[data-scope]")?.dataset.scope} ${form.getAttribute("action")} ${name}` : null;
}

export const hasDraft = (form) => Boolean(draftKey(form) && kept.get(draftKey(form)));

// Hidden fields are kept too: they say what the form showed when the typing began.
export function saveDraft(form) {
  if (draftKey(form)) kept.set(draftKey(form), [...new FormData(form)]);
}

export function restoreDrafts() {
  for (const form of [...document.forms].filter(hasDraft)) {
    const draft = new URLSearchParams(kept.get(draftKey(form)));
    for (const field of form.querySelectorAll("input, select, textarea")) {
      const values = draft.getAll(field.name);
      if (field.matches("[type=checkbox], [type=radio]")) field.checked = values.includes(field.value);
      else if (values.length && field.value !== values[0]) field.value = values[0];
    }
  }
}
