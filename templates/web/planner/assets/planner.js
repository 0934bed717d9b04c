// The planner's one behaviour: send the form, and show the page that comes back. It knows no plan.
//
//   a[href^="#"]        shows that page; with data-step, a form that has data-save-first is saved on the way
//   [data-do]           sends the page's form, with that as `do`. On a file field: when a file is chosen or dropped
//   [data-post]         sends to that address
//   [data-file]         saves that file, and [data-preview] shows that document
//   [data-fills]        puts its value into that field, and [data-choose] opens that file field
//   form[data-draft]    is kept under that name as it is typed, and redrawn after a pause
//   [data-if-draft]     is shown while a draft of that name is kept
//   #switch             shows the same page, with all that is typed, in another language
//
// An answer has a page (`html`, `title`, `place`, `language`, `words`) or the address of one (`go`). It may add:
// `focus`, a selector; `say`, a passing remark; `file`, to print or save; `open`, for a new tab; `saved`, where Back
// is to lead; `previewAgain`; `wiped`; and `troubled`, where the page could not be drawn, so that its draft must stay.

(() => {
  const { transport, documents, redrawing } = window;
  const PAUSE_MS = 180;
  const byId = (id) => document.getElementById(id);
  const page = byId("page"), words = byId("status").dataset;
  const form = () => byId("form");
  const typed = () => [...new FormData(form())].filter(([, value]) => typeof value === "string");
  const chosenFiles = new Map(), pending = new Set();
  let queue = Promise.resolve(), waiting = 0, pause, edits = 0, shown = null;

  function tell(text, { share, failed } = {}) {
    byId("status").classList.toggle("failed", Boolean(failed));
    byId("status").querySelector("p").textContent = text;
    const bar = byId("status").querySelector("progress");
    bar.ariaLabel = words.progress;
    bar.hidden = !text || share === undefined;
    if (share) bar.value = share;
    else bar.removeAttribute("value");
  }

  // One thing at a time, in order, so that each request sees what the one before it did to the form.
  function inTurn(name, work, busy) {
    if (pending.has(name)) return;
    pending.add(name);
    waiting += 1;
    page.ariaBusy = "true";
    if (busy) tell(busy, { share: 0 });
    queue = queue.then(async () => {
      // Typing that comes after a look has begun needs another.
      if (name === "look") pending.delete(name);
      try {
        await work();
      } catch (error) {
        tell(words[error.message] ?? words.failed, { failed: true });
        if (!(error.message in words)) console.error(error);
      }
      if (name !== "look") pending.delete(name);
      if (!--waiting) page.ariaBusy = "false";
    });
  }

  async function send(method, path, body, onProgress) {
    const response = await transport.send(method, path, body, onProgress).catch(() => null);
    if (response?.ok) return response;
    throw new Error({ 403: "closed", 404: "closed", 413: "large" }[response?.status ?? 404] ?? "failed");
  }

  const progress = (share, text) => tell(text, { share });
  const ask = async (...request) => (await send(...request)).json();

  function bodyOf(pairs, action) {
    const body = new FormData();
    for (const [name, value] of pairs) body.append(name, value);
    body.set("do", action);
    return body;
  }

  const keep = () => form()?.dataset.draft && transport.kept.set(form().dataset.draft, JSON.stringify(typed()));

  function draftOf(someForm) {
    try {
      return JSON.parse(transport.kept.get(someForm.dataset.draft));
    } catch {
      return null;
    }
  }

  function showDrafts() {
    for (const note of page.querySelectorAll("[data-if-draft]")) note.hidden = !transport.kept.get(note.dataset.ifDraft);
  }

  const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

  function draw(reply, sent = new Map()) {
    const arrives = reply.place !== shown, model = parsed(reply.html);
    // A form's address changes when its group is put away, and the typing must go on.
    const draft = form()?.dataset.draft;
    const same = !arrives || ((shown === null || draft) && draft === model.querySelector("#form")?.dataset.draft);
    if (same) redrawing.redraw(page, model, sent);
    else page.replaceChildren(model);
    showDrafts();
    document.title = reply.title;
    const switched = document.documentElement.lang !== reply.language.lang;
    if (switched) Object.assign(document.documentElement, reply.language);
    Object.assign(words, reply.words);
    transport.place.set(reply.place);
    if (!same && shown !== null) {
      scrollTo(0, 0);
      page.querySelector("h1").focus();
    }
    shown = reply.place;
    const first = byId("preview")?.dataset.first;
    if (first && (switched || reply.previewAgain || !byId("preview").firstChild)) preview(first).catch(() => {});
  }

  async function show(path) {
    const before = edits;
    let reply = await ask("GET", path || "start", null);
    if (reply.go) reply = await ask("GET", reply.go, null);
    // The first form can be filled in before anything answers, and then it is the one that she wants.
    if (shown === null && edits > before) return submit("look");
    const next = parsed(reply.html).querySelector("#form[data-draft]"), draft = next && draftOf(next);
    if (draft) transport.kept.set(next.dataset.draft, JSON.stringify(draft));
    const sent = redrawing.snapshot(page);
    const restored = draft && (await ask("POST", next.dataset.post, bodyOf(draft, "look")).catch(() => null));
    draw(restored || reply, sent);
    await carryOn({ focus: reply.focus });
  }

  async function submit(action, { file, then = "" } = {}) {
    if (!form()) return;
    const body = bodyOf([...typed(), ["then", then]], action), { draft, post } = form().dataset;
    if (file) body.set("file", file);
    const sent = redrawing.snapshot(page), before = edits;
    const reply = await ask("POST", post, body, action === "look" ? undefined : progress);
    if (reply.html) draw(reply, sent);
    const same = !reply.go && form()?.dataset.draft === draft;
    if (same && (edits > before || "changed" in form().dataset)) keep();
    else if (draft && !reply.troubled) transport.kept.remove(draft);
    showDrafts();
    if (action !== "look" || byId("status").matches(".failed")) await carryOn(reply);
  }

  async function carryOn(reply) {
    if (reply.wiped) transport.kept.clear();
    if (reply.saved) transport.place.set(reply.saved);
    if (reply.go !== undefined) await show(reply.go);
    const target = reply.focus && page.querySelector(reply.focus);
    for (let box = target; (box = box?.parentElement.closest("details")); ) box.open = true;
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: target.ariaInvalid ? "center" : "nearest" });
    const content = reply.file && (await fetched(reply.file.path));
    tell(reply.say ?? "");
    if (content) await documents[reply.file.how](content, reply.file.name);
    if (reply.say) setTimeout(() => byId("status").textContent.includes(reply.say) && tell(""), 6000);
  }

  const fetched = async (path) => (await send("GET", path, null)).blob();

  let previews = 0;
  async function preview(path) {
    const turn = ++previews, pane = byId("preview");
    pane.replaceChildren(Object.assign(document.createElement("p"), { textContent: words.previewing }));
    const reply = await ask("POST", path, bodyOf(form() ? typed() : [], ""));
    if (turn !== previews || !pane.isConnected) return;
    byId("previewed").textContent = reply.title;
    if (reply.document) await documents.preview(reply.document, reply.title);
    else pane.firstChild.textContent = reply.say;
  }

  async function post(path, tab) {
    const sent = redrawing.snapshot(page);
    try {
      const reply = await ask("POST", path, bodyOf(form() ? typed() : [], ""), progress);
      if (reply.html) draw(reply, sent);
      if (tab && reply.open) [tab.opener, tab.location, tab] = [null, reply.open, null];
      await carryOn(reply);
    } finally {
      tab?.close();
    }
  }

  function act(action, options, busy = words.working) {
    const place = shown;
    inTurn(action, () => (place === null || place === shown) && submit(action, options), busy);
  }

  function edited(atOnce) {
    edits += 1;
    keep();
    clearTimeout(pause);
    const place = shown;
    const look = () => inTurn("look", () => (place === null || place === shown) && submit("look"));
    pause = setTimeout(look, atOnce ? 0 : PAUSE_MS);
  }

  function speak(code) {
    transport.language.choose(code);
    const again = async () => {
      await (form() ? submit("look") : show(shown));
      tell("");
    };
    inTurn(`speak:${code}`, again, words.working);
  }

  function take(field, file) {
    if (!file) return;
    edits += 1;
    chosenFiles.set(field.id, file);
    act(field.dataset.do, { file });
    field.value = "";
  }

  page.addEventListener("click", (event) => {
    const control = event.target.closest("a[href^='#'], button");
    if (!control || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const data = control.dataset, path = control.getAttribute("href")?.slice(1);
    if (data.confirm && !confirm(data.confirm)) return;
    if ("step" in data && form()?.matches("[data-save-first]")) act("save", { then: data.step });
    else if (path !== undefined) inTurn(path, () => show(path));
    else if (data.do) act(data.do, { file: chosenFiles.get(data.withFile) });
    else if (data.choose) byId(data.choose).click();
    else if (data.fills) {
      byId(data.fills).value = control.value;
      edited(true);
    } else if (data.preview) {
      preview(data.preview).catch((error) => tell(words[error.message] ?? words.failed, { failed: true }));
      byId("preview").scrollIntoView({ block: "nearest" });
    } else if (data.file) inTurn(data.file, async () => documents.save(await fetched(data.file), data.name));
    else if (data.post && !pending.has(data.post)) {
      // A browser lets a page open a tab only while the click lasts.
      const tab = "tab" in data ? open("") : null;
      inTurn(data.post, () => post(data.post, tab), words.working);
    }
  });

  page.addEventListener("input", ({ target, inputType }) => {
    if (target.type === "file" || !target.form) return;
    edited(target.matches("select, [type=radio], [type=checkbox]"));
    if (target.dataset.onPaste && /^insertFrom(Paste|Drop)/.test(inputType)) act(target.dataset.onPaste);
  });
  page.addEventListener("change", ({ target }) => {
    if (target.type === "file") take(target, target.files[0]);
    else if (target.id === "switch") speak(target.value);
  });
  page.addEventListener("submit", (event) => event.preventDefault());

  // As in a spreadsheet, Enter goes on to the next box.
  page.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[type=text]")) return;
    event.preventDefault();
    const boxes = [...page.querySelectorAll("input[type=text]")].filter((box) => box.offsetParent);
    const next = boxes[boxes.indexOf(event.target) + 1];
    next?.focus();
    next?.select();
  });

  // A file that misses the target must not take the browser away from the page.
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      const field = page.querySelector("input[type=file][data-drop]");
      page.classList.toggle("dropping", Boolean(field) && type === "dragover");
      if (type === "drop" && field) take(field, event.dataTransfer.files[0]);
    });
  }

  // Until something answers, the first form shows its own draft, so that typing adds to it.
  function fill(pairs) {
    const fields = [...form().elements], has = (field) => pairs.findLast(([name]) => name === field.name);
    for (const field of fields.filter(has)) {
      if (!field.matches("[type=radio], [type=checkbox]")) field.value = has(field)[1];
      else field.checked = pairs.some(([name, value]) => name === field.name && value === field.value);
    }
    for (const [name, value] of pairs.filter(([name]) => !fields.some((field) => field.name === name))) {
      form().append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
  }

  const start = transport.place.get();
  if (form() && start && start !== form().dataset.post) page.replaceChildren();
  if (form()) fill(draftOf(form()) ?? []);
  addEventListener("storage", showDrafts);
  transport.place.onChange((path) => inTurn(path, () => show(path)));
  inTurn(start, () => show(start), form() ? "" : words.working);
})();
