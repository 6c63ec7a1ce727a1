// Making our stylesheet at home in a host's page.

/** Each embed brings a link. One in the head replaces them all, and outlasts any part that the host swaps out. */
export function keepOneSheet() {
  const inBody = () => document.querySelectorAll("body [data-loupe-sheet]");
  const dropOthers = () => inBody().forEach((link) => link.remove());
  const kept = document.head.querySelector("[data-loupe-sheet]");
  if (kept) {
    if (kept.sheet) dropOthers();
  } else if (inBody().length) {
    document.head.append(Object.assign(inBody()[0].cloneNode(), { onload: dropOthers }));
  }
}

/** A host can be dark without saying so in color-scheme. Its light text gives it away. */
export function adoptScheme(element) {
  keepOneSheet();
  const { color, colorScheme } = getComputedStyle(element.parentElement ?? document.body);
  const [red, green, blue] = color.startsWith("rgb") ? color.match(/[\d.]+/g).map(Number) : [0, 0, 0];
  element.toggleAttribute("data-loupe-dark", colorScheme === "normal" && red + green + blue > 480);
}
