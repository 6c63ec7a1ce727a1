// Files that were pasted, dropped or picked, and not sent yet. Like a draft, they outlast any form that shows them.

const picked = new Map();

export const of = (form) => picked.get(form.dataset.draft) ?? [];
export const forget = (form, gone = of(form)) => show(form, of(form).filter((file) => !gone.includes(file)));

export function bind(region) {
  accept(region, region, (target) => target.closest("form, [data-item]"));
  region.on(region, "change", (event) => event.target.files && restore(region));
  region.on(window, "beforeunload", (event) => [...picked.values()].flat().length && event.preventDefault());
}

/** What is pasted or dropped within `scope` goes to the first picker in the element that `placeOf` finds for it. */
export function accept(region, scope, placeOf) {
  const pickerOf = (event) => !event.defaultPrevented && placeOf(event.target)?.querySelector("[type=file]");
  const take = (event, { files }) => {
    const picker = pickerOf(event);
    if (!picker || !files.length) return;
    event.preventDefault();
    show(picker.form, [...of(picker.form), ...files]);
    picker.form.querySelector(".loupe-picker").scrollIntoView({ block: "nearest" });
  };
  region.on(scope, "drop", (event) => take(event, event.dataTransfer));
  region.on(scope, "paste", (event) => isText(event.clipboardData) || take(event, event.clipboardData));
  region.on(scope, "dragover", (event) => pickerOf(event) && event.dataTransfer.types.includes("Files") && event.preventDefault());
}

// Spreadsheets and word processors copy their text as a picture too.
const isText = (data) => data.getData("text").includes("\t") || (data.getData("text") && data.getData("text/html"));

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
  list.replaceChildren(...files.map((file) => pill(form, file)));
}

function pill(form, file) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "loupe-pill",
    textContent: file.name,
    ariaLabel: `Remove ${file.name}`,
    onclick: () => (forget(form, [file]), form.querySelector("[type=file]")?.focus()),
  });
  // Every pasted image has the same name. It is drawn on a canvas, since `default-src 'self'` forbids a blob's address.
  createImageBitmap(file, { resizeHeight: 64 }).then((image) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    button.prepend(canvas);
  }, () => {});
  return button;
}
