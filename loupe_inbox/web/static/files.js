// Files that were pasted, dropped or picked, and not sent yet. Like a draft, they outlast any form that shows them.

const picked = new Map();

export const of = (form) => picked.get(form.dataset.draft) ?? [];
export const forget = (form, gone = of(form)) => show(form, of(form).filter((file) => !gone.includes(file)));

export function bind(region) {
  const pickerOf = (event) => event.target.closest("form, [data-item]")?.querySelector("[type=file]");
  const take = (event, { files }) => {
    const picker = pickerOf(event);
    if (!picker || !files.length) return;
    event.preventDefault();
    show(picker.form, [...of(picker.form), ...files]);
  };
  region.on(region, "change", (event) => event.target.files && restore(region));
  region.on(region, "drop", (event) => take(event, event.dataTransfer));
  // A spreadsheet copies its cells as a picture too.
  region.on(region, "paste", (event) => event.clipboardData.getData("text").includes("\t") || take(event, event.clipboardData));
  region.on(region, "dragover", (event) => pickerOf(event) && event.dataTransfer.types.includes("Files") && event.preventDefault());
  region.on(window, "beforeunload", (event) => [...picked.values()].flat().length && event.preventDefault());
}

export function restore(region) {
  for (const form of region.querySelectorAll("[data-draft]")) {
    // A picker may also hold what was picked before the script ran.
    const picker = form.querySelector("[type=file]") ?? { files: [] };
    show(form, [...of(form), ...picker.files]);
    picker.value = "";
  }
}

function show(form, files) {
  const list = form.querySelector("[data-picked]");
  if (!list) return;
  picked.set(form.dataset.draft, files);
  if (files.length) {
    form.hidden = false;
    form.closest(".loupe-composer")?.setAttribute("open", "");
  }
  // A button that is made again loses the focus.
  if (list.children.length === files.length) return;
  list.replaceChildren(...files.map((file) => Object.assign(document.createElement("button"), {
    type: "button",
    className: "loupe-pill",
    textContent: file.name,
    ariaLabel: `Remove ${file.name}`,
    onclick: () => (forget(form, [file]), form.querySelector("[type=file]")?.focus()),
  })));
}
