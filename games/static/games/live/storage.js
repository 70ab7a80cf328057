/** Small things kept in the browser. Where storage is refused, they last until a reload. */

/** @param {() => Storage} open */
function jsonStorage(open) {
  const memory = new Map();
  return {
    /** @template T @param {string} key @returns {T | null} */
    get(key) {
      try {
        return memory.has(key) ? memory.get(key) : JSON.parse(open().getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value Null forgets the key. */
    set(key, value) {
      try {
        if (value === null) open().removeItem(key);
        else open().setItem(key, JSON.stringify(value));
      } catch {
        memory.set(key, value);
      }
    },
  };
}

export const onDevice = jsonStorage(() => localStorage);
export const inTab = jsonStorage(() => sessionStorage);
