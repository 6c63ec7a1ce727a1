// A response puts the next item's buttons where the last one's were. The second half of a double click, or of a
// shortcut pressed twice, must not reach them. item.css does the same for a page without scripts.

const PAUSE = 500;
const ID = "loupe-pause";

/** An animation, because an update of the page would remove a class or an attribute. */
export function pauseButtons(region) {
  for (const button of region.querySelectorAll("[data-send] :is(button, [data-main])")) {
    button.animate({ pointerEvents: ["none", "none"] }, { duration: PAUSE, id: ID });
  }
}

/** Whoever picks or types has seen the item. */
export function resumeButtons(region) {
  for (const animation of region.getAnimations({ subtree: true })) if (animation.id === ID) animation.finish();
}

export const isPaused = (button) => button.getAnimations().some(({ id }) => id === ID);

/** The system's double click may be slower than our pause, or land in a dialog that its first click opened. */
export function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.closest("[data-send] button")) event.preventDefault();
}
