// A diff's folds, its files that load on demand, and comments on its lines. This tab remembers them over a reload.
//
// A comment stands under a line only while that line has the number and the text that it was written on.

const memory = {};
const LINE = "[data-comments] tr:has(> :nth-child(4))";

function recall(key) {
  try {
    return (memory[key] ??= JSON.parse(sessionStorage.getItem(`loupe-inbox:${key}`)));
  } catch {
    return memory[key];
  }
}

function remember(key, value) {
  memory[key] = value;
  try {
    sessionStorage.setItem(`loupe-inbox:${key}`, JSON.stringify(value));
  } catch {
    // It then lasts as long as the page.
  }
}

const all = (root, selector) => [...root.querySelectorAll(selector)];
const foldKey = (file) => location.pathname + file.dataset.key;
const listOf = (lines) => (lines.closest("[data-item]") ?? document).querySelector(`[id="${lines.dataset.comments}-comments"]`);
const keyOf = (list) => `${list.closest("[data-draft]")?.dataset.draft ?? location.pathname + list.id}/comments`;
const commentsOf = (list) => recall(keyOf(list)) ?? JSON.parse(list.firstElementChild.value || "[]");
const placeOf = ({ path, line, side, quote }) => JSON.stringify([path, line, side, quote]);
const fieldAt = (place, root) => all(root, "tr[data-comment]").concat(all(root, "li[data-comment]")).find((each) => each.place === place)?.querySelector("textarea");
const showAll = () => all(document, "[data-collected]").forEach(show);
const isWritten = (comment) => comment.body.trim();

function lineOf(row) {
  const [old, fresh, , text] = [...row.cells].map((cell) => cell.textContent);
  const path = JSON.parse(row.closest("[data-path]").dataset.path);
  return { path, line: Number(fresh || old), side: fresh ? "new" : "old", quote: [...text.slice(0, 600)].slice(0, 300).join("") };
}

function rowOf(comment, files) {
  const place = placeOf(comment);
  const shown = files.flatMap((lines) => all(lines, "[data-comment]")).find((each) => each.place === place);
  const hasNumber = (row) => row.cells[comment.side === "old" ? 0 : 1].textContent === String(comment.line);
  return shown?.previousSibling ?? files.flatMap((lines) => all(lines, LINE)).find((row) => hasNumber(row) && placeOf(lineOf(row)) === place);
}

function save(list, comments) {
  remember(keyOf(list), comments);
  showAll();
}

function show(list) {
  const comments = commentsOf(list);
  const written = comments.filter(isWritten);
  const files = all(document, "[data-comments]").filter((lines) => listOf(lines) === list);
  const wanted = new Set();
  list.firstElementChild.value = written.length ? JSON.stringify(written) : "";
  list.querySelector("p").hidden = !files.length;
  for (const comment of comments) {
    const place = placeOf(comment);
    const own = files.filter((lines) => JSON.parse(lines.dataset.path) === comment.path);
    const row = rowOf(comment, own);
    const listed = all(list, "li").find((each) => each.place === place);
    if (isWritten(comment) || listed?.contains(document.activeElement)) {
      const item = listed ?? list.querySelector("ul").appendChild(document.createElement("li"));
      wanted.add(fill(item, item, list, comment));
      // Its file may be folded, on another page, or gone.
      const tag = item.querySelector("[data-moved]");
      tag.textContent = own.length ? "Line not in this diff" : "File not shown";
      tag.hidden = Boolean(row) || !document.querySelector(".loupe-file, [data-diff]");
    }
    if (!row) continue;
    if (row.nextSibling?.place !== place) row.parentNode.insertRow(row.sectionRowIndex + 1).insertCell().colSpan = 4;
    wanted.add(fill(row.nextSibling, row.nextSibling.cells[0], list, comment));
  }
  for (const holder of [list, ...files].flatMap((root) => all(root, "[data-comment]"))) if (!wanted.has(holder)) holder.remove();
  // Once its item has closed, the form shows only while it holds something unsent.
  const form = written.length && list.closest("[data-draft]");
  if (form) for (const each of [form, ...all(form, "[data-with-draft]")]) each.hidden = false;
}

