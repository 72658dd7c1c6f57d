// Calls a JavaScript solution that is only a function, and supplies the names that LeetCode does.
"use strict";

const fs = require("fs");

Object.assign(globalThis, require("./collections.cjs"));

/** The other names that LeetCode supplies, by the package that they come from. */
const PACKAGES = {
  lodash: ["_"],
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "BinarySearchTreeNode", "AvlTree", "AvlTreeNode"],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
  "@datastructures-js/linked-list": ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/trie": ["Trie", "TrieNode"],
};

// Their absence is no fault of the solution's, so it must not look like a crash: 127 is the status
// of a program that cannot start.
for (const [library, names] of Object.entries(PACKAGES)) {
  for (const name of names) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() {
        try {
          return name === "_" ? require(library) : require(library)[name];
        } catch {
          const cure = "Install that with npm, and set NODE_PATH to its node_modules folder";
          console.error(`ladderdiff: it uses ${name}, which LeetCode supplies from ${library}. ${cure}`);
          return process.exit(127);
        }
      },
      set(value) {
        Object.defineProperty(globalThis, name, { value, writable: true });
      },
    });
  }
}

/** @param {(argument: () => number[][]) => unknown} solve */
function answerCases(solve) {
  const words = fs.readFileSync(0, "utf8").split(/\s+/);
  let at = 0;
  const next = () => Number(words[at++]);
  const argument = () => {
    const [rows, columns] = [next(), next()];
    return Array.from({ length: rows }, () => Array.from({ length: columns }, next));
  };
  const answers = Array.from({ length: next() }, () => `${solve(argument)}\n`);
  fs.writeFileSync(process.env.OUTPUT_PATH ?? "", answers.join(""));
}

/** @param {(ladders: number[][], snakes: number[][]) => unknown} solve */
exports.lists = (solve) => answerCases((argument) => solve(argument(), argument()));

/** @param {(board: number[][]) => unknown} solve */
exports.matrix = (solve) => answerCases((argument) => solve(argument()));
