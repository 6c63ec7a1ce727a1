// What a host's own pages load.

import { follow } from "./live.js";
import { Region } from "./region.js";
import { keepOneSheet } from "./sheet.js";

class Count extends HTMLElement {
  #stop;

  connectedCallback() {
    keepOneSheet();
    if (!this.dataset.live) return;
    this.#stop = follow(this.dataset.live, [this.dataset.project], ({ open }) => {
      this.textContent = open || "";
      this.hidden = !open;
    });
  }

  disconnectedCallback() {
    this.#stop?.();
  }
}

// A board may show a hundred sections. They share one request that names the changed cards, and those take turns.
const checks = new Map();
let turn = Promise.resolve();

class Card extends Region {
  #news;
  #checked = 0;

  behind(cursor, news) {
    this.#news = news;
    if (document.querySelectorAll("loupe-card")[1]) turn = turn.then(() => this.#check(Math.max(cursor, this.#checked))).catch(() => {});
    else this.refresh();
  }

  async #check(after) {
    const news = this.#news;
    if (after >= news.cursor) return;
    const [path, query] = this.dataset.source.split("?");
    let check = checks.get(path);
    if (check?.news !== news || check.after > after) checks.set(path, (check = { news, after, reply: this.fetch(`${path}?after=${after}`, "background") }));
    const { cursor, cards } = JSON.parse((await check.reply).text);
    const hasChanged = cards?.includes(new URLSearchParams(query).get("id")) ?? true;
    if (!hasChanged || (await this.refresh())) this.#checked = cursor;
  }
}

// After a deploy, a host that never reloads can meet two versions of this module.
export const define = (name, element) => customElements.get(name) || customElements.define(name, element);

keepOneSheet();
define("loupe-count", Count);
define("loupe-card", Card);
define(
  "loupe-view",
  class extends Region {
    connectedCallback() {
      super.connectedCallback();
      // This page answered a POST. A reload must not make a second token.
      if (this.querySelector("[data-once]")) history.replaceState(history.state, "", location.href);
    }
  },
);
