// Fits each board to its box by measuring: the largest type that needs no more pages than the smallest would.
// Sizes are in units of `--least`, the smallest type that can be read from the back of a room.

const PAGE_MS = 8000;
const MOST_COLUMNS = 6;
const LARGEST = 3.2;
const SMALLEST_NUMBERS = 1.3;
const HALVINGS = 6;
// The longest names are made smaller or wrapped, each on its own. So are all that are wider than this, in ems.
const USUAL_SHARE = 0.8;
const WIDEST_USUAL = 13;
const STRIP_LINES = 3;

let paged = [];
let firstShown = 0;
let content;

const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

// Runs of things that are together no taller than `room`. One that is taller by itself still gets its run.
function packed(things, heightOf, room, gap) {
  const runs = [];
  let left = -1;
  for (const thing of things) {
    if (heightOf(thing) > left) {
      runs.push([]);
      left = room;
    }
    runs.at(-1).push(thing);
    left -= heightOf(thing) + gap;
  }
  return runs;
}

// A browser knows more orders than the server does, such as Chinese names by their sound.
function alphabetise(board) {
  const { compare } = new Intl.Collator([...validLanguage(), "en"], { numeric: true });
  const nameIn = (item) => item.querySelector("bdi").textContent;
  const named = [...board.children].filter((item) => item.querySelector("bdi"));
  board.prepend(...named.sort((a, b) => compare(nameIn(a), nameIn(b))));
}

function validLanguage() {
  try {
    return Intl.getCanonicalLocales(document.documentElement.lang.replace("_", "-"));
  } catch {
    return [];
  }
}

// Tells each name its own width, and gives the widest name that must fit at full size.
function measureNames(board) {
  const names = [...board.querySelectorAll(".name bdi")];
  board.classList.add("unwrapped");
  const widths = new Map(names.map((name) => [name, (1.03 * name.getBoundingClientRect().width) / sizeOf(name)]));
  board.classList.remove("unwrapped");
  widths.forEach((width, name) => name.style.setProperty("--width", width));
  const usual = [...widths.values()].sort((a, b) => a - b)[Math.floor(USUAL_SHARE * (names.length - 1))];
  return board.matches(".named") ? Math.min(usual, WIDEST_USUAL) : 0;
}

// The pages at this size, or null if a line is too narrow for what it holds.
function layOut(board, { columns, size }, usualName) {
  board.style.setProperty("--columns", columns);
  board.style.setProperty("--size", size);
  const items = [...board.children];
  const name = [...board.querySelectorAll(".name")].at(-1);
  if (name && usualName * sizeOf(name) > name.clientWidth) return null;
  if (items.some((item) => item.scrollWidth > item.clientWidth + 1)) return null;
  const gap = parseFloat(getComputedStyle(board).rowGap);
  const heights = new Map(items.map((item) => [item, item.getBoundingClientRect().height]));
  const room = board.clientHeight - 1;
  if (Math.max(...heights.values()) > room) return null;
  if (board.dataset.board === "columns") {
    const filled = packed(items, (item) => heights.get(item), room - gap, gap);
    return chunks(filled, columns).map((page) => page.flat());
  }
  const tallest = (row) => Math.max(...row.map((item) => heights.get(item)));
  return packed(chunks(items, columns), tallest, room, gap).map((page) => page.flat());
}

function fit(board) {
  board.classList.add("measuring");
  if (board.dataset.board === "columns") alphabetise(board);
  const usualName = measureNames(board);
  const attempt = (columns, size) => ({ columns, size, pages: layOut(board, { columns, size }, usualName) });
  const smallest = board.matches(".numbered") ? SMALLEST_NUMBERS : 1;
  const most = Math.min(MOST_COLUMNS, board.children.length);
  const possible = Array.from({ length: most }, (_, at) => attempt(at + 1, smallest)).filter(({ pages }) => pages);
  if (!possible.length) possible.push({ columns: 1, size: 1, pages: layOut(board, { columns: 1, size: 1 }, 0) });
  const count = ({ pages }) => pages?.length ?? Infinity;
  const fewest = Math.min(...possible.map(count));
  let best = possible.find((layout) => count(layout) === fewest);
  for (const { columns } of possible.filter((layout) => layout.pages?.length === fewest)) {
    let [low, high] = [best.size, LARGEST];
    for (let step = 0; step < HALVINGS; step++) {
      const larger = attempt(columns, (low + high) / 2);
      if (count(larger) <= fewest) [best, low] = [larger, larger.size];
      else high = larger.size;
    }
  }
  layOut(board, best, usualName);
  board.classList.remove("measuring");
  const pages = best.pages ?? [...board.children].map((item) => [item]);
  board.style.setProperty("--rows", Math.max(...pages.map((page) => Math.ceil(page.length / best.columns))));
  return pages;
}

function stripPages(strip) {
  const lines = new Map();
  for (const item of strip.children) lines.set(item.offsetTop, [...(lines.get(item.offsetTop) ?? []), item]);
  const pages = chunks([...lines.values()], STRIP_LINES).map((page) => page.flat());
  // The strip keeps the height of its first page, so that the boards above it stay as they were measured.
  pages.slice(1).flat().forEach((item) => (item.hidden = true));
  strip.style.minHeight = `${strip.offsetHeight}px`;
  return pages;
}

function turnPages() {
  const turn = Math.floor((performance.now() - firstShown) / PAGE_MS);
  for (const [holder, pages] of paged) {
    const at = turn % pages.length;
    if (holder.dataset.page === `${at + 1}/${pages.length}`) continue;
    holder.dataset.page = `${at + 1}/${pages.length}`;
    pages.forEach((page, place) => page.forEach((item) => (item.hidden = place !== at)));
    const folio = holder.nextElementSibling?.querySelector(".folio");
    if (folio) folio.textContent = pages.length > 1 ? `${at + 1} / ${pages.length}` : "";
  }
}

function fitAll() {
  const [strips, boards] = ["[data-strip]", "[data-board]"].map((kind) => [...document.querySelectorAll(kind)]);
  for (const holder of [...strips, ...boards]) {
    holder.removeAttribute("style");
    delete holder.dataset.page;
    for (const item of holder.children) item.hidden = false;
  }
  paged = [...strips.map((strip) => [strip, stripPages(strip)]), ...boards.map((board) => [board, fit(board)])];
  // Only another kind of board begins at its first page: in a busy hall, the last would never come up.
  const shown = boards.map((board) => board.parentNode.className).join();
  if (shown !== content) [content, firstShown] = [shown, performance.now()];
  turnPages();
}

export function startBoards() {
  addEventListener("shown", fitAll);
  document.fonts.addEventListener("loadingdone", fitAll);
  document.fonts.ready.then(fitAll);
  new ResizeObserver(fitAll).observe(document.getElementById("page"));
  setInterval(turnPages, 250);
}
