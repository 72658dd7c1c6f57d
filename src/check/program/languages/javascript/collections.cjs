// The queues and heaps that LeetCode supplies from `@datastructures-js`. They must behave as those
// packages do, down to the order of ties; `tests/check/collections.cjs` compares the two.
"use strict";

/** @typedef {any} Item */
/** @typedef {(a: Item, b: Item) => number} Compare */

/** What the two plain queues share. An array that is passed in is used, not copied. */
class Line {
  /** @param {Item[]} [items] */
  constructor(items) {
    this._items = Array.isArray(items) ? items : [];
    this._first = 0;
  }
  /** @param {Item[]} items */
  static fromArray(items) {
    return new this(items);
  }
  _takeFirst() {
    const item = this.front();
    if (!this.isEmpty()) this._first++;
    if (this._first > this.size()) [this._items, this._first] = [this.toArray(), 0];
    return item;
  }
  front() {
    return this.isEmpty() ? null : this._items[this._first];
  }
  back() {
    return this.isEmpty() ? null : this._items[this._items.length - 1];
  }
  size() {
    return this._items.length - this._first;
  }
  isEmpty() {
    return this.size() === 0;
  }
  toArray() {
    return this._items.slice(this._first);
  }
  clear() {
    [this._items, this._first] = [[], 0];
  }
}

class Queue extends Line {
  /** @param {Item} item */
  enqueue(item) {
    this._items.push(item);
    return this;
  }
  /** @param {Item} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return this._takeFirst();
  }
  pop() {
    return this.dequeue();
  }
  /** @param {Item} wanted An item, or a test for one. */
  contains(wanted) {
    return this.toArray().some((it) => (typeof wanted === "function" ? wanted(it) : it === wanted));
  }
  clone() {
    return new Queue(this.toArray());
  }
}

class Deque extends Line {
  /** @param {Item} item */
  pushBack(item) {
    this._items.push(item);
    return this;
  }
  /** @param {Item} item */
  pushFront(item) {
    if (this._first > 0) this._items[--this._first] = item;
    else this._items.unshift(item);
    return this;
  }
  popBack() {
    return this.isEmpty() ? null : this._items.pop();
  }
  popFront() {
    return this._takeFirst();
  }
  clone() {
    return new Deque(this.toArray());
  }
}

/**
 * Moves the item at `at` down a binary heap, within its first `size` items.
 * @param {Item[]} items
 * @param {Compare} compare
 * @param {number} at
 */
function sink(items, compare, at, size = items.length) {
  for (let child; (child = 2 * at + 1) < size; at = child) {
    if (child + 1 < size && compare(items[child], items[child + 1]) > 0) child++;
    if (!(compare(items[at], items[child]) > 0)) return;
    [items[at], items[child]] = [items[child], items[at]];
  }
}

class Heap {
  /**
   * @param {Compare} compare
   * @param {Item[]} [items]
   * @param {Item} [worst]
   */
  constructor(compare, items, worst) {
    if (typeof compare !== "function") throw new Error("a heap needs a function that compares");
    this._order = compare;
    this._items = Array.isArray(items) ? items : [];
    this._worst = worst || null;
    this.fix();
  }
  /**
   * @param {Item[]} items
   * @param {Item} order
   */
  static heapify(items, order) {
    const heap = new this(order, items);
    return this === Heap ? heap.fix() : heap;
  }
  /**
   * @param {Item[]} items
   * @param {Item} order
   */
  static isHeapified(items, order) {
    return new this(order, items).isValid();
  }
  /** @param {Item} item */
  _noteIfWorst(item) {
    if (this._worst === null || this._order(item, this._worst) > 0) this._worst = item;
  }
  fix() {
    const parents = this.size() >> 1;
    for (let at = parents - 1; at >= 0; at--) sink(this._items, this._order, at);
    for (const item of this._items.slice(parents)) this._noteIfWorst(item);
    return this;
  }
  /** @param {Item} item */
  insert(item) {
    const items = this._items;
    let at = items.push(item) - 1;
    for (let up; at > 0 && this._order(items[(up = (at - 1) >> 1)], item) > 0; at = up) {
      [items[up], items[at]] = [item, items[up]];
    }
    this._noteIfWorst(item);
    return this;
  }
  /** @param {Item} item */
  push(item) {
    return this.insert(item);
  }
  extractRoot() {
    const [root, last] = [this.root(), this._items.pop()];
    if (!this.isEmpty()) this._items[0] = last;
    sink(this._items, this._order, 0);
    if (root === this._worst) this._worst = null;
    return root;
  }
  pop() {
    return this.extractRoot();
  }
  /** Sorts in place, last to first. Between equal children it prefers the right one. */
  sort() {
    const [items, order] = [this._items, this._order];
    for (let end = items.length - 1; end > 0; end--) {
      [items[0], items[end]] = [items[end], items[0]];
      for (let at = 0, child; (child = 2 * at + 1) < end; at = child) {
        if (child + 1 < end && order(items[child + 1], items[child]) <= 0) child++;
        if (order(items[at], items[child]) > 0) [items[at], items[child]] = [items[child], items[at]];
      }
    }
    return items;
  }
  isValid() {
    return !this._items.some((it, at, all) => at > 0 && this._order(all[(at - 1) >> 1], it) > 0);
  }
  clone() {
    return new Heap(this._order, this.toArray(), this._worst);
  }
  root() {
    return this.isEmpty() ? null : this._items[0];
  }
  top() {
    return this.root();
  }
  leaf() {
    return this._worst;
  }
  size() {
    return this._items.length;
  }
  isEmpty() {
    return this.size() === 0;
  }
  toArray() {
    return [...this._items];
  }
  clear() {
    [this._items, this._worst] = [[], null];
  }
  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) yield this.pop();
  }
}

