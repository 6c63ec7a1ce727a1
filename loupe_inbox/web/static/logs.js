// A command's output follows its end, unless the person has scrolled up to read.

const logsOf = (root) => [...root.querySelectorAll("[data-log]")];

export const isAtEnd = (log) => log.scrollTop + log.clientHeight >= log.scrollHeight - 8;

export function follow(root, except = []) {
  for (const log of logsOf(root)) if (!except.includes(log)) log.scrollTop = log.scrollHeight;
}

/** The live logs that are being read. A long one loses its start as it grows, so `fresh` is given the text on show. */
export function hold(root, fresh) {
  return logsOf(root).filter((log) => {
    const next = fresh.querySelector(`#${log.id}`);
    if (isAtEnd(log) || next?.dataset.log !== log.dataset.log) return false;
    if (!next.textContent.startsWith(log.textContent)) {
      next.textContent = log.textContent;
      next.dataset.held = "";
    }
    return true;
  });
}
