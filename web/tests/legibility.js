/**
 * Runs in the page. Lists what can't be read as it is laid out: text that is off the screen or
 * spills from its key or cell, a figure that is cut off, and a word that is broken though it would
 * fit on a line of its own. An ellipsis may cut short a name, or what Undo would take back.
 */
export function illegible() {
  const SLACK = 1.5;
  /** What a word has of the screen's width, inside a panel and a key. */
  const LINE = 0.8 * innerWidth;
  const faults = new Set();
  // A corner of the window is the backdrop of the uppermost dialog, if there is one.
  const root = document.elementFromPoint(0, 0)?.closest("dialog") ?? document.body;
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  if (root.scrollWidth > root.clientWidth) faults.add(`the ${root.localName} scrolls sideways`);

  const juts = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const drops = (inner, outer) => (inner.top + inner.bottom) / 2 > outer.bottom;

  function faultOf(word, pieces, element) {
    const isFigure = /\d/.test(word) && !element.closest(".undo-bar");
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, clipPath } = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      if (clipPath !== "none") return;
      const sticksOut = pieces.some((piece) => juts(piece, edges));
      if (sticksOut && textOverflow === "ellipsis" && !isFigure) return;
      if (sticksOut && overflowX !== "visible") return "cut off";
      if (sticksOut && box.matches("button, label, td, th, .panel, .by-player > *")) return "spilt";
      const hides = ["hidden", "clip"].includes(overflowY) || box.matches("button");
      if (hides && pieces.some((piece) => drops(piece, edges))) return "cut off below";
    }
    if (pieces.some((piece) => juts(piece, { left: 0, right: innerWidth })))
      return "off the screen";
    if (getComputedStyle(element).textWrapMode === "nowrap") return;
    const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
    if (pieces.length > 1 && (isFigure || width < LINE)) return "broken";
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const element = text.parentElement;
    if (!element.checkVisibility() || element.closest("textarea, code, .place")) continue;
    for (const { 0: word, index } of text.data.matchAll(
      /[−+]?\d+(?:[.,]\d+)*|[\p{sc=Latin}']+/gu,
    )) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      const fault = faultOf(word, pieces, element);
      if (fault) faults.add(`“${word}” is ${fault} in .${element.closest("[class]").classList[0]}`);
    }
  }
  for (const input of root.querySelectorAll("input[inputmode=numeric]")) {
    if (input.scrollWidth > input.clientWidth + SLACK)
      faults.add(`${input.value} overfills a field`);
  }
  return [...faults];
}
