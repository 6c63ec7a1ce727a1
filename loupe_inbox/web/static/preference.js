/** A yes or no that this browser remembers, where it allows storage at all. */
export function preference(name) {
  const key = `loupe-inbox:${name}`;
  let value = false;
  return {
    get() {
      try {
        return localStorage.getItem(key) === "true";
      } catch {
        return value;
      }
    },
    set(chosen) {
      value = chosen;
      try {
        localStorage.setItem(key, chosen);
      } catch {
        // It then lasts as long as the page.
      }
    },
  };
}
