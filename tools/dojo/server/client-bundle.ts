import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { ROOT } from "../../package/files.ts";

let bundle: Promise<string> | undefined;

async function compile(): Promise<string> {
  const lib = { entry: join(ROOT, "tools/dojo/client/main.ts"), formats: ["es" as const] };
  const options = {
    configFile: false as const,
    logLevel: "error" as const,
    build: { write: false, minify: false, target: "es2023", lib },
  };
  const [{ output }] = (await build(options)) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** The dojo's page script, built once for each process. */
export const clientBundle = () => (bundle ??= compile());
