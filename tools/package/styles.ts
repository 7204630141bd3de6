import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { filesUnder } from "./files.ts";

const RELATIVE_URL = /url\("(\.[^"#]+)/g;

/** Joins every style sheet, those under base/ first, with relative addresses rebased on the package's root. */
export function joinStyles(root: string): string {
  const isBase = (file: string) => Number(/^base[/.]/.test(file));
  return filesUnder(join(root, "styles"), ".css")
    .sort((a, b) => isBase(b) - isBase(a))
    .map((file) =>
      readFileSync(join(root, "styles", file), "utf8").replaceAll(RELATIVE_URL, (_, address: string) => {
        const target = posix.join("styles", posix.dirname(file), address);
        if (!existsSync(join(root, target))) throw new Error(`styles/${file} refers to ${target}, which is missing`);
        return `url("${target}`;
      }),
    )
    .join("\n");
}