function fill(holder, parent, list, comment) {
  if (!holder.place) {
    Object.assign(holder, { list, place: placeOf(comment) }).dataset.comment = "";
    parent.append(list.querySelector("template").content.firstElementChild.cloneNode(true));
    const path = comment.path.replace(/\p{C}/gu, (hidden) => `⟨U+${hidden.codePointAt().toString(16).toUpperCase().padStart(4, 0)}⟩`);
    const label = `${comment.side === "old" ? "Removed line" : "Line"} ${comment.line}${path && ` of ${path}`}`;
    holder.querySelector("[data-place]").textContent = label;
    holder.querySelector("code").textContent = comment.quote;
    holder.querySelector("textarea").ariaLabel = `Comment: ${label}`;
  }
  const field = holder.querySelector("textarea");
  if (field.value !== comment.body) field.value = comment.body;
  return holder;
}

function write(row) {
  const list = listOf(row.closest("[data-comments]"));
  if (!list) return;
  const line = lineOf(row);
  const comments = commentsOf(list).filter(isWritten);
  save(list, comments.some((each) => placeOf(each) === placeOf(line)) ? comments : [...comments, { ...line, body: "" }]);
  fieldAt(placeOf(line), row.closest("[data-item], .loupe"))?.focus();
}

function focus(element) {
  if (!element) return;
  element.tabIndex = -1;
  element.focus();
}

/** Leave a comment for its line, or for the list. It stays only if `keep` says so. */
function leave(holder, keep) {
  focus(holder.cells ? holder.previousSibling : holder.list);
  save(holder.list, commentsOf(holder.list).filter((each) => placeOf(each) !== holder.place || keep(each)));
}

function pressed(event) {
  const { target, key } = event;
  const holder = target.closest("[data-comment]");
  const lines = !holder && target.closest("[data-comments]");
  if (event.isComposing) return;
  if (holder && (key === "Escape" || (key === "Enter" && (event.ctrlKey || event.metaKey)))) {
    leave(holder, isWritten);
  } else if (lines && key === "Enter" && target !== lines) {
    write(target);
  } else {
    const step = lines && { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: Infinity, Home: -Infinity }[key];
    if (!step) return;
    const rows = all(lines, LINE);
    focus(rows[Math.max(0, Math.min(rows.indexOf(target) + step, rows.length - 1))]);
  }
  event.preventDefault();
  event.stopPropagation();
}

async function load(file) {
  const { url } = file.dataset;
  const slot = file.lastElementChild;
  if (!file.open || !url || slot.url === url) return;
  slot.url = url;
  const link = slot.querySelector("a");
  link?.replaceChildren("Loading…");
  const html = await fetch(url, { headers: { "Loupe-Inbox": "background" } }).then((reply) => reply.text()).catch(() => "");
  if (slot.url !== url) return;
  const lines = new DOMParser().parseFromString(html, "text/html").querySelector("[data-lines]");
  const focused = document.activeElement;
  if (!lines) {
    slot.url = null;
    slot.innerHTML = '<p class="loupe-file-note" role="status">This could not be loaded. <a>Open it on its own page</a></p>';
    slot.querySelector("a").href = url;
  } else if (lines.dataset.key !== slot.firstElementChild.dataset.key) {
    slot.replaceChildren(lines);
    restore(slot);
  }
  refocus(focused);
}

export function bind(region) {
  region.on(region, "keydown", pressed);
  region.on(region, "toggle", ({ target }) => load(target), { capture: true });
  region.on(region, "input", ({ target }) => {
    const { list, place } = target.closest("[data-comment]") ?? {};
    if (list) save(list, commentsOf(list).map((each) => (placeOf(each) === place ? { ...each, body: target.value } : each)));
  });
  region.on(region, "click", ({ target }) => {
    const file = target.closest("[data-fold] > summary")?.parentNode;
    if (file) remember(foldKey(file), !file.open);
    if (target.matches("[data-comment] [data-remove]")) leave(target.closest("[data-comment]"), () => false);
    if (target.matches(`${LINE} > :not(:last-child)`)) write(target.parentNode);
  });
}

export function restore(root) {
  for (const file of all(root, "[data-fold]")) {
    file.open = recall(foldKey(file)) ?? file.open;
    load(file);
  }
  showAll();
}

/** If the lines around a comment were replaced while it was being typed, the typing goes on in its new field. */
export function refocus(focused) {
  const place = focused && !focused.isConnected && focused.closest("[data-comment]")?.place;
  const field = place && fieldAt(place, document);
  if (field) field.focus();
  return field;
}

/** Drop the form's comments. Given the field as it was sent, it keeps any that were written or changed since. */
export function forget(form, sent) {
  const list = form.querySelector("[data-collected]");
  if (list) save(list, commentsOf(list).filter((each) => sent !== undefined && !sent?.includes(JSON.stringify(each))));
}
