// Values that outlive a reload, for as long as this tab is open.

const memory = new Map();

// Some browsers refuse storage. A value then lasts as long as the page.
export const kept = {
  get(key) {
    try {
      return memory.has(key) ? memory.get(key) : JSON.parse(sessionStorage.getItem(key));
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
