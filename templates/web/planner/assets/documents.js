// Showing, printing and saving a document that has arrived. Nothing here leaves the page.

window.documents = (() => {
  // With these, Chromium puts no address or date into the margins. A plan's name could give the secret away.
  const BARE_MARGINS = `<style>@page { @top-center { content: "" } @bottom-center { content: "" } }</style>`;

  function save(blob, name) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async function frame(html, title, parent) {
    // A plan from someone else may bring its own templates, so no script runs but the one that fits the text.
    const { policy } = document.getElementById("printer").dataset;
    const made = Object.assign(document.createElement("iframe"), {
      title,
      sandbox: "allow-same-origin allow-scripts allow-modals",
      srcdoc: `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">${BARE_MARGINS}${html}`,
    });
    const loaded = new Promise((done) => made.addEventListener("load", done, { once: true }));
    parent.replaceChildren(made);
    await loaded;
    // The page fits its text once it has its fonts.
    await made.contentDocument?.fonts.ready;
    await new Promise((done) => setTimeout(done, 50));
    return made;
  }

  // Always the HTML form: a PDF in a hidden frame came up as blank pages in the print dialog of Firefox.
  async function print(blob, name) {
    const printer = document.getElementById("printer"), focused = document.activeElement;
    const made = await frame(await blob.text(), name, printer);
    // The browser takes the name of a saved PDF, and any heading that it adds, from the outer page.
    const { title } = document;
    document.title = made.contentDocument.title;
    made.tabIndex = -1;
    made.contentWindow.print();
    printer.dataset.printed = name;
    document.title = title;
    focused?.focus();
  }

  async function preview(html, title) {
    const pane = document.getElementById("preview");
    if (!pane) return;
    const made = await frame(html, title, pane);
    if (!made.isConnected) return;
    const pages = [...made.contentDocument.querySelectorAll(".piece")];
    const width = Math.max(600, ...pages.map((page) => page.offsetWidth)) + 64;
    new ResizeObserver(() => {
      const scale = pane.clientWidth / width;
      Object.assign(made.style, { width: `${width}px`, height: `${pane.clientHeight / scale}px`, scale });
    }).observe(pane);
    made.className = "fitted";
  }

  return { save, print, preview };
})();
