import { assemble } from "./assemble.ts";

await assemble();
