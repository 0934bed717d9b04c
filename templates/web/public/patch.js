// Brings the page up to date in place, so that the focus and a phone's keyboard stay where they are.

const identity = (node) => `${node.nodeName} ${node.getAttribute?.("id")} ${node.dataset?.draft}`;

export const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

export function patch(parent, model, isBeingEdited) {
  // Text is made anew, so that no element has to move to get past it: moving one takes its focus away.
  const unused = new Map();
  for (const node of [...parent.childNodes]) {
    if (node.nodeType !== Node.ELEMENT_NODE) node.remove();
    else if (unused.has(identity(node))) unused.get(identity(node)).push(node);
    else unused.set(identity(node), [node]);
  }
  const pairs = [...model.childNodes].map((wanted) => [unused.get(identity(wanted))?.shift(), wanted]);
  for (const node of [...unused.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const [kept, wanted] of pairs) {
    if (kept && kept === next) next = next.nextSibling;
    else parent.insertBefore(kept ?? wanted, next);
    if (kept) patchElement(kept, wanted, isBeingEdited);
  }
}

function patchElement(kept, wanted, isBeingEdited) {
  const isField = kept.matches("input, select, textarea");
  const isEdited = isField && isBeingEdited(kept.form);
  if (isEdited && kept.innerHTML === wanted.innerHTML && kept.matches("select, textarea")) return;
  const { value, checked } = wanted;
  if (!kept.isEqualNode(wanted)) {
    // Whether a section is `open` is for its reader to say.
    for (const name of kept.getAttributeNames()) {
      if (!wanted.hasAttribute(name) && name !== "open") kept.removeAttribute(name);
    }
    for (const attribute of wanted.attributes) {
      if (attribute.name === "open") continue;
      if (kept.getAttribute(attribute.name) !== attribute.value) kept.setAttribute(attribute.name, attribute.value);
    }
  }
  patch(kept, wanted, isBeingEdited);
  if (!isField || isEdited) return;
  if (kept.value !== value) kept.value = value;
  kept.checked = checked;
}
