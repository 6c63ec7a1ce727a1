// Clearing the inbox without a mouse. Only the inbox page binds these; a host's page never does.

import { isPaused } from "./double-press.js";
import * as files from "./files.js";
import { preference } from "./preference.js";
import { isField, TypeAhead } from "./type-ahead.js";

const keysOff = preference("single-keys-off");
let shownRow;
let moves = 0;

const ACTIONS = {
  j: (inbox) => move(inbox, 1),
  k: (inbox) => move(inbox, -1),
  n: (inbox) => currentItem(inbox)?.querySelector("form.loupe-response :is(.loupe-form [data-kept], textarea[name=text])")?.focus(),
  r: (inbox) => open(currentItem(inbox)?.querySelector(".loupe-composer"), "textarea"),
  a: (inbox) => open(currentItem(inbox)?.querySelector("[data-actions]"), ".loupe-menu-row:not(:disabled)"),
  p: (inbox) => open(inbox.querySelector(".loupe-ask-line [data-assign]") ?? currentItem(inbox)?.querySelector("[data-assign]"), ".loupe-field"),
  s: (inbox) => open(inbox.querySelector("[data-snooze]"), ".loupe-menu-row"),
  x: (inbox) => inbox.querySelector(".loupe-row:has([aria-current]) input")?.click(),
  "/": (inbox) => (inbox.searchField.focus(), inbox.searchField.select()),
  "?": (inbox) => inbox.querySelector("dialog:not(.loupe-step)").showModal(),
};

export function bindKeys(inbox) {
  const typeAhead = new TypeAhead(inbox, (event) => {
    const action = actionFor(event, inbox);
    action?.(inbox);
    return ![ACTIONS.n, ACTIONS.p, ACTIONS.r].includes(action) || isField(document.activeElement);
  });
  inbox.on(document, "keydown", (event) => {
    if (!isOurs(event, inbox)) return;
    typeAhead.replay();
    const action = actionFor(event, inbox);
    if (action && mustWait(action, inbox)) typeAhead.start();
    if (typeAhead.take(event)) return event.preventDefault();
    if (!action) return;
    event.preventDefault();
    // A send never waits: it would answer an ask that the person has not seen.
    if (action === send && inbox.busy) return;
    action(inbox);
    if (action === send && inbox.busy) typeAhead.start();
  });
  files.accept(inbox, document, (target) => (isField(target) || target.closest("[data-item]") ? null : currentItem(inbox)));
  inbox.on(inbox, "change", ({ target }) => "singleKeys" in target.dataset && keysOff.set(!target.checked));
  inbox.querySelector("[data-single-keys]").checked = !keysOff.get();
}

function isOurs(event, inbox) {
  // The Enter that confirms a composed word is not ours. Safari marks it only by this code.
  if (!event.key || event.isComposing || event.keyCode === 229 || event.defaultPrevented) return false;
  return inbox.contains(event.target) || !isField(event.target);
}

function actionFor(event, inbox) {
  const { key } = event;
  const target = document.activeElement;
  if (event.altKey || document.querySelector("dialog[open]")) return;
  // On a link, these keys open a new tab. In the search field or a menu, they aren't about the item.
  const elsewhere = target.closest("a:not([data-go]), .loupe-search, .loupe-menu[open]");
  if (event.ctrlKey || event.metaKey) return key === "Enter" && !event.repeat && !elsewhere && send;
  if (isField(target)) return key === "Escape" && (() => leaveField(inbox, target));
  if (keysOff.get()) return;
  if (/^[1-9]$/.test(key)) return !event.repeat && (() => pick(inbox, key - 1));
  return ACTIONS[key];
}

/** While another ask is on its way, a key would act on the one that is leaving. One move may overtake another. */
function mustWait(action, inbox) {
  const overtakes = moves > 0 && [ACTIONS.j, ACTIONS.k].includes(action);
  return inbox.busy && action !== send && !overtakes && !isField(document.activeElement);
}

async function move(inbox, step) {
  const rows = [...inbox.querySelectorAll("[data-row]")];
  const current = inbox.querySelector("[data-row][aria-current]");
  const next = rows[current ? rows.indexOf(current) + step : 0];
  if (!next) return;
  // Marked at once, so that a quick second press starts from here.
  if (!inbox.busy) shownRow = current;
  mark(inbox, next);
  moves += 1;
  const shown = await inbox.go(next.href, { replace: true }).finally(() => (moves -= 1));
  // If it can't be shown, the mark goes back to the ask that the next key would answer.
  if (!shown && !inbox.busy) mark(inbox, shownRow);
}

function mark(inbox, row) {
  inbox.querySelector("[data-row][aria-current]")?.removeAttribute("aria-current");
  row?.setAttribute("aria-current", "true");
  row?.focus();
}

/** The item that holds the focus, else the one that the address names, else the first open one. */
function currentItem(inbox) {
  const candidates = ["[data-item]:focus-within", "[data-named]", "[data-item]:has([data-state=open])", "[data-item]"];
  return candidates.map((selector) => inbox.querySelector(selector)).find((item) => item?.checkVisibility());
}

function pick(inbox, index) {
  const choice = currentItem(inbox)?.querySelectorAll("[data-choice]:enabled")[index];
  choice?.focus();
  choice?.click();
}

function send(inbox) {
  const form = document.activeElement.closest("form[data-draft]") ?? currentItem(inbox)?.querySelector("form.loupe-response");
  const main = form?.querySelector("[data-main]");
  if (main && !isPaused(main)) main.click();
}

function open(details, focusOn) {
  if (!details) return;
  details.open = true;
  details.querySelector(focusOn)?.focus();
}

function leaveField(inbox, field) {
  const heading = field.closest("[data-item]")?.querySelector("[data-heading]");
  if (heading) heading.focus();
  else inbox.focusAsk();
  field.blur();
}
