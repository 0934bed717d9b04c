// The plan's language can change while a page is open. A reload would cost it its sound and its full screen.

export async function followLanguage(language) {
  const root = document.documentElement;
  if (!language || language.lang === root.lang) return;
  Object.assign(root, language);
  const html = await fetch(location.href).then((reply) => reply.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const id of ["offline", "tools", "slip", "asking"]) {
    const worded = fresh.getElementById(id);
    if (worded) document.getElementById(id).replaceChildren(...worded.childNodes);
  }
  Object.assign(document.getElementById("message").dataset, fresh.getElementById("message")?.dataset);
  document.title = fresh.title || document.title;
}
