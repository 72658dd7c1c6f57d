// Calls a JavaScript solution that is only a function, and supplies the classes that LeetCode does.
"use strict";

const fs = require("fs");

/** @template T */
class Deque {
  /** @param {T[]} [items] */
  constructor(items = []) {
    this.items = [...items];
  }
  /** @param {T} item */
  pushBack(item) {
    this.items.push(item);
    return this;
  }
  /** @param {T} item */
  pushFront(item) {
    this.items.unshift(item);
    return this;
  }
  popBack() {
    return this.items.pop() ?? null;
  }
  popFront() {
    return this.items.shift() ?? null;
  }
  front() {
    return this.items[0] ?? null;
  }
  back() {
    return this.items[this.items.length - 1] ?? null;
  }
  size() {
    return this.items.length;
  }
  isEmpty() {
    return this.items.length === 0;
  }
  toArray() {
    return [...this.items];
  }
  clear() {
    this.items = [];
  }
}

/**
 * @template T
 * @extends {Deque<T>}
 */
class Queue extends Deque {
  /** @param {unknown[]} items */
  static fromArray(items) {
    return new Queue(items);
  }
  /** @param {T} item */
  enqueue(item) {
    return this.pushBack(item);
  }
  /** @param {T} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return this.popFront();
  }
  pop() {
    return this.popFront();
  }
}

/**
 * A sorted list, which is quick enough for 400 squares.
 * @template T
 * @extends {Queue<T>}
 */
class PriorityQueue extends Queue {
  /** @param {((a: T, b: T) => number) | {compare: (a: T, b: T) => number}} order */
  constructor(order) {
    super();
    this.compare = typeof order === "function" ? order : order.compare;
  }
  /** @param {T} item */
  enqueue(item) {
    let at = this.items.length;
    while (at > 0 && this.compare(/** @type {T} */ (this.items[at - 1]), item) > 0) at--;
    this.items.splice(at, 0, item);
    return this;
  }
}

/** @param {number} sign 1 to put the lowest key first, and -1 the highest. */
function keyedQueue(sign) {
  /** @extends {PriorityQueue<unknown>} */
  class KeyedQueue extends PriorityQueue {
    /** @param {((item: unknown) => number) | {compare: (a: unknown, b: unknown) => number}} key */
    constructor(key = Number) {
      super(typeof key === "function" ? (a, b) => sign * (key(a) - key(b)) : key);
    }
  }
  return KeyedQueue;
}

Object.assign(globalThis, {
  Deque,
  Queue,
  PriorityQueue,
  MinPriorityQueue: keyedQueue(1),
  MaxPriorityQueue: keyedQueue(-1),
});

// LeetCode also supplies lodash. Its absence is no fault of the solution's, so it must not look
// like a crash: 127 is the status of a program that cannot start.
Object.defineProperty(globalThis, "_", {
  configurable: true,
  get() {
    const library = "lodash";
    try {
      return require(library);
    } catch {
      console.error("it uses lodash: install that, and set NODE_PATH to the folder that holds it");
      return process.exit(127);
    }
  },
  set(value) {
    Object.defineProperty(globalThis, "_", { value, writable: true });
  },
});

/** @param {unknown[]} answers */
function writeAnswers(answers) {
  fs.writeFileSync(process.env.OUTPUT_PATH ?? "", answers.map((it) => `${it}\n`).join(""));
}

/** @param {(ladders: number[][], snakes: number[][]) => unknown} solve */
exports.hackerrank = (solve) => {
  const words = fs.readFileSync(0, "utf8").split(/\s+/);
  let at = 0;
  const next = () => Number(words[at++]);
  const jumps = () => Array.from({ length: next() }, () => [next(), next()]);
  writeAnswers(Array.from({ length: next() }, () => solve(jumps(), jumps())));
};

/** @param {(board: number[][]) => unknown} solve */
exports.leetcode = (solve) => {
  writeAnswers([solve(JSON.parse(fs.readFileSync(0, "utf8")))]);
};
