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
  return all(`tr[data-roll="${roll}"] td[data-says]`)
    .filter((cell) => cell.textContent)
    .map((cell) => `${cell.dataset.says}: ${cell.textContent}`);
}

/** @param {string[]} lines */
function tell(lines) {
  const spans = lines.map((textContent) =>
    Object.assign(document.createElement("span"), { textContent }),
  );
  byId("status").replaceChildren(...spans);
}

/** @param {HTMLInputElement} slider */
function addStepper(slider) {
  const last = Number(slider.max);

  /** @param {number} wanted */
  function show(wanted) {
    const roll = Math.max(0, Math.min(last, wanted));
    slider.value = String(roll);
    for (const part of all("[data-roll]")) {
      part.classList.toggle("later", Number(part.dataset.roll) > roll);
      part.classList.toggle("now", Number(part.dataset.roll) === roll);
    }
    for (const label of all("[data-reach]")) {
      const rolls = Math.min(roll, Number(label.dataset.reach));
      label.textContent = `Within reach in ${rolls} ${rolls === 1 ? "roll" : "rolls"}`;
    }
    const lines = roll === 0
      ? ["Before the first roll", "The game starts on square 1."]
      : [`Roll ${roll} of ${last}`, ...linesFor(roll)];
    tell(lines);
    byId("start").setAttribute("aria-disabled", String(roll === 0));
    byId("back").setAttribute("aria-disabled", String(roll === 0));
    byId("next").setAttribute("aria-disabled", String(roll === last));
  }

  byId("start").addEventListener("click", () => show(0));
  byId("back").addEventListener("click", () => show(slider.valueAsNumber - 1));
  byId("next").addEventListener("click", () => show(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    // Whatever has the focus and can scroll sideways needs the arrows more.
    const { target } = event;
    const scrolls = target instanceof HTMLDivElement && target.scrollWidth > target.clientWidth;
    if (step && !modified && !scrolls) {
      event.preventDefault();
      show(slider.valueAsNumber + step);
    }
  });

  byId("stepper").hidden = false;
  byId("status").hidden = false;
  show(last);
  // Nothing has been stepped to yet, so no row stands out.
  all(".now").forEach((part) => part.classList.remove("now"));
  tell(["Step through the rolls", "Press Start, then Next or the ← and → keys."]);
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
all("[data-copies]").forEach(addCopying);
