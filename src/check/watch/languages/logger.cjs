// Logs the values that a rewritten solution passes to `ladderdiff_see`. See `log.rs`.
"use strict";

const fs = require("fs");

const room = Number(process.env.LADDERDIFF_ROOM);
/** @type {string[]} */
const lines = [];

/**
 * A whole number, one that is held as text, or anything else.
 * @param {unknown} value
 */
function word(value) {
  if (Number.isInteger(value) || typeof value === "boolean") return String(Number(value));
  return typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? `'${value.trim()}` : "?";
}

/**
 * The value or, if it is a small record, its fields.
 * @param {unknown} value
 */
function words(value) {
  if (typeof value !== "object" || value === null) return word(value);
  if ("length" in value && Number(value.length) > 3) return "?";
  const fields = Object.values(value);
  return fields.length <= 6 ? fields.map(word).join(" ") : "?";
}

/**
 * Logs the value and gives it back. Ends the process when the log is full.
 * @template Seen
 * @param {number} slot
 * @param {Seen} value
 */
function see(slot, value) {
  if (lines.push(`${slot} ${words(value)}\n`) === room) process.exit(0);
  return value;
}

process.on("exit", () => fs.writeFileSync(process.env.LADDERDIFF_LOG ?? "", lines.join("")));
Object.assign(globalThis, { ladderdiff_see: see });
