// Brings a page up to date in place. The focus stays, and so does whatever was typed while it was being made.

window.redrawing = (() => {
  const FIELDS = "input, select, textarea";
  const ticks = (field) => field.type === "checkbox" || field.type === "radio";
  const entered = (field) => (ticks(field) ? field.checked : field.value);
  const identity = (node) =>
    node.id || [node.nodeName, node.getAttribute("name"), node.type, node.dataset.do, ticks(node) && node.value].join();

  const snapshot = (root) => new Map([...root.querySelectorAll(FIELDS)].map((field) => [field, entered(field)]));

  function children(parent, model, sent) {
    const spare = new Map();
    for (const node of [...parent.childNodes]) {
      if (node instanceof Element) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
      else node.remove();
    }
    const wanted = [...model.childNodes];
    const reused = wanted.map((node) => node instanceof Element && spare.get(identity(node))?.shift());
    spare.forEach((nodes) => nodes.forEach((node) => node.remove()));
    let next = parent.firstChild;
    wanted.forEach((node, at) => {
      if (reused[at] === next) next = next.nextSibling;
      else parent.insertBefore(reused[at] || node, next);
      if (reused[at]) element(reused[at], node, sent);
    });
  }

  function element(node, model, sent) {
    if ("own" in node.dataset) return;
    const isField = node.matches(FIELDS) && node.type !== "file";
    const value = isField && entered(sent.has(node) && sent.get(node) !== entered(node) ? node : model);
    // A section opens to show an error, and only its reader closes it.
    for (const name of node.getAttributeNames()) {
      if (!model.hasAttribute(name) && name !== "open") node.removeAttribute(name);
    }
    for (const { name, value } of model.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    // Rewriting a live region would have it read out again, and rewriting a menu would close it.
    const unchanged = node.matches("[role=status], [role=alert], select") && node.innerHTML === model.innerHTML;
    if (!unchanged && !node.matches("textarea")) children(node, model, sent);
    if (isField && entered(node) !== value) node[ticks(node) ? "checked" : "value"] = value;
  }

  return { snapshot, redraw: children };
})();
