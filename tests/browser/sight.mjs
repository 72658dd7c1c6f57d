// What a page shows, told by where and how things are painted. Each function runs in the page.

/** The square of a 10 × 10 board under each counter and flag, and how many are within reach. */
export function marks() {
  const board = document.querySelector("#board .paper").getBoundingClientRect();
  const squares = (selector) =>
    [...document.querySelectorAll(`#board ${selector}`)]
      .map((part) => part.getBoundingClientRect())
      .filter((box) => box.width > 0)
      .map((box) => {
        const across = Math.floor((10 * (box.x + box.width / 2 - board.x)) / board.width);
        const up = Math.floor((10 * (board.bottom - box.y - box.height / 2)) / board.height);
        return 10 * up + (up % 2 ? 10 - across : across + 1);
      });
  return {
    best: squares(".best.counter"),
    its: squares(".believed.counter"),
    flagged: squares(".flag"),
    reached: squares(".reach").length,
  };
}

/** Those of the selectors that match nothing, or match something not wholly in the window. */
export function outOfView(selectors) {
  const isInView = (part) => {
    const { top, left, bottom, right, width } = part.getBoundingClientRect();
    return width > 0 && top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  };
  return selectors.filter((selector) => {
    const parts = [...document.querySelectorAll(selector)];
    return parts.length === 0 || !parts.every(isInView);
  });
}

/** The height on the screen, in pixels, of the smallest of these texts of the board. */
export function smallestText(selector) {
  const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  return Math.min(...[...document.querySelectorAll(`#board ${selector}`)].map(size));
}

/** The contrast of each jump with the board, as WCAG defines it, by the jump's name. */
export function contrasts() {
  const colour = (text) => text.match(/[\d.]+/g).map(Number);
  const luminance = (rgb) => {
    const [r, g, b] = rgb.map((it) => (it <= 10 ? it / 3294 : ((it / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const paper = colour(getComputedStyle(document.querySelector("#board .paper")).fill);
  const contrast = (jump) => {
    const shape = getComputedStyle(jump.querySelector(".snake, .ladder"));
    const opacity = Number(getComputedStyle(jump).opacity);
    const ink = colour(shape.fill === "none" ? shape.stroke : shape.fill);
    const ratio = luminance(ink.map((it, at) => it * opacity + paper[at] * (1 - opacity))) / luminance(paper);
    return [jump.dataset.jump, Math.max(ratio, 1 / ratio)];
  };
  return Object.fromEntries([...document.querySelectorAll("#board .jump")].map(contrast));
}

/** The numbers and labels of the board that the mark of a bad move is painted over. */
export function coveredByFlags() {
  const isUnder = (text, flag) => {
    const [one, other] = [text.getBoundingClientRect(), flag.getBoundingClientRect()];
    const overlaps = one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    return overlaps && text.compareDocumentPosition(flag) & Node.DOCUMENT_POSITION_FOLLOWING;
  };
  const flags = [...document.querySelectorAll("#board .flag")];
  const texts = [...document.querySelectorAll("#board .numbers text")];
  return texts.filter((text) => flags.some((flag) => isUnder(text, flag))).map((text) => text.textContent);
}
