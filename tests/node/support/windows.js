// Given to `node --import`, this has the package's command meet Windows' paths: the folder that
// it runs in becomes the drive or the share that WINDOWS_ROOT names.

import files from "node:fs";
import { join, relative, win32 } from "node:path";
import { system } from "../../../pkg/command/host.js";

const top = process.env.WINDOWS_ROOT;
const here = files.realpathSync(".");

function real(path) {
  const full = win32.resolve(top, String(path));
  return full.startsWith(top) ? join(here, ...full.slice(top.length).split("\\")) : "";
}

system.paths = win32;
system.files = {
  ...files,
  renameSync: (from, to) => files.renameSync(real(from), real(to)),
  realpathSync: {
    native: (path) => Buffer.from(win32.join(top, relative(here, files.realpathSync(real(path))))),
  },
};
for (const name of ["stat", "lstat", "readdir", "open", "writeFile", "chmod", "unlink"]) {
  system.files[`${name}Sync`] = (path, ...others) => files[`${name}Sync`](real(path), ...others);
}
