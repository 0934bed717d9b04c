// What a player at the back could not read on the page of the boards that is showing.
() => {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const holder = node.parentElement;
    if (!node.data.trim() || !holder.checkVisibility() || holder.matches(".brief figcaption")) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < 24) faults.push(`${size} px: ${node.data}`);
    const range = document.createRange();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
      for (let frame = holder; frame; frame = frame.parentElement) {
        if (!frame.matches(".name, li, .board, .panel, .scan, main")) continue;
        const box = frame.getBoundingClientRect();
        if (line.left < box.left - 1 || line.right > box.right + 1 || top < box.top || bottom > box.bottom) {
          faults.push(`outside .${frame.className}: ${node.data}`);
        }
      }
    }
  }
  return faults;
}
