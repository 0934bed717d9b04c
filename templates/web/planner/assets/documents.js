// Showing, printing and saving a document that has arrived. Nothing here leaves the page.

window.documents = (() => {
  const PHONE = matchMedia("(pointer: coarse)").matches;

  function save(blob, name) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async function frame(blob, title, parent) {
    const made = Object.assign(document.createElement("iframe"), { title });
    if (blob.type.startsWith("text/html")) {
      // A plan from someone else may bring its own templates, so no script runs but the one that fits the text.
      const { policy } = document.getElementById("printer").dataset;
      made.sandbox = "allow-same-origin allow-scripts allow-modals";
      made.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">${await blob.text()}`;
    } else made.src = URL.createObjectURL(blob);
    const loaded = new Promise((done) => made.addEventListener("load", done, { once: true }));
    parent.replaceChildren(made);
    await loaded;
    // The page fits its text once it has its fonts.
    if (made.srcdoc) await made.contentDocument.fonts.ready;
    await new Promise((done) => setTimeout(done, made.srcdoc ? 50 : 500));
    return made;
  }

  async function print(blob, name) {
    const printer = document.getElementById("printer");
    const made = await frame(blob, name, printer);
    // The browser takes the name of a saved PDF, and any heading that it adds, from the outer page.
    const { title } = document;
    if (made.srcdoc) document.title = made.contentDocument.title;
    try {
      made.contentWindow.print();
      printer.dataset.printed = name;
    } catch {
      save(blob, name);
    }
    document.title = title;
  }

  async function preview(html, title) {
    const pane = document.getElementById("preview");
    if (!pane) return;
    const made = await frame(new Blob([html], { type: "text/html" }), title, pane);
    if (!made.isConnected) return;
    const pages = [...made.contentDocument.querySelectorAll(".piece")];
    const width = Math.max(600, ...pages.map((page) => page.offsetWidth)) + 64;
    new ResizeObserver(() => {
      const scale = pane.clientWidth / width;
      Object.assign(made.style, { width: `${width}px`, height: `${pane.clientHeight / scale}px`, scale });
    }).observe(pane);
    made.className = "fitted";
  }

  return { save, print, preview, printsPdf: Boolean(navigator.pdfViewerEnabled) && !PHONE };
})();
