// Puts up the first page in her language, long before Python can, and keeps what is around it in the same one.
"use strict";

(() => {
  const root = document.documentElement, byId = id => document.getElementById(id);
  const template = (kind, code) => document.querySelector(`template[data-${kind}="${CSS.escape(code)}"]`);
  // Our Chinese is Simplified.
  const asked = navigator.languages.filter(tag => !/^zh-(hant|tw|hk|mo)/i.test(tag)).map(tag => tag.split("-")[0]);
  const first = [window.transport.language.chosen(), ...asked, "en"].map(code => template("first", code)).find(Boolean);

  function surround() {
    const parts = (template("around", root.lang) ?? template("around", "en")).content.cloneNode(true);
    for (const part of parts.querySelectorAll("p[id]")) part.hidden = (byId(part.id) ?? part).hidden;
    parts.getElementById("licences").append(byId("licence-texts").content.cloneNode(true));
    byId("notices")?.remove();
    document.body.prepend(parts.getElementById("notices"));
    byId("host").replaceChildren(parts);
  }

  Object.assign(root, { lang: first.dataset.first, dir: first.dir });
  document.title = first.title;
  document.body.prepend(first.content);
  surround();
  new MutationObserver(surround).observe(root, { attributeFilter: ["lang"] });
})();
