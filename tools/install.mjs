// Installs the dependencies when they are missing or older than the lock file, so that one command starts from a clone.
import { spawnSync } from "node:child_process";
import { lstatSync } from "node:fs";

const stat = (path) => lstatSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false });

// A linked node_modules belongs to another checkout, and `npm ci` would empty it.
const linked = stat("node_modules")?.isSymbolicLink();
const fresh = stat("node_modules/.package-lock.json")?.mtimeMs >= stat("package-lock.json").mtimeMs;

if (!linked && !fresh) {
  const options = { cwd: new URL("..", import.meta.url), stdio: "inherit", shell: true };
  process.exitCode = spawnSync("npm ci --include=dev --no-audit --no-fund", options).status ?? 1;
}
