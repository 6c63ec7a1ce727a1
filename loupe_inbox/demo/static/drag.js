// A shortcut for the Move form on a card's page.

import { refresh } from "./live.js";

const columns = document.querySelector(".columns");
const dragged = () => columns.querySelector(".dragged");

function aimAt(target) {
  for (const column of columns.querySelectorAll(".column")) column.classList.toggle("target", column === target);
}

columns?.addEventListener("dragstart", (event) => event.target.closest?.("[data-move]")?.classList.add("dragged"));

columns?.addEventListener("dragover", (event) => {
  const column = dragged() && event.target.closest(".column");
  if (column) event.preventDefault();
  aimAt(column);
});

columns?.addEventListener("dragend", () => {
  dragged()?.classList.remove("dragged");
  aimAt(null);
});

columns?.addEventListener("drop", async (event) => {
  event.preventDefault();
  const body = new URLSearchParams({
    column: event.target.closest(".column").dataset.column,
    csrf_token: document.querySelector("[name=csrf_token]").value,
  });
  const response = await fetch(dragged().dataset.move, { method: "POST", body });
  if (response.ok) await refresh();
  else location.reload();
});
