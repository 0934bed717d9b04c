// What is wrong with the page as it stands: a control without a name, faint text, or something cut off.
() => {
  const faults = [];
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const [r, g, b] = channels(colour).map((c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const ground = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? ground(element.parentElement) : colour;
  };
  for (const element of document.body.querySelectorAll(":not(svg, svg *)")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const what = element.outerHTML.slice(0, 120);
    const isField = element.matches("input, select, textarea");
    const name = element.getAttribute("aria-label") || (isField ? element.labels[0] : element)?.textContent.trim();
    if ((isField || element.matches("button, a, summary")) && !name) faults.push(`no name: ${what}`);
    if ([...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) {
      const [a, b] = [getComputedStyle(element).color, ground(element)].map((colour) => luminance(colour) + 0.05);
      if (Math.max(a / b, b / a) < 4.5) faults.push(`faint: ${what}`);
    }
    const overflows = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
    if (element.matches(".tile, .legend, .panel, .slide, .cells li") && overflows) faults.push(`cut off: ${what}`);
  }
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  if (box("#tools")?.top < box("main")?.bottom - 1) faults.push("the buttons cover the page");
  if (box("#message").height && box("#message").top < box(".band")?.bottom) faults.push("a message covers the heading");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the screen");
  return faults;
}
