// What a player writes for themselves stays on their device, and is never sent.

const keyOf = (field) => `${location.pathname} ${field.id}`;

export function keepNotes(page) {
  for (const field of page.querySelectorAll("[data-private]")) {
    try {
      field.value ||= sessionStorage.getItem(keyOf(field)) ?? "";
      field.oninput = () => sessionStorage.setItem(keyOf(field), field.value);
    } catch {
      // Without storage, the notes last until the page is loaded again.
    }
  }
}
