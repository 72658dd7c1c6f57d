// Compares the queues and heaps that `check` supplies with the packages that LeetCode does, call by
// call. `.ci/lint` installs those, and `.ci/run` runs this.
"use strict";

const assert = require("assert");
const ours = require("../../../src/check/program/languages/javascript/collections.cjs");

const packages = ["deque", "heap", "priority-queue", "queue"];
const theirs = Object.assign({}, ...packages.map((name) => require(`@datastructures-js/${name}`)));
assert.deepStrictEqual(Object.keys(ours).sort(), Object.keys(theirs).sort());

let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const pick = (choices) => choices[below(choices.length)];

/** Few keys, so that there are many ties, and an id that shows how they were broken. */
let ids = 0;
const item = (isPlain) => (isPlain ? below(4) : { key: below(4), id: ids++ });
const key = (it) => it.key ?? it;
const compare = (a, b) => key(a) - key(b);

/** The public methods of a class's instances, or of the class itself. */
function methods(object) {
  if ([null, Object.prototype, Function.prototype].includes(object)) return [];
  const isMethod = (name) => /^(?!constructor)[a-z]/.test(name) && typeof object[name] === "function";
  return [...Object.getOwnPropertyNames(object).filter(isMethod), ...methods(Object.getPrototypeOf(object))];
}

/** What a call gives, in a form that can be compared. */
function seen(call, self) {
  try {
    const result = call();
    if (result === self) return "itself";
    return typeof result?.toArray === "function" ? { holds: result.toArray() } : result;
  } catch {
    return "an error";
  }
}

for (const name of Object.keys(theirs)) {
  const calls = [...methods(theirs[name].prototype), "iterate"];
  const adders = calls.filter((call) => /^(push|enqueue|insert)/.test(call));
  for (let round = 0; round < 1000; round++) {
    const isPlain = below(2) === 0;
    const values = Array.from({ length: below(8) }, () => item(isPlain));
    const order = pick([compare, key, undefined, { compare }, { priority: key }]);
    const maker = pick([...methods(theirs[name]), "new", "new", "new empty"]);
    const make = (Class) => {
      const given = maker === "new empty" ? undefined : [...values];
      if (!maker.startsWith("new")) return Class[maker](given, order);
      return /^(Queue|Deque)$/.test(name) ? new Class(given) : new Class(order, given);
    };
    const both = [ours[name], theirs[name]];
    const made = both.map((Class) => seen(() => make(Class)));
    assert.deepStrictEqual(made[0], made[1], `${name}: ${maker}`);
    if (typeof made[1] !== "object") continue;

    const pair = both.map(make);
    for (let step = 0; step < 40; step++) {
      const call = pick(below(5) < 2 ? adders : calls);
      const wanted = below(4);
      const given = /^(remove|contains)$/.test(call) ? (it) => key(it) === wanted : item(isPlain);
      const results = pair.map((it) => seen(() => (call === "iterate" ? [...it] : it[call](given)), it));
      assert.deepStrictEqual(results[0], results[1], `${name}.${call}, in round ${round}`);
    }
  }
}
console.log(`${Object.keys(theirs).length} classes agree with their packages`);
