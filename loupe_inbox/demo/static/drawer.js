// Opens a card over the board. The inbox's section inside it needs no set-up: the top bar's link brought its script.

const drawer = document.querySelector(".drawer");
const content = document.querySelector(".drawer-content");
let opener;

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-drawer]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  opener = link;
  const response = await fetch(link.href, { headers: { "X-Drawer": "1" }, redirect: "error" }).catch(() => null);
  if (!response?.ok) return location.assign(link.href);
  const html = await response.text();
  if (opener !== link) return;
  content.innerHTML = html;
  drawer.showModal();
});

drawer?.addEventListener("mousedown", (event) => {
  if (event.target === drawer && event.offsetX < 0) drawer.close();
});

drawer?.addEventListener("close", () => {
  content.replaceChildren();
  // The tile may have been drawn again meanwhile, so the browser's own return of focus would miss.
  document.getElementById(opener.id)?.focus();
});
