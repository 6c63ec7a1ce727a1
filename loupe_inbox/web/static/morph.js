// Makes a part of the page match fresh HTML while touching as little as it can. A node that stays is never
// replaced or moved, so focus, caret, scroll position and a half-composed character stay too.

const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.("data-key") ?? node.getAttribute?.("id") ?? ""}`;

/** An element marked data-fixed is left as it is, and so is one marked data-keep with `inBackground`. */
export function morph(node, fresh, inBackground) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  if (node.hasAttribute("data-fixed") || (inBackground && node.hasAttribute("data-keep")) || node.isEqualNode(fresh)) return;
  for (const name of node.getAttributeNames()) {
    // What a person has opened stays open.
    if (name !== "open" && !fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, fresh, inBackground);
}

function morphChildren(parent, freshParent, inBackground) {
  const unused = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    if (!unused.has(key)) unused.set(key, []);
    unused.get(key).push(child);
  }
  const wanted = [...freshParent.childNodes].map((fresh) => {
    const kept = unused.get(keyOf(fresh))?.shift();
    if (kept) morph(kept, fresh, inBackground);
    return kept ?? fresh;
  });
  for (const leftOver of [...unused.values()].flat()) leftOver.remove();

  // Moving a node takes its focus away, so the one that holds the focus stands still and the others go around it.
  const still = wanted.find((child) => child.contains(document.activeElement));
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next || child === still) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}
