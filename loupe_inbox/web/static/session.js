// A session's page. Its conversation follows the end while the reader is there, and otherwise holds still.

import { anyText } from "./drafts.js";
import { define } from "./embeds.js";
import { isAtEnd } from "./logs.js";
import { Region } from "./region.js";
import { fitUnderHeader } from "./sheet.js";

const top = (element) => element.getBoundingClientRect().top;

class Session extends Region {
  #held;

  get #body() {
    return this.querySelector(".loupe-session-body");
  }

  connectedCallback() {
    fitUnderHeader(this);
    super.connectedCallback();
    for (const type of ["resize", "load"]) this.on(window, type, () => fitUnderHeader(this));
    this.on(window, "beforeunload", (event) => anyText() && event.preventDefault());
    this.on(this, "click", (event) => this.#clicked(event));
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
    const isReading = body.clientHeight && (!isAtEnd(body) || this.ariaBusy || body.querySelector("textarea:focus"));
    const inView = [...body.querySelectorAll("ol > [data-key]")].filter((line) => line.getBoundingClientRect().bottom > top(body));
    this.#held = isReading ? inView.map((line) => [line, top(line)]) : [];
  }

  rendered() {
    super.rendered();
    const body = this.#body;
    if (!("follows" in body.dataset)) return;
    const [line, was] = this.#held?.find(([each]) => each.isConnected) ?? [];
    body.scrollTop += line ? top(line) - was : body.scrollHeight;
  }

  sent(url, item) {
    if (new URL(url).pathname !== location.pathname) return location.assign(url);
    history.replaceState(history.state, "", url);
    if (item) return super.sent(url, item);
    // A message leads to the end of the conversation.
    if (!new URL(url).search) this.#body.scrollTop = this.#body.scrollHeight;
    if (!this.contains(document.activeElement)) super.sent(url);
  }

  async #clicked(event) {
    const link = event.target.closest("a[data-go]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { href, hash, dataset } = link;
    if (!(await this.load(href))) return;
    history.replaceState(history.state, "", href);
    if (dataset.to) this.#body.scrollTop = dataset.to * this.#body.scrollHeight;
    const file = hash && this.querySelector(`${hash} > summary`);
    if (file && !file.parentNode.open) file.click();
    if (file) (file.scrollIntoView(), file.focus());
    else if (!link.isConnected || !link.checkVisibility()) this.#body.focus();
  }
}

define("loupe-session", Session);
