// On macOS and Windows, node loads this first, so that a program sees the judge's Linux.
const fs = require("fs");

Object.defineProperty(process, "platform", { value: "linux" });
for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (file, ...rest) => read(/^(\.?\/)?dev\/stdin$/.test(file) ? 0 : file, ...rest);
}
