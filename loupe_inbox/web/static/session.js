// A session's page. Its conversation follows the end while the reader is there, and otherwise holds still.

import { pauseButtons } from "./double-press.js";
import { anyText } from "./drafts.js";
import { define } from "./embeds.js";
import { isAtEnd } from "./logs.js";
import { Region } from "./region.js";
import { fitUnderHeader } from "./sheet.js";

const top = (element) => element.getBoundingClientRect().top;

class Session extends Region {
  #held;
  #newestItem;
  #wasPressedInBody;
  #wasAtEnd;
  // The message box grows as it is filled, and a phone's keyboard takes room too.
  #resized = new ResizeObserver(() => this.#wasAtEnd && this.#toEnd());

  get #body() {
    return this.querySelector(".loupe-session-body");
  }

  connectedCallback() {
    fitUnderHeader(this);
    super.connectedCallback();
    for (const type of ["resize", "load"]) this.on(window, type, () => fitUnderHeader(this));
    this.on(window, "beforeunload", (event) => anyText() && event.preventDefault());
    this.on(this, "scroll", ({ target }) => target === this.#body && (this.#wasAtEnd = isAtEnd(target)), { capture: true });
    this.on(this, "click", (event) => this.#clicked(event));
    this.on(this, "submit", ({ target }) => (this.#wasPressedInBody = this.#body.contains(target)));
    this.on(this, "keydown", ({ key, ctrlKey, metaKey, repeat, defaultPrevented, target }) => {
      if (key === "Enter" && (ctrlKey || metaKey) && !repeat && !defaultPrevented) target.closest(".loupe-session-foot")?.querySelector("[data-main]")?.click();
    });
  }

  load(url, options) {
    // A page that is left following would outgrow what it can hold.
    return super.load((options?.inBackground && isAtEnd(this.#body) && this.#body.dataset.latest) || url, options);
  }

  rendering() {
    const body = this.#body;
    // A link or a form of the conversation must stay under the pointer. A control's reply may bring entries to follow.
    const isUsingIt = this.ariaBusy && this.#wasPressedInBody;
    const isReading = body.clientHeight && (!isAtEnd(body) || isUsingIt || body.querySelector("textarea:focus"));
    const inView = [...body.querySelectorAll("ol > [data-key]")].filter((line) => line.getBoundingClientRect().bottom > top(body));
    this.#held = isReading ? inView.map((line) => [line, top(line)]) : [];
  }

  rendered() {
    super.rendered();
    const body = this.#body;
    this.#resized.disconnect();
    if (!("follows" in body.dataset)) return;
    // A new item puts its Approve where that of the one before has just been.
    const newest = [...body.querySelectorAll("[data-item][open]")].at(-1)?.id;
    if (this.#held && newest && newest !== this.#newestItem) pauseButtons(this);
    this.#newestItem = newest;
    const [line, was] = this.#held?.find(([each]) => each.isConnected) ?? [];
    if (line) body.scrollTop += top(line) - was;
    else this.#toEnd();
    this.#wasAtEnd = !line;
    this.#resized.observe(body);
  }

  sent(url, item) {
    if (new URL(url).pathname !== location.pathname) return location.assign(url);
    history.replaceState(history.state, "", url);
    if (item) return super.sent(url, item);
    // A message leads to the end of the conversation.
    if (!new URL(url).search) this.#toEnd();
    if (!this.contains(document.activeElement)) super.sent(url);
  }

  #toEnd() {
    this.#wasAtEnd = true;
    this.#body.scrollTop = this.#body.scrollHeight;
  }

  async #clicked(event) {
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { href, hash, dataset } = link;
    this.#wasPressedInBody = this.#body.contains(link);
    if (!(await this.load(href))) return;
    history.replaceState(history.state, "", href);
    if (dataset.to === "end") this.#toEnd();
    if (dataset.to === "start") (this.#wasAtEnd = false), this.#body.scrollTo(0, 0);
    const file = hash && this.querySelector(`${hash} > summary`);
    if (file && !file.parentNode.open) file.click();
    if (file) (file.scrollIntoView(), file.focus());
    else if (!link.isConnected || !link.checkVisibility()) this.#body.focus();
  }
}

define("loupe-session", Session);
