// A part of the page that the server renders, and that sends its forms and follows changes without a reload.

import * as diffs from "./diffs.js";
import { ignoreSecondClick, pauseButtons, resumeButtons } from "./double-press.js";
import * as drafts from "./drafts.js";
import * as files from "./files.js";
import { follow } from "./live.js";
import * as logs from "./logs.js";
import { morph } from "./morph.js";
import { adoptScheme } from "./sheet.js";
import * as steps from "./steps.js";

const HEADER = "Loupe-Inbox";
const PATIENCE = 30_000;
const AGES_REFRESH = 60_000;

const TROUBLE = {
  login: "Your login has expired. Log in again in another tab.",
  offline: "The server can't be reached. Check your connection.",
  413: "That is too large for this site.",
  failed: "The server could not do that, or you no longer have access.",
};

export class Region extends HTMLElement {
  #connection;
  #request;
  #stale = false;
  #sending = false;

  connectedCallback() {
    this.#connection = new AbortController();
    adoptScheme(this);
    // A copy from the host's page cache may hold text that has been sent since.
    if (!("started" in this.dataset)) drafts.capture(this);
    this.ariaBusy = null;
    logs.follow(this);
    this.rendered();
    diffs.bind(this);
    files.bind(this);
    this.on(this, "input", ({ target }) => target.closest("[data-draft]") && drafts.save(target.closest("[data-draft]")));
    this.on(this, "change", ({ target }) => steps.reflect(target.closest(".loupe-step")));
    this.on(this, "scroll", ({ target }) => "held" in target.dataset && logs.isAtEnd(target) && this.refresh(), { capture: true });
    this.on(this, "submit", (event) => this.#submitted(event));
    this.on(this, "click", ignoreSecondClick);
    this.on(this, "input", () => resumeButtons(this));
    this.on(document, "click", (event) => this.#clicked(event));
    this.on(this, "keydown", (event) => this.#menuKey(event));
    this.on(this, "toggle", ({ target }) => target.matches(".loupe-menu[open]") && target.lastElementChild.scrollIntoView({ block: "nearest" }), { capture: true });
    // "Show N more" hides itself, and would take the focus with it.
    this.on(this, "toggle", ({ target }) => target.matches(".loupe-menu-more[open]") && target.querySelector("a")?.focus(), { capture: true });
    this.on(this, "pointerover", ({ target }) => {
      if (target.localName === "time") target.title = new Date(target.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    });
    if (this.dataset.live) this.#follow();
  }

  disconnectedCallback() {
    this.#connection.abort();
  }

  /** Listen for as long as this element is in the page. */
  on(target, type, listener, options) {
    target.addEventListener(type, listener, { ...options, signal: this.#connection.signal });
  }

  get busy() {
    return this.#sending || Boolean(this.#request && !this.#request.inBackground);
  }

  /** For a subclass: the server's HTML is about to be put in place. */
  rendering() {}

  /** For a subclass: the server's HTML is in place. */
  rendered() {
    this.dataset.started = "";
    drafts.restore(this);
    diffs.restore(this);
    files.restore(this);
  }

  /** For a subclass: there is news of a followed project. */
  heard() {}

  /** For a subclass: the project has moved past `cursor`, which is what this shows. */
  behind() {
    this.refresh();
  }

  /** For a subclass: a form went through, and `url` is what now shows. */
  sent(url, item) {
    (this.querySelector(`#${item} [data-heading]`) ?? this.querySelector("[data-heading]"))?.focus();
  }

  /** Show another address in place. Resolves to whether it now shows. */
  async load(url, { inBackground = false } = {}) {
    if (this.#sending) return false;
    this.#request?.abort();
    const request = (this.#request = Object.assign(new AbortController(), { inBackground }));
    if (!inBackground) this.ariaBusy = "true";
    const reply = await this.fetch(url, inBackground ? "background" : "visit", { signal: request.signal });
    if (request.signal.aborted) return false;
    this.#request = undefined;
    // What a person is confirming must not change under them, by an update that was already on its way.
    if (inBackground && this.querySelector("dialog[open]")) {
      this.#stale = true;
      return false;
    }
    const shown = reply.outcome === "done";
    if (shown) this.#show(reply.text, inBackground);
    else if (!inBackground || reply.outcome === "login") this.#say(this.querySelector("[data-trouble]"), reply.outcome);
    this.#settle(shown || inBackground);
    return shown;
  }

  refresh() {
    const dialog = [...document.querySelectorAll("dialog[open]")].some((open) => !open.contains(this));
    this.#stale = Boolean(dialog || this.#sending || this.#request);
    if (!this.#stale) return this.load(this.dataset.source, { inBackground: true });
  }

  #follow() {
    const cursors = () => JSON.parse(this.dataset.cursors ?? "{}");
    const stop = follow(this.dataset.live, Object.keys(cursors()), (news, project) => {
      if (news.cursor > cursors()[project]) this.behind(cursors()[project], news);
      this.heard(news);
    });
    const ages = setInterval(() => {
      const { top, bottom } = this.getBoundingClientRect();
      if (!document.hidden && bottom > 0 && top < innerHeight) this.refresh();
    }, AGES_REFRESH);
    this.#connection.signal.onabort = () => (stop(), clearInterval(ages));
    this.on(document, "close", () => this.#stale && this.refresh(), { capture: true });
  }

  async #submitted(event) {
    const form = event.target;
    if (!("send" in form.dataset) || event.submitter?.formMethod === "dialog") return;
    event.preventDefault();
    if (this.#sending || this.#wouldLeaveReplyUnsent(form)) return;
    this.#request?.abort();
    this.#request = undefined;
    this.#sending = true;
    this.ariaBusy = "true";

    const draft = drafts.of(form);
    const attached = files.of(form);
    const fields = new FormData(form, event.submitter);
    for (const file of attached) fields.append("file", file);
    const body = attached.length ? fields : new URLSearchParams([...fields].filter(([name]) => name !== "file"));
    for (const [name, value] of Object.entries(draft?.basis ?? {})) body.set(name, value);
    if ("zoned" in form.dataset) body.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
    const post = () => this.fetch(form.getAttribute("action"), "visit", { method: "POST", body });
    let reply = await post();
    if (reply.outcome === "expired") {
      body.set("csrf_token", JSON.parse(reply.text).token);
      reply = await post();
    }

    form.querySelector("dialog[open]")?.close();
    const item = form.closest("[data-item]");
    if (reply.outcome === "done") {
      if (event.submitter?.value === "start-session") drafts.forget(form.querySelector("[data-field=prompt]"));
      for (const rule of form.querySelectorAll("[data-field=rule]")) drafts.forget(rule);
      drafts.forget(form, draft);
      files.forget(form, attached);
      diffs.forget(form, body.get("line_comments"));
      event.submitter?.closest("details")?.removeAttribute("open");
      for (const row of form.querySelectorAll("[name=row]")) row.checked = false;
      this.#show(reply.text);
      pauseButtons(this);
      this.sent(reply.url, item?.id);
    } else if (reply.outcome === "refused") {
      this.#show(reply.text);
      if (form.isConnected && draft) drafts.adopt(form);
      this.querySelector(".loupe-refusal:not(:empty)")?.scrollIntoView({ block: "nearest" });
      form.querySelector("[aria-invalid]")?.focus();
    } else {
      const place = form.querySelector(".loupe-refusal") ?? item?.querySelector(":scope > .loupe-refusal");
      this.#say(place ?? this.querySelector("[data-trouble]"), reply.outcome, " What you typed is still here: send it again afterwards.");
      place?.scrollIntoView({ block: "nearest" });
    }
    this.#sending = false;
    this.#settle(reply.outcome === "done");
  }

  /** A response may be final, and the page then moves on, so a reply that qualifies it has to go first. */
  #wouldLeaveReplyUnsent(form) {
    const reply = form.closest("[data-item]")?.querySelector(".loupe-composer form");
    if (!reply || reply === form || form.closest("[data-assign]") || !(reply.elements.text.value.trim() || files.of(reply).length)) return false;
    reply.closest("details").open = true;
    reply.querySelector(".loupe-refusal").textContent = "This reply is not sent yet. Send it or clear it, then respond.";
    reply.elements.text.focus();
    return true;
  }

  async fetch(url, reason, { signal, ...options } = {}) {
    // Files take as long as the line is slow.
    const timeout = options.body instanceof FormData ? null : AbortSignal.timeout(PATIENCE);
    try {
      const response = await fetch(url, {
        ...options,
        headers: { [HEADER]: reason },
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      // A reply without our header is the host's: its login page, most likely, or an error page.
      const theirs = response.redirected || response.status === 401 ? "login" : response.status;
      return { outcome: response.headers.get(HEADER) ?? theirs, url: response.url, text: await response.text() };
    } catch {
      return { outcome: "offline" };
    }
  }

  #show(html, inBackground = false) {
    const fresh = new DOMParser().parseFromString(html, "text/html").querySelector(this.localName);
    const focused = this.contains(document.activeElement) && document.activeElement;
    const item = focused && focused.closest("[data-item], .loupe-ask");
    const beingRead = logs.hold(this, fresh);
    this.rendering();
    morph(this, fresh, inBackground);
    logs.follow(this, beingRead);
    this.querySelector("[data-trouble]")?.replaceChildren();
    adoptScheme(this);
    this.rendered();
    if (diffs.refocus(focused) || !item || focused.isConnected) return;
    // A field that has turned read-only is a new element. Keys must not fall through it to the shortcuts.
    const heir = document.getElementById(focused.id) ?? (item.isConnected ? this.#headingOf(item) : null);
    heir?.focus({ preventScroll: true });
  }

  #headingOf(item) {
    return item.querySelector("[data-heading]") ?? this.querySelector("[data-heading]");
  }

  #settle(succeeded) {
    this.ariaBusy = null;
    this.dispatchEvent(new CustomEvent("loupe-settled", { detail: succeeded }));
    if (this.#stale) this.refresh();
  }

  #say(place, outcome, more = "") {
    if (!place) return;
    place.textContent = (TROUBLE[outcome] ?? TROUBLE.failed) + more;
    if (outcome === "login") {
      place.append(" ", Object.assign(document.createElement("a"), { href: location.href, target: "_blank", textContent: "Log in" }));
    }
  }

  #clicked(event) {
    const { target } = event;
    for (const menu of this.querySelectorAll(".loupe-menu[open]")) if (!menu.contains(target)) menu.open = false;
    // What is typed next is the reply or the edit. Left on the summary, it would run as shortcuts.
    const composer = this.contains(target) && target.closest(":is(.loupe-composer, .loupe-edit):not([open])");
    if (composer) {
      event.preventDefault();
      composer.open = true;
      composer.querySelector("textarea").focus();
    }
    // A link to a heading or a footnote. A new address would add a step to the history, and wake the host's router.
    const link = this.contains(target) && target.closest(".loupe-prose a:not([target])");
    const place = link && this.querySelector(link.hash);
    if (place) {
      event.preventDefault();
      for (const fold of this.querySelectorAll("details")) if (fold.contains(place)) fold.open = true;
      place.scrollIntoView();
      place.focus();
    }
    const button = this.contains(target) && target.closest("button");
    if (!button) return;
    const form = button.closest("[data-draft]");
    if (button.hasAttribute("commandfor")) steps.press(event, button);
    if ("adopt" in button.dataset) drafts.adopt(form);
    if ("copy" in button.dataset) copy(button);
    if ("insert" in button.dataset) {
      const field = form.elements.text;
      field.value = [field.value.trimEnd(), button.title].filter(Boolean).join("\n");
      drafts.save(form);
      field.focus();
      const blank = /\{\s*\w[\w .-]*\}/.exec(button.title);
      const from = blank && field.value.length - button.title.length + blank.index;
      if (blank) field.setSelectionRange(from, from + blank[0].length);
    }
    if ("clear" in button.dataset) {
      const choices = form.querySelectorAll("[data-choice]");
      for (const choice of choices) choice.checked = false;
      drafts.save(form);
      choices[0].focus();
    }
    if ("discard" in button.dataset) {
      drafts.forget(form);
      files.forget(form);
      // Comments quote their lines, so they outlast a fresh start on an item that has changed.
      if (!button.closest("[data-outdated]")) diffs.forget(form);
      drafts.restore(this);
      const item = form.closest("[data-item]");
      item.querySelector(":scope > .loupe-refusal").replaceChildren();
      this.#headingOf(item).focus();
    }
  }

  #menuKey(event) {
    const menu = event.target.closest(".loupe-menu");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (menu?.open && event.key === "Escape") {
      menu.open = false;
      menu.querySelector("summary").focus();
    } else if (menu && step && event.target.localName !== "input") {
      menu.open = true;
      const rows = [...menu.querySelectorAll(".loupe-menu-row:is(a, button:enabled, summary)")].filter((row) => row.checkVisibility());
      const at = rows.indexOf(event.target);
      rows.at(at < 0 ? Math.min(step, 0) : (at + step) % rows.length)?.focus();
    } else {
      return;
    }
    // The host's drawer must not close on an Escape that was meant for our menu.
    event.preventDefault();
    event.stopPropagation();
  }
}

async function copy(button) {
  const text = button.closest(".loupe-copyable").querySelector("[data-copied]");
  getSelection().selectAllChildren(text);
  // Plain HTTP has no clipboard to write to. The text is selected, at least.
  const copied = await navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
  button.textContent = copied ? "Copied" : "Selected: press Ctrl+C";
  setTimeout(() => (button.textContent = "Copy"), 2000);
}
