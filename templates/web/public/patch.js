// Brings the page up to date in place, so that the focus and a phone's keyboard stay where they are.

const identity = (node) => `${node.nodeName} ${node.getAttribute?.("id")} ${node.dataset?.draft}`;

export function patch(parent, html, isBeingEdited) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  patchChildren(parent, fresh.content, isBeingEdited);
}

function patchChildren(parent, model, isBeingEdited) {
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
  if (isField && isBeingEdited(kept.form)) return;
  const { value, checked } = wanted;
  if (!kept.isEqualNode(wanted)) {
    for (const name of kept.getAttributeNames()) {
      if (!wanted.hasAttribute(name) && name !== "open") kept.removeAttribute(name);
    }
    for (const attribute of wanted.attributes) {
      if (kept.getAttribute(attribute.name) !== attribute.value) kept.setAttribute(attribute.name, attribute.value);
    }
  }
  patchChildren(kept, wanted, isBeingEdited);
  if (isField && kept.value !== value) kept.value = value;
  if (isField) kept.checked = checked;
}
