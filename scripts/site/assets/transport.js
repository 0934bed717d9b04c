// Takes the place of the network in the planner's own transport: requests go to Python in a worker,
// and what they change goes to the browser's storage before the page hears of it.
"use strict";

(() => {
  const { transport } = window;
  const store = new Store();
  const WIPED = "facilitator/wiped";
  const show = id => { document.getElementById(id).hidden = false; };
  let worker, task, isStored = true, hasUnstoredWork = false;

  function run(name, given, onProgress) {
    return new Promise((resolve, reject) => {
      task = { resolve, reject, onProgress };
      worker.postMessage({ task: name, given });
    });
  }

  async function start() {
    // The form is in use before the browser has read the rest of this file.
    await new Promise(resolve => addEventListener("DOMContentLoaded", resolve));
    if (!document.getElementById("whole")) {
      show("cut-short");
      return new Promise(() => {});
    }
    const source = document.getElementById("worker").textContent;
    worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    worker.onerror = event => task.reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if (data.progress) task.onProgress?.(...data.progress);
      else if ("error" in data) task.reject(new Error(data.error));
      else task.resolve(data.result);
    };
    const parts = [...document.querySelectorAll("script[data-packed]")];
    const started = run("start", Object.fromEntries(parts.map(part => [part.dataset.packed, part.textContent])));
    for (const part of parts) part.remove();
    await started;
    await run("load", await stored(() => store.news()) ?? []);
  }

  // After one refusal this tab keeps to its own memory, so that older files never replace newer ones.
  async function stored(use) {
    try {
      return isStored ? await use() : null;
    } catch {
      isStored = false;
      show("not-stored");
      return null;
    }
  }

  async function answer(request, onProgress) {
    for (;;) {
      const files = await stored(() => store.news());
      if (files) await run("load", files);
      const { changes, ...reply } = await run("answer", request, onProgress);
      // If another tab wrote meanwhile, the request is made again on top of that.
      if (changes.length && (await stored(() => store.write(changes))) === false) continue;
      hasUnstoredWork ||= !isStored && changes.length > 0;
      return reply;
    }
  }

  const ready = start().then(() => { document.getElementById("starting").hidden = true; }, error => {
    console.error(error);
    show("cannot-start");
    return new Promise(() => {});
  });
  let queue = ready;
  function inTurn(work) {
    const done = queue.then(work);
    queue = done.catch(error => console.error(error));
    return done;
  }

  transport.send = (method, path, form, onProgress) => inTurn(async () => {
    const encoded = new Response(form);
    const headers = [
      ...encoded.headers,
      ["X-Request-Id", crypto.getRandomValues(new Uint32Array(4)).join("-")],
      ["X-Language", transport.language.chosen()],
      ["Accept-Language", navigator.languages.join()],
    ];
    const reply = await answer({ method, path, headers, body: await encoded.arrayBuffer() }, onProgress);
    return new Response(reply.content.length ? reply.content : null, reply);
  });

  const clearDrafts = transport.kept.clear;
  transport.kept.clear = () => {
    clearDrafts();
    hasUnstoredWork = false;
    // Also where storage is full, and the emptied folder could not be written.
    inTurn(() => store.erase().catch(() => {}));
    try {
      localStorage.setItem(WIPED, "now");
      localStorage.removeItem(WIPED);
    } catch {
      // Then no other tab has anything stored either.
    }
  };

  // Another tab would go on showing the names, and put its draft back.
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== WIPED || !newValue) return;
    clearDrafts();
    hasUnstoredWork = false;
    history.replaceState(null, "", "#");
    location.reload();
  });

  addEventListener("beforeunload", event => hasUnstoredWork && event.preventDefault());
})();
