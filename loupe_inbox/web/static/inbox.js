// The inbox page: its history, its search, its endless list and its title.

import * as drafts from "./drafts.js";
import { define } from "./embeds.js";
import { bindKeys } from "./keys.js";
import * as notifications from "./notifications.js";
import { Region } from "./region.js";

const TYPING_PAUSE = 250;

class Inbox extends Region {
  #scrolled = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && this.#loadMore(), { rootMargin: "400px" });
  #shownAsk;
  #newestBlocking;
  #typing;

  connectedCallback() {
    this.#newestBlocking = Number(this.dataset.newestBlocking);
    super.connectedCallback();
    bindKeys(this);
    this.on(this, "click", (event) => this.#clicked(event));
    this.on(this, "submit", (event) => "find" in event.target.dataset && (event.preventDefault(), this.#search()));
    for (const type of ["input", "compositionend"]) this.on(this, type, (event) => this.#typed(event));
    this.on(window, "hashchange", () => this.#readOldLink());
    this.on(window, "beforeunload", (event) => drafts.anyText() && event.preventDefault());
    this.#readOldLink();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#scrolled.disconnect();
    clearTimeout(this.#typing);
  }

  get searchField() {
    return this.querySelector("[type=search]");
  }

  /** Show a view, and put it in the history: as a new step, or in place of this one. */
  async go(url, { replace = false, typed = false } = {}) {
    clearTimeout(this.#typing);
    if (!(await this.load(url))) return false;
    if (!typed) this.searchField.value = this.searchField.defaultValue;
    this.#remember(url, replace);
    return true;
  }

  focusAsk() {
    const named = this.querySelector("[data-named].loupe-apart [data-heading]");
    (named ?? this.querySelector(".loupe-panel [data-heading]")).focus();
  }

  rendered() {
    super.rendered();
    notifications.reflect(this.querySelector("[data-notify]"));
    const count = Number(this.dataset.open);
    document.title = (count ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) /, "");

    const named = this.querySelector("[data-named].loupe-apart");
    const shown = `${this.querySelector(".loupe-ask")?.dataset.key} ${named?.id}`;
    if (shown !== this.#shownAsk) {
      this.querySelector(".loupe-panel").scrollTop = 0;
      named?.scrollIntoView({ block: "nearest" });
      this.querySelector("[data-row][aria-current]")?.scrollIntoView({ block: "nearest" });
    }
    this.#shownAsk = shown;

    this.#scrolled.disconnect();
    const more = this.querySelector("[data-more]");
    if (more) this.#scrolled.observe(more);
  }

  heard({ blocking }) {
    if (!(blocking?.number > this.#newestBlocking)) return;
    this.#newestBlocking = blocking.number;
    notifications.ring(this.dataset.name, blocking, () => this.go(blocking.url));
  }

  sent(url) {
    this.#remember(url, false);
    // In an ask of several items, the next one to answer.
    const open = this.querySelector(".loupe-apart:has([data-state=open]) [data-heading]");
    if (open) open.focus();
    else this.focusAsk();
  }

  #remember(url, replace) {
    const same = new URL(url, location.href).href === location.href;
    history[replace || same ? "replaceState" : "pushState"]({ loupe: true }, "", url);
  }

  async #clicked(event) {
    if (event.target.closest("[data-help]")) this.querySelector("dialog").showModal();
    if (event.target.closest("[data-notify]")) notifications.toggle(event.target.closest("[data-notify]"));
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if ("more" in link.dataset) return this.#loadMore();
    if (!(await this.go(link.href)) || (link.isConnected && link.checkVisibility())) return;
    // The link has gone from view, and the focus with it.
    const row = this.querySelector("[data-row][aria-current]");
    if (this.querySelector(".loupe-ask")?.checkVisibility() || !row) this.focusAsk();
    else row.focus();
  }

  #typed(event) {
    if (event.target !== this.searchField || event.isComposing) return;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#search(), TYPING_PAUSE);
  }

  #search() {
    const { form, defaultValue } = this.searchField;
    const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
    // One search is one step in the history, however many pauses its typing had.
    this.go(form.action + (query && `?${query}`), { replace: Boolean(defaultValue), typed: true });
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

addEventListener("popstate", async ({ state }) => {
  const inbox = document.querySelector("loupe-inbox");
  if (inbox?.isConnected && new URL(inbox.dataset.source, location.href).pathname === location.pathname) {
    if (!location.hash && (await inbox.load(location.href))) inbox.searchField.value = inbox.searchField.defaultValue;
  } else if (state?.loupe) {
    // The host's own navigation has replaced our page, and doesn't know the steps that we added.
    location.reload();
  }
});
