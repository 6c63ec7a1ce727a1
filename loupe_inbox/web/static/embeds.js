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

// After a deploy, a host that never reloads can meet two versions of this module.
export const define = (name, element) => customElements.get(name) || customElements.define(name, element);

keepOneSheet();
define("loupe-count", Count);
define("loupe-card", class extends Region {});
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
