// All that the planner's script knows of the network, the address bar and storage.
// The planner as one file puts its own in place of this.

window.transport = (() => {
  const POLL_MS = 300;
  const prefix = `planner/${document.documentElement.dataset.folder}/`;

  async function send(method, path, body, onProgress) {
    const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-").padEnd(8, "0");
    let waiting = true;
    const poll = async () => {
      const progress = await fetch(`progress/${id}`).then((reply) => reply.json()).catch(() => null);
      if (!waiting) return;
      if (progress?.text) onProgress(progress.share, progress.text);
      setTimeout(poll, POLL_MS);
    };
    if (onProgress) setTimeout(() => waiting && poll(), POLL_MS);
    try {
      return await fetch(`./${path}`, { method, body, headers: { "X-Request-Id": id, "X-Language": language.chosen() } });
    } finally {
      waiting = false;
    }
  }

  const place = {
    get: () => location.hash.slice(1),
    set(path) {
      if (path !== place.get()) history[place.get() ? "pushState" : "replaceState"](null, "", `#${path}`);
    },
    onChange: (follow) => addEventListener("popstate", () => follow(place.get())),
  };

  // A browser may forbid storage, or have no room left.
  const quietly = (use) => (...given) => {
    try {
      return use(...given);
    } catch {
      return null;
    }
  };

  // Each tab has its own draft. The shared copy is for a tab that was closed.
  const kept = {
    get: quietly((key) => sessionStorage.getItem(prefix + key) ?? localStorage.getItem(prefix + key)),
    set: quietly((key, text) => {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(prefix + key, text);
    }),
    remove: quietly((key) => {
      const own = sessionStorage.getItem(prefix + key);
      if (own === localStorage.getItem(prefix + key)) localStorage.removeItem(prefix + key);
      sessionStorage.removeItem(prefix + key);
    }),
    clear: quietly(() => {
      for (const storage of [sessionStorage, localStorage]) {
        for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
      }
    }),
  };

  // Empty until she uses the switch, which leaves it to the browser's own languages.
  let chosen = kept.get("language") ?? "";
  const language = { chosen: () => chosen, choose: (code) => kept.set("language", (chosen = code)) };

  return { send, place, kept, language };
})();
