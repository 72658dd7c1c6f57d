// Adds the controls. All that they show is in the page already, which reads well without them.
"use strict";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return Array.from(parent.querySelectorAll(selector));
}

/** One board, with its controls and its tables. */
class Chapter {
  /** @param {HTMLElement} article */
  constructor(article) {
    this.article = article;
    /** What the status line says while no jump is picked out. */
    this.rollLines = ["Tap or point at a ladder or a snake to pick it out."];
    this.slider = article.querySelector("input");
    if (this.slider) {
      this.addStepper(this.slider);
    }
    this.addPicking();
    this.pick(undefined);
  }

  /**
   * @param {string} name
   * @returns {HTMLElement}
   */
  part(name) {
    return /** @type {HTMLElement} */ (document.getElementById(name + this.article.dataset.suffix));
  }

  /**
   * What the tables say of one roll, a line for each column.
   * @param {number} roll
   * @returns {string[]}
   */
  linesFor(roll) {
    return all(this.article, `tr[data-roll="${roll}"] td`)
      .filter((cell) => cell.textContent)
      .map((cell) => {
        const { cellIndex } = /** @type {HTMLTableCellElement} */ (cell);
        const heading = cell.closest("table")?.rows[0].cells[cellIndex];
        return `${heading?.textContent}: ${cell.textContent?.replaceAll("\n", "; ")}`;
      });
  }

  /** @param {string | undefined} jump Such as "ladder 2→89". */
  pick(jump) {
    this.part("board").classList.toggle("picking", jump !== undefined);
    for (const part of all(this.article, "[data-jump]")) {
      part.classList.toggle("picked", part.dataset.jump === jump);
    }
    const spans = (jump ? [`The ${jump}`] : this.rollLines).map((textContent) =>
      Object.assign(document.createElement("span"), { textContent }),
    );
    this.part("status").replaceChildren(...spans);
    this.part("status").hidden = false;
  }

  addPicking() {
    const board = this.part("board");
    /** @param {Event} event */
    const jumpAt = ({ target }) =>
      /** @type {Element} */ (target).closest("[data-jump]")?.getAttribute("data-jump") ?? undefined;
    // A finger leaves as soon as it lifts, so its pick lasts until the next tap.
    board.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.pick(jumpAt(event)));
    board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.pick(undefined));
    board.addEventListener("click", (event) => this.pick(jumpAt(event)));
  }

  /** @param {number} rolls How far to go forward from the slider's place. */
  step(rolls) {
    if (!this.slider) {
      return;
    }
    const last = Number(this.slider.max);
    const roll = Math.max(0, Math.min(last, this.slider.valueAsNumber + rolls));
    this.slider.value = String(roll);
    this.article.classList.add("stepping");
    for (const part of all(this.article, "[data-roll]")) {
      part.classList.toggle("later", Number(part.dataset.roll) > roll);
      part.classList.toggle("now", Number(part.dataset.roll) === roll);
    }
    const unit = this.article.querySelector(".by-roll th")?.textContent;
    this.rollLines = roll === 0
      ? ["At the start", `It begins on square ${this.part("stepper").dataset.origin}.`]
      : [unit === "Roll" ? `Roll ${roll} of ${last}` : `${unit}: ${roll}`, ...this.linesFor(roll)];
    this.pick(undefined);
    this.part("start").setAttribute("aria-disabled", String(roll === 0));
    this.part("back").setAttribute("aria-disabled", String(roll === 0));
    this.part("next").setAttribute("aria-disabled", String(roll === last));
  }

  /** @param {HTMLInputElement} slider */
  addStepper(slider) {
    for (const [button, rolls] of Object.entries({ start: -Infinity, back: -1, next: 1 })) {
      this.part(button).addEventListener("click", () => {
        this.step(rolls);
        // On a phone, the board and its status line may reach below the screen.
        this.part("stage").scrollIntoView({ block: "nearest" });
      });
    }
    slider.addEventListener("input", () => this.step(0));
    this.part("stepper").hidden = false;
    this.rollLines = ["Every roll is shown", "Press Next or → to take them one at a time.", ...this.rollLines];
  }

  /** How much of the window's height it fills. */
  heightInView() {
    const { top, bottom } = this.article.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

/**
 * The arrow keys step the board whose slider has the focus, or else the one that is being read. They
 * never scroll.
 * @param {Chapter[]} chapters
 */
function addKeys(chapters) {
  document.addEventListener("keydown", (event) => {
    const rolls = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (rolls && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      const inView = chapters.filter((chapter) => chapter.heightInView() > 0);
      inView.sort((one, other) => other.heightInView() - one.heightInView());
      (inView.find((chapter) => chapter.slider === event.target) ?? inView[0])?.step(rolls);
    }
  });
}

/** @param {HTMLElement} button */
function addCopying(button) {
  const source = /** @type {HTMLElement} */ (document.getElementById(button.dataset.copies ?? ""));
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(source);
      button.textContent = "Selected: now copy it";
    }
    setTimeout(() => (button.textContent = label), 2500);
  });
  button.hidden = false;
}

addKeys(all(document, "article").map((article) => new Chapter(article)));
all(document, "[data-copies]").forEach(addCopying);
