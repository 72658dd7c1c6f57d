// Adds the controls. All that they show is in the page already, which reads well without them.
"use strict";

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(selector) {
  return Array.from(document.querySelectorAll(selector));
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * What the tables say of one roll, a line for each column.
 * @param {number} roll
 * @returns {string[]}
 */
function linesFor(roll) {
  return all(`tr[data-roll="${roll}"] td`)
    .filter((cell) => cell.textContent)
    .map((cell) => {
      const { cellIndex } = /** @type {HTMLTableCellElement} */ (cell);
      const heading = cell.closest("table")?.rows[0].cells[cellIndex];
      return `${heading?.textContent}: ${cell.textContent}`;
    });
}

/** What the status line says while no jump is picked out. */
let rollLines = ["Tap or point at a jump to pick it out."];

/** @param {string[]} lines */
function tell(lines) {
  const spans = lines.map((textContent) =>
    Object.assign(document.createElement("span"), { textContent }),
  );
  byId("status").replaceChildren(...spans);
  byId("status").hidden = false;
}

/** @param {string | undefined} jump Such as "ladder 2→89". */
function pick(jump) {
  byId("board").classList.toggle("picking", jump !== undefined);
  for (const part of all("[data-jump]")) {
    part.classList.toggle("picked", part.dataset.jump === jump);
  }
  tell(jump ? [`The ${jump}`] : rollLines);
}

function addPicking() {
  const board = byId("board");
  /** @param {Event} event */
  const jumpAt = ({ target }) =>
    /** @type {Element} */ (target).closest("[data-jump]")?.getAttribute("data-jump") ?? undefined;
  // A finger leaves as soon as it lifts, so its pick lasts until the next tap.
  board.addEventListener("pointermove", (event) => event.pointerType === "mouse" && pick(jumpAt(event)));
  board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pick(undefined));
  board.addEventListener("click", (event) => pick(jumpAt(event)));
}

/** @param {HTMLInputElement} slider */
function addStepper(slider) {
  const last = Number(slider.max);

  /** @param {number} wanted */
  function show(wanted) {
    const roll = Math.max(0, Math.min(last, wanted));
    slider.value = String(roll);
    document.body.classList.add("stepping");
    for (const part of all("[data-roll]")) {
      part.classList.toggle("later", Number(part.dataset.roll) > roll);
      part.classList.toggle("now", Number(part.dataset.roll) === roll);
    }
    rollLines = roll === 0
      ? ["Before the first roll", "The game starts on square 1."]
      : [`Roll ${roll} of ${last}`, ...linesFor(roll)];
    pick(undefined);
    byId("start").setAttribute("aria-disabled", String(roll === 0));
    byId("back").setAttribute("aria-disabled", String(roll === 0));
    byId("next").setAttribute("aria-disabled", String(roll === last));
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  byId("start").addEventListener("click", () => show(0));
  byId("back").addEventListener("click", () => show(slider.valueAsNumber - 1));
  byId("next").addEventListener("click", () => show(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      show(slider.valueAsNumber + step);
    }
  });

  byId("stepper").hidden = false;
  byId("next").setAttribute("aria-disabled", "true");
  rollLines = ["Step through the rolls", "Press Start, then Next or the ← and → keys.", ...rollLines];
}

/** @param {HTMLElement} button */
function addCopying(button) {
  const source = byId(button.dataset.copies ?? "");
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

const slider = document.getElementById("slider");
if (slider instanceof HTMLInputElement) {
  addStepper(slider);
}
addPicking();
tell(rollLines);
all("[data-copies]").forEach(addCopying);
