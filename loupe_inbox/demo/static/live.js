// Keeps each [data-follow] element the same as what its address returns, so a card that an agent moves is seen to move.

const EVERY_MS = 1500;
const shown = new WeakMap();

// Not :active, which outlasts a drop until the pointer moves.
let pressed = null;
addEventListener("pointerdown", (event) => (pressed = event.target));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => (pressed = null));

export async function refresh() {
  await Promise.all([...document.querySelectorAll("[data-follow]")].map(follow));
}

async function follow(element) {
  let html;
  try {
    const response = await fetch(element.dataset.follow, { redirect: "error" });
    if (!response.ok) return;
    html = await response.text();
  } catch {
    // The demo may be restarting. The next round tries again.
    return;
  }
  // Replacing a tile under a pressed button would swallow the click, or end the drag.
  if (html === shown.get(element) || element.contains(pressed) || element.querySelector(".dragged")) return;
  shown.set(element, html);

  const focused = element.contains(document.activeElement) && document.activeElement.id;
  const before = places(element);
  element.innerHTML = html;
  if (focused) document.getElementById(focused)?.focus();
  for (const [id, now] of places(element)) {
    if (before.has(id) && before.get(id).column !== now.column) glide(document.getElementById(id), before.get(id), now);
  }
}

function places(element) {
  const place = (tile) => ({ column: tile.parentElement.dataset.column, x: tile.offsetLeft, y: tile.offsetTop });
  return new Map([...element.querySelectorAll(".tile")].map((tile) => [tile.id, place(tile)]));
}

function glide(tile, from, to) {
  tile.classList.add("moved");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  tile.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: 500, easing: "ease-in-out" });
}

async function keepFollowing() {
  if (!document.hidden) await refresh();
  setTimeout(keepFollowing, EVERY_MS);
}

keepFollowing();
