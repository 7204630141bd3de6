import { existsSync, lstatSync, readlinkSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";

/** Links a build into a Foundry data folder, and returns where. Nothing that is already there is replaced. */
export function linkInto(dataFolder: string, build: string, id: string): string {
  const systems = [join(dataFolder, "Data/systems"), join(dataFolder, "systems")].find((path) => existsSync(path));
  if (!systems) throw new Error(`${dataFolder} is not a Foundry data folder: it has no Data/systems`);
  const link = join(systems, id);
  const present = lstatSync(link, { throwIfNoEntry: false });
  // A junction needs no special rights on Windows, and is a plain link elsewhere.
  if (!present) symlinkSync(build, link, "junction");
  else if (!present.isSymbolicLink() || resolve(systems, readlinkSync(link)) !== resolve(build)) {
    throw new Error(`${link} already exists, and is not a link to this build. Move it away first.`);
  }
  return link;
}