/**
 * @param {Item} key What to compare an item by, if not itself.
 * @param {boolean} lowestFirst
 * @returns {Compare}
 */
function byKey(key, lowestFirst) {
  const of = typeof key === "function" ? key : (/** @type {Item} */ item) => item;
  return lowestFirst ? (a, b) => (of(a) <= of(b) ? -1 : 1) : (a, b) => (of(a) < of(b) ? 1 : -1);
}

/** @param {boolean} lowestFirst */
function keyedHeap(lowestFirst) {
  return class KeyedHeap extends Heap {
    /**
     * @param {Item} [key]
     * @param {Item[]} [items]
     */
    constructor(key, items) {
      super(byKey(key, lowestFirst), items);
      this._key = key;
    }
    /** @returns {Heap} */
    clone() {
      return new KeyedHeap(this._key, this.toArray());
    }
  };
}

class PriorityQueue {
  /**
   * @param {Compare} compare
   * @param {Item[]} [items]
   */
  constructor(compare, items) {
    this._heap = new Heap(compare, items);
  }
  /**
   * @param {Item[]} items
   * @param {Item} order
   */
  static fromArray(items, order) {
    return new this(order, items);
  }
  /** @param {Item} item */
  enqueue(item) {
    this._heap.insert(item);
    return this;
  }
  /** @param {Item} item */
  push(item) {
    return this.enqueue(item);
  }
  dequeue() {
    return this._heap.pop();
  }
  pop() {
    return this.dequeue();
  }
  /** @param {(item: Item) => boolean} test */
  remove(test) {
    /** @type {Item[]} */
    const removed = [];
    for (const item of [...this]) (test(item) ? removed : this).push(item);
    return removed;
  }
  /** @param {(item: Item) => boolean} test */
  contains(test) {
    const taken = [];
    let found = false;
    while (!found && !this.isEmpty()) {
      const item = this.pop();
      taken.push(item);
      found = Boolean(test(item));
    }
    for (const item of taken) this.push(item);
    return found;
  }
  front() {
    return this._heap.root();
  }
  back() {
    return this._heap.leaf();
  }
  size() {
    return this._heap.size();
  }
  isEmpty() {
    return this._heap.isEmpty();
  }
  toArray() {
    return this._heap.clone().sort().reverse();
  }
  clear() {
    this._heap.clear();
  }
  [Symbol.iterator]() {
    return this._heap[Symbol.iterator]();
  }
}

/** @param {boolean} lowestFirst */
function keyedQueue(lowestFirst) {
  return class KeyedQueue extends PriorityQueue {
    /**
     * @param {Item} [key] A function, or an object with a `compare`.
     * @param {Item[]} [items]
     */
    constructor(key, items) {
      const isObject = Boolean(key) && typeof key !== "function";
      if (isObject && typeof key.compare !== "function") {
        throw new Error("a priority queue takes a function that gives an item's priority");
      }
      super(isObject ? (a, b) => (key.compare(a, b) <= 0 ? -1 : 1) : byKey(key, lowestFirst), items);
    }
  };
}

exports.Queue = Queue;
exports.Deque = Deque;
exports.Heap = Heap;
exports.MinHeap = keyedHeap(true);
exports.MaxHeap = keyedHeap(false);
exports.PriorityQueue = PriorityQueue;
exports.MinPriorityQueue = keyedQueue(true);
exports.MaxPriorityQueue = keyedQueue(false);
