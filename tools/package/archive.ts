import { zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "./files.ts";
import { readManifest, type Manifest } from "./manifest.ts";

/** In a tag's workflow, the manifest gains the addresses that Foundry installs and updates from. */
export function addressed(manifest: Manifest, env: NodeJS.ProcessEnv): object {
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_REF_TYPE, GITHUB_REF_NAME: tag } = env;
  if (GITHUB_REF_TYPE !== "tag") return manifest;
  if (tag !== `v${manifest.version}`)
    throw new Error(`The tag is ${tag}, but system.json is version ${manifest.version}`);
  const url = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  return {
    ...manifest,
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/system.zip`,
  };
}

/** Writes system.zip, with the manifest at its root, and the same manifest beside it. */
export function archive(build: string, folder: string, env: NodeJS.ProcessEnv): void {
  const manifest = Buffer.from(`${JSON.stringify(addressed(readManifest(build), env), null, 2)}\n`);
  const files = Object.fromEntries(filesUnder(build).map((path) => [path, readFileSync(join(build, path))]));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "system.zip"), zipSync({ ...files, "system.json": manifest }));
  writeFileSync(join(folder, "system.json"), manifest);
}
