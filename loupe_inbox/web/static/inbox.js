// The inbox page: its history, its search, its endless list and its title.

import * as drafts from "./drafts.js";
import { define } from "./embeds.js";
import { bindKeys } from "./keys.js";
import * as notifications from "./notifications.js";
import { Region } from "./region.js";
import "./session.js";
import { fitUnderHeader } from "./sheet.js";

const TYPING_PAUSE = 250;

class Inbox extends Region {
  #scrolled = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.#loadMore(), { rootMargin: "400px" });
  #shownAsk;
  #openedRow;
  #newestBlocking;
  #typing;
  #query;
  #title;

  connectedCallback() {
    this.#newestBlocking = Number(this.dataset.newestBlocking);
    this.#query = this.dataset.query ?? location.search;
    super.connectedCallback();
    bindKeys(this);
    fitUnderHeader(this);
    for (const type of ["resize", "load"]) this.on(window, type, () => fitUnderHeader(this));
    this.on(this, "click", (event) => this.#clicked(event));
    this.on(this, "submit", (event) => "find" in event.target.dataset && (event.preventDefault(), this.#search()));
    for (const type of ["input", "compositionend"]) this.on(this, type, (event) => this.#typed(event));
    this.on(window, "hashchange", () => this.#readOldLink());
    this.on(window, "beforeunload", (event) => drafts.anyText() && event.preventDefault());
    // Turbo and htmx may bring back a copy of this element that was taken at another step of the history.
    this.catchUp();
    this.#readOldLink();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#scrolled.disconnect();
    this.#cancelSearch();
    if (document.title === this.#title) this.#count(0);
  }

  get busy() {
    return super.busy || this.#typing !== undefined;
  }

  get searchField() {
    return this.querySelector("[type=search]");
  }

  /** Show a view, and put it in the history: as a new step, or in place of this one. */
  async go(url, { replace = false, typed = false } = {}) {
    this.#cancelSearch();
    if (!(await this.load(url))) return false;
    if (!typed) this.searchField.value = this.searchField.defaultValue;
    this.#remember(url, replace, typed);
    return true;
  }

  /** Show what the address now says, after the browser has moved through its history. */
  async catchUp() {
    this.#cancelSearch();
    const query = location.search;
    if ((query === this.#query && !this.busy) || !(await this.load(location.href))) return;
    this.dataset.query = this.#query = query;
    this.searchField.value = this.searchField.defaultValue;
  }

  focusAsk() {
    const named = this.querySelector("[data-named].loupe-apart [data-heading]");
    (named ?? this.querySelector(".loupe-panel [data-heading]")).focus();
    this.#scrollToHit();
  }

  rendered() {
    super.rendered();
    notifications.reflect(this.querySelector("[data-notify]"));
    this.dataset.query = this.#query;
    this.#count(Number(this.dataset.open));

    const named = this.querySelector("[data-named].loupe-apart");
    const shown = `${this.querySelector(".loupe-ask")?.dataset.key} ${named?.id} ${this.searchField.defaultValue}`;
    if (shown !== this.#shownAsk) {
      this.querySelector(".loupe-panel").scrollTop = 0;
      named?.scrollIntoView({ block: "nearest" });
      this.#scrollToHit();
      this.querySelector("[data-row][aria-current]")?.scrollIntoView({ block: "nearest" });
    }
    this.#shownAsk = shown;
    this.#keepPlaceInList();

    this.#scrolled.disconnect();
    const more = this.querySelector("[data-more]");
    if (more) this.#scrolled.observe(more);
  }

  heard({ open, blocking }) {
    this.#count(open);
    if (!(blocking?.number > this.#newestBlocking)) return;
    this.#newestBlocking = blocking.number;
    notifications.ring(this.dataset.name, blocking, () => this.go(blocking.url));
  }

  sent(url, item) {
    this.#remember(url);
    // In an ask of several items: the same one after a reply, else the next one to answer.
    const unanswered = ".loupe-apart:has([data-state=open]) [data-heading]";
    const open = this.querySelector(`#${item}${unanswered}`) ?? this.querySelector(unanswered);
    if (open) open.focus();
    else this.focusAsk();
  }

  #count(open) {
    document.title = (open ? `(${open}) ` : "") + document.title.replace(/^\(\d+\) ?/, "");
    this.#title = document.title;
  }

  /** An item that is shown by itself has its title above it. */
  #scrollToHit() {
    const place = this.querySelector("[data-named].loupe-apart") ?? this.querySelector(".loupe-ask");
    place?.querySelector(".loupe-hit")?.scrollIntoView({ block: "nearest" });
  }

  /** On a phone, the list comes back at the row that was opened from it. */
  #keepPlaceInList() {
    const hidden = !this.querySelector(".loupe-list").checkVisibility();
    if (!hidden && this.#openedRow?.isConnected) this.#openedRow.focus();
    this.#openedRow = hidden ? this.querySelector("[data-row][aria-current]") : null;
  }

  #remember(url, replace = false, typed = false) {
    const same = new URL(url, location.href).href === location.href;
    history[replace || same ? "replaceState" : "pushState"]({ loupe: true, typed }, "", url);
    this.dataset.query = this.#query = location.search;
  }

  async #clicked(event) {
    if (event.target.closest("[data-help]")) this.querySelector("dialog:not(.loupe-step)").showModal();
    if (event.target.closest("[data-notify]")) notifications.toggle(event.target.closest("[data-notify]"));
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if ("more" in link.dataset) return this.#loadMore();
    if (!(await this.go(link.href)) || (link.isConnected && link.checkVisibility())) return;
    if (document.activeElement.matches("[data-row]") && document.activeElement.checkVisibility()) return;
    // The link has gone from view, and the focus with it.
    const row = this.querySelector("[data-row][aria-current]");
    if (this.querySelector(".loupe-ask")?.checkVisibility() || !row) this.focusAsk();
    else row.focus();
  }

  #typed(event) {
    if (event.target !== this.searchField || event.isComposing) return;
    this.#cancelSearch();
    this.#typing = setTimeout(() => this.#search(), TYPING_PAUSE);
  }

  #cancelSearch() {
    clearTimeout(this.#typing);
    this.#typing = undefined;
  }

  #search() {
    const { form } = this.searchField;
    const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
    // One search is one step in the history, however many pauses its typing had.
    this.go(form.action + (query && `?${query}`), { replace: history.state?.typed, typed: true });
  }

  #loadMore() {
    const more = this.querySelector("[data-more]");
    if (more && !this.busy) this.load(more.href, { inBackground: true });
  }

  #readOldLink() {
    const number = location.hash.match(/^#inbox-item-(\d+)$/)?.[1];
    if (number) this.go(`${location.pathname}?item=${number}`, { replace: true });
  }
}

define("loupe-inbox", Inbox);

addEventListener("popstate", ({ state }) => {
  const inbox = document.querySelector("loupe-inbox");
  if (inbox?.isConnected && new URL(inbox.dataset.source, location.href).pathname === location.pathname) {
    inbox.catchUp();
  } else if (state?.loupe) {
    // The host's own navigation has replaced our page, and doesn't know the steps that we added.
    // Turbo can fetch the page without a reload, which would drop the drafts.
    if (window.Turbo) Turbo.visit(location.href, { action: "replace" });
    else location.reload();
  }
});
