// Loads Main.cjs and calls its `solution`. src/choose/kind.rs lists the files used.
"use strict";
const fs = require("fs");
const path = require("path");
const process = require("process");
const util = require("util");
const vm = require("vm");

const folder = path.resolve("..");
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
const numbers = fs.readFileSync("../arguments", "utf8").split(" ").map(Number).values();
const next = () => numbers.next().value;
const seats = () => Array.from({ length: next() }, () => [next(), next()]);
const args = [next(), next(), seats(), seats()];

/** `{ error }` if `load` throws, or else undefined. */
function failureOf(load) {
  try {
    load();
  } catch (error) {
    return { error };
  }
}

/** The last of the file's lines in a stack is the top-level one. */
function describe(error) {
  const line = /.*Main\.cjs:(\d+)/s.exec(error && error.stack);
  return `${line ? `line ${line[1]}: ` : ""}${error}`;
}

/** Whether the file has `const`, `let` or `var solution`, and that has got no value. */
function solutionHasNoValue() {
  try {
    return vm.runInThisContext("typeof solution") === "undefined" && "solution" in global;
  } catch (notInitialised) {
    return true;
  }
}

const filename = path.join(__dirname, "Main.cjs");
const exit = process.exit;
Object.assign(global, { require, exports, module: { exports }, __filename: filename, __dirname });
process.exit = () => {
  throw new Error("process.exit was called");
};
const source = fs.readFileSync(filename, "utf8");
const failure = failureOf(() => vm.runInThisContext(source, { filename, displayErrors: false }));
const message = failure ? describe(failure.error) : "";
if (failure) write("load-error", message);
if (/Illegal return/.test(message)) {
  // A top-level `return` is legal only in a module, which node runs as a function's body.
  const expose = "Object.defineProperty(global, 'solution', { get: () => solution });";
  failureOf(() => vm.compileFunction(expose + source, [], { filename })());
} else if (failure && solutionHasNoValue()) {
  write("not-loaded", "");
  throw failure.error;
}
process.exit = exit;

const solution = vm.runInThisContext("solution");
if (typeof solution === "function") write("called", "");
if (solution.length < 4) write("few-parameters", "");
const value = solution(...args);
const isNumber = typeof value === "number" || typeof value === "bigint";
if (value !== undefined) write("returned", isNumber ? `${value}` : util.inspect(value));
exit(0);
