// Runs a script once for each request, each time in a new context, which has its own globals and
// built-in classes. The script sees only as much of Node as solutions use; reaching for more ends
// warm running. `check/program/warm/server.rs` describes the requests and replies.
"use strict";

const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const vm = require("vm");

/** Thrown through the script to stop it. */
const STOP = Symbol("stop");

/** Modules that keep nothing from one use to the next. */
const PLAIN_MODULES = ["assert", "os", "path", "util"];

/** The scripts to run, in order. */
const paths = process.argv.slice(2).filter((word) => word !== "--require");

const scripts = new Map(
  paths.map((filename) => {
    const text = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${text}\n})`;
    return [filename, new vm.Script(wrapped, { filename })];
  }),
);

/**
 * Makes an object on first use, since most scripts use few of those on offer.
 * @template T
 * @param {() => T} make
 */
function lazy(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** One run of the scripts. */
class Run {
  /** @type {string | undefined} The reply, once the script has stopped. */
  reply;
  /** @type {(() => void)[]} */
  cancellations = [];
  /** @type {Map<string, {exports: unknown}>} */
  modules = new Map();
  events = new EventEmitter();
  hasFileStream = false;

  constructor() {
    this.process = this.makeProcess();
    this.context = this.makeContext();
  }

  /** @param {string} reply */
  end(reply) {
    this.reply ??= reply;
    for (const cancel of this.cancellations.splice(0)) cancel();
  }

  /**
   * @param {string} what
   * @returns {never}
   */
  refuse(what) {
    this.end(`unsupported it uses ${what.replace(/\s/g, " ").slice(0, 60)}`);
    throw STOP;
  }

  /**
   * An object with these members, which refuses any other that the real one has.
   * @template {object} T
   * @param {string} name
   * @param {object} real
   * @param {T} members
   */
  only(name, real, members) {
    return new Proxy(members, {
      get: (_, key) =>
        key in members || !(key in real)
          ? Reflect.get(members, key)
          : this.refuse(`${name}.${String(key)}`),
    });
  }

  /**
   * The function, made to do nothing once the script has stopped: a `catch` may swallow `STOP`.
   * @param {Function} action
   */
  whileRunning(action) {
    return (/** @type {unknown[]} */ ...given) => {
      if (this.reply !== undefined) throw STOP;
      return action(...given);
    };
  }

  /** @param {number} descriptor */
  output(descriptor) {
    return new Writable({
      write: (chunk, _, done) => {
        if (this.reply === undefined) fs.writeSync(descriptor, chunk);
        done();
      },
    });
  }

  makeProcess() {
    const [stdout, stderr] = [lazy(() => this.output(1)), lazy(() => this.output(2))];
    const stdin = lazy(() => {
      const stream = new Readable({
        read() {
          setImmediate(() => this.push(((bytes) => (bytes.length ? bytes : null))(fs.readFileSync(0))));
        },
      });
      this.cancellations.push(() => stream.removeAllListeners().destroy());
      return Object.assign(stream, { fd: 0 });
    });
    const members = {
      get stdin() {
        return stdin();
      },
      get stdout() {
        return stdout();
      },
      get stderr() {
        return stderr();
      },
      argv: [process.execPath, ...paths.slice(-1)],
      env: { ...environment },
      platform: process.platform,
      exitCode: 0,
      cwd: process.cwd,
      hrtime: process.hrtime,
      nextTick: process.nextTick,
      on: (/** @type {string} */ event, /** @type {() => void} */ listener) =>
        event === "exit" ? this.events.once(event, listener) : this.refuse(`the event ${event}`),
      exit: (/** @type {number | undefined} */ code) => {
        // A real stream would lose whatever it had not yet written.
        if (this.hasFileStream) this.refuse("process.exit after createWriteStream");
        this.exit(code);
        throw STOP;
      },
    };
    return this.only("process", process, members);
  }

  /** @param {number} [code] */
  exit(code = this.process.exitCode) {
    if (this.reply === undefined) this.events.emit("exit", code);
    this.end(code ? "failed" : `done ${process.resourceUsage().maxRSS * 1024}`);
  }

  /**
   * @template T
   * @param {(...given: never[]) => T} start
   * @param {(timer: T) => void} clear
   */
  timer(start, clear) {
    return this.whileRunning((/** @type {never[]} */ ...given) => {
      const timer = start(...given);
      this.cancellations.push(() => clear(timer));
      return timer;
    });
  }

  makeContext() {
    const { process } = this;
    const console = lazy(() => new Console(process.stdout, process.stderr));
    const globals = {
      get console() {
        return console();
      },
      process,
      setTimeout: this.timer(setTimeout, clearTimeout),
      setInterval: this.timer(setInterval, clearInterval),
      setImmediate: this.timer(setImmediate, clearImmediate),
      ...{ clearTimeout, clearInterval, clearImmediate, queueMicrotask },
      ...{ Buffer, TextDecoder, TextEncoder, performance, structuredClone },
    };
    const context = vm.createContext(globals);
    context.global = vm.runInContext("globalThis", context);
    return context;
  }

  /** @param {string} request */
  require(request) {
    const name = request
      .replace(/^node:/, "")
      .replace(/^@datastructures-js\/(deque|heap|priority-queue|queue)$/, "./collections.cjs");
    if (name === "fs") {
      const { readFileSync, readSync, existsSync } = fs;
      return this.only(name, fs, {
        ...{ readFileSync, readSync, existsSync },
        writeSync: this.whileRunning(fs.writeSync),
        writeFileSync: this.whileRunning(fs.writeFileSync),
        appendFileSync: this.whileRunning(fs.appendFileSync),
        createWriteStream: this.whileRunning((/** @type {string} */ file) => {
          const descriptor = fs.openSync(file, "w");
          this.hasFileStream = true;
          this.cancellations.push(() => fs.closeSync(descriptor));
          return this.output(descriptor);
        }),
      });
    }
    if (name === "readline") {
      return this.only(name, readline, { createInterface: readline.createInterface });
    }
    if (name === "process") return this.process;
    if (PLAIN_MODULES.includes(name)) return require(name);
    const own = paths.find((file) => `./${path.basename(file)}` === name);
    return own === undefined ? this.refuse(`the module ${name}`) : this.load(own).exports;
  }

  /** @param {string} file */
  load(file) {
    let module = this.modules.get(file);
    if (module === undefined) {
      module = { exports: {} };
      this.modules.set(file, module);
      const main = file === paths.at(-1) ? module : undefined;
      const load = Object.assign(this.require.bind(this), { main });
      const body = scripts.get(file)?.runInContext(this.context);
      body.call(module.exports, module.exports, load, module, file, path.dirname(file));
    }
    return module;
  }
}

const environment = { ...process.env };
const requests = fs.openSync("requests", "r");
const replies = fs.openSync("replies", "w");

/** @type {Run | undefined} */
let run;

process.on("uncaughtException", () => run?.end("failed"));

// An empty event loop is where a script's own process would end.
process.on("beforeExit", () => {
  try {
    run?.exit();
  } catch {
    run?.end("failed");
  }
  fs.writeSync(replies, `${run?.reply ?? "ready"}\n`);
  if (fs.readSync(requests, Buffer.alloc(1)) === 0) return;
  setImmediate(() => {
    run = new Run();
    for (const file of paths) run.load(file);
  });
});
