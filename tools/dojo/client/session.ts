import { io } from "socket.io-client";
import type { Json } from "../../package/json.ts";
import type { Manifest } from "../../package/manifest.ts";
import type { World } from "../store.ts";
import { element } from "./utils.ts";

interface Welcome {
  world: World;
  manifest: Manifest;
  generation: number;
  active: string[];
  furnished: boolean;
}

export const userId = new URLSearchParams(location.search).get("userid") ?? "";
export const socket = io({ transports: ["websocket"], auth: { user: userId }, reconnection: false });

/** Every world document reaches every page, whatever its ownership. */
export const session = await new Promise<Welcome>((resolve) => socket.once("world", resolve));

type Classes = { documentClass: unknown; dataModels: Record<string, unknown> } & Json;

/** The document classes are filled in as they are defined. */
export const CONFIG = {
  statusEffects: [] as { id: string; name: string; img: string }[],
  queries: {} as Record<string, (data: unknown, context: Json) => unknown>,
  Dice: { randomUniform: Math.random },
  ui: {} as Json,
};
export const configOf = (name: string) => ((CONFIG as Json)[name] ??= { dataModels: {} }) as Classes;

function notify(kind: string, html: string): void {
  const item = element("li", { className: `notification ${kind}`, innerHTML: html });
  document.querySelector("#notifications")?.append(item);
  setTimeout(() => item.remove(), 5000);
}

/** As in Foundry, a notification's text is HTML. */
export const notifications = {
  info: (html: string) => notify("info", html),
  warn: (html: string) => notify("warning", html),
  error: (html: string) => notify("error", html),
};
