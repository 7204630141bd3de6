export { assemble as default } from "../../tools/package/assemble.ts";
