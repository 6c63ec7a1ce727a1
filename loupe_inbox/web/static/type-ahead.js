// Keys that come while the next ask is on its way. They wait for it, and then act as if it had been there.

const TYPING_PAUSE = 1000;
const EDITING = ["Backspace", "Enter", "Escape"];

export const isField = (element) => element.isContentEditable || element.matches("textarea, select, input:not([type=radio], [type=checkbox])");

// Windows reports AltGr as Ctrl and Alt.
const hasCommandKey = (event) => event.metaKey || (event.ctrlKey && !event.altKey);
const isCharacter = (event) => [...event.key].length === 1;

export class TypeAhead {
  #inbox;
  #runShortcut;
  #waiting = null;
  #succeeded = true;
  #droppedAt = -Infinity;

  /** `runShortcut(event)` acts on a key where the focus now is, and returns false if the keys after it make no sense. */
  constructor(inbox, runShortcut) {
    this.#inbox = inbox;
    this.#runShortcut = runShortcut;
    inbox.on(inbox, "loupe-settled", ({ detail: succeeded }) => {
      this.#succeeded = succeeded;
      // Whoever asked for the page has yet to move the focus.
      setTimeout(() => this.replay());
    });
    for (const type of ["pointerdown", "popstate"]) inbox.on(window, type, () => this.#reset());
  }

  start() {
    this.#waiting ??= [];
  }

  /** Returns whether the key was taken, to act later or never. */
  take(event) {
    if (hasCommandKey(event) || !(isCharacter(event) || EDITING.includes(event.key))) return false;
    if (isCharacter(event) && !isField(document.activeElement) && Date.now() - this.#droppedAt < TYPING_PAUSE) {
      this.#droppedAt = Date.now();
      return true;
    }
    this.#waiting?.push(event);
    return this.#waiting !== null;
  }

  /** Act on the keys that wait, for as long as the page is ready for them. */
  replay() {
    while (this.#waiting && !this.#inbox.busy) {
      const event = this.#waiting.shift();
      const target = document.activeElement;
      if (!event) this.#reset();
      else if (isField(target) && event.key !== "Escape") type(event, target);
      else if (!this.#succeeded || !this.#runShortcut(event)) this.#drop();
    }
  }

  /** The text has no field to go to. The rest of it, which is still being typed, must not run as shortcuts. */
  #drop() {
    this.#waiting = null;
    this.#droppedAt = Date.now();
  }

  #reset() {
    this.#waiting = null;
    this.#droppedAt = -Infinity;
  }
}

// Nothing else edits a field as typing does, with its length limit, its undo history and its input event.
function type({ key }, field) {
  if (key === "Backspace") document.execCommand("delete");
  else if (key !== "Enter") document.execCommand("insertText", false, key);
  else if (field.localName === "textarea") document.execCommand("insertLineBreak");
}
