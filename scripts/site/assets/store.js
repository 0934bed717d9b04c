// The plan's folder in the browser's storage. Every change has a revision, by which a tab can tell
// that another has been at work.
"use strict";

class Store {
  static NAME = "facilitator";
  static PATIENCE_MS = 10_000;
  #revision = null;
  #database = null;

  // All the files if they are not those that this tab last saw, and otherwise null.
  async news() {
    const [revision, files] = await this.#transact("readonly", (revision, { files }) =>
      [revision, revision === this.#revision ? null : files.getAll()]);
    this.#revision = revision;
    return files?.result ?? null;
  }

  // False, with nothing written, if another tab has written since `news`.
  async write(changes) {
    const next = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const written = await this.#transact("readwrite", (revision, { files, facts }) => {
      if (revision !== this.#revision) return false;
      for (const file of changes) file.content ? files.put(file) : files.delete(file.path);
      facts.put(next, "revision");
      return true;
    });
    this.#revision = written ? next : null;
    return written;
  }

  erase() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.deleteDatabase(Store.NAME);
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
  }

  async #transact(mode, work) {
    const database = await (this.#database ??= this.#open());
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(["files", "facts"], mode, { durability: "strict" });
      const stores = { files: transaction.objectStore("files"), facts: transaction.objectStore("facts") };
      let result;
      stores.facts.get("revision").onsuccess = ({ target }) => { result = work(target.result ?? "", stores); };
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(Store.NAME, 1);
      setTimeout(() => reject(new Error("The browser's storage does not answer.")), Store.PATIENCE_MS);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files", { keyPath: "path" });
        request.result.createObjectStore("facts");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        // An open connection would hold up the erasing, in whichever tab that is asked for.
        request.result.onversionchange = () => {
          request.result.close();
          this.#database = null;
        };
        resolve(request.result);
      };
    });
  }
}
