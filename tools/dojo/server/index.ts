import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { Server, type Socket } from "socket.io";
import { DIST, ROOT } from "../../package/files.ts";
import { readManifest } from "../../package/manifest.ts";
import { readPack } from "../../package/packs.ts";
import { apply, type Operation, type World } from "../store.ts";
import { clientBundle } from "./client-bundle.ts";
import { permitted } from "./permissions.ts";
import { sanitized } from "./sanitize.ts";
import { loadWorld, saveWorld } from "./world.ts";

export interface DojoOptions {
  port?: number;
  generation?: number;
  /** Whether the server honours `recipients`. */
  addressed?: boolean;
  /** The folder of the built system. */
  system?: string;
  /** Where the world is saved. Without one it lasts as long as the server. */
  file?: string;
  world?: World;
  /** Has the GM's page set the table, if the world is empty. */
  furnished?: boolean;
}

export interface Dojo {
  url: string;
  world: World;
  /** For tests: refuses a write, or swallows it without an answer. */
  fault: (operation: Operation, user: string) => "refuse" | "swallow" | undefined;
  /** For tests: sees everything that is sent to a user. */
  tap: (user: string, event: string, args: unknown[]) => void;
  close(): Promise<void>;
}

/** Another site's page, or a name rebound to this machine, gets nothing. */
const isLocal = ({ headers: { host = "", origin = `http://${host}` } }: IncomingMessage) =>
  /^(localhost|127\.0\.0\.1):\d+$/.test(host) && origin === `http://${host}`;

/** A stand-in for a Foundry server, on loopback only. It is a preview and a test fixture, and no way to play. */
export async function startDojo(options: DojoOptions = {}): Promise<Dojo> {
  const { generation = 14, addressed = true, system = DIST, file, furnished = false } = options;
  const manifest = readManifest(system);
  const world = options.world ?? loadWorld(file);
  const script = await clientBundle();
  const [systemFiles, pages] = [
    sirv(system, { dev: true }),
    sirv(join(ROOT, "tools/dojo/pages"), { dev: true, extensions: ["html"] }),
  ];

  const http = createServer((request, response) => {
    const [prefix, path = ""] = [`/systems/${manifest.id}`, request.url];
    const send = (type: string, body: string) =>
      void response.setHeader("content-type", `${type}; charset=utf-8`).end(body);
    if (!isLocal(request)) response.writeHead(403).end();
    else if (path === "/dojo.js") send("text/javascript", script);
    else if (path === "/handlebars.js")
      send("text/javascript", readFileSync(join(ROOT, "node_modules/handlebars/dist/handlebars.min.js"), "utf8"));
    else if (path === "/users") send("application/json", JSON.stringify(world.User));
    else if (path.startsWith(prefix)) systemFiles(Object.assign(request, { url: path.slice(prefix.length) }), response);
    else pages(request, response);
  });
  const io = new Server(http, {
    transports: ["websocket"],
    maxHttpBufferSize: 1e8,
    allowRequest: (request, done) => done(null, isLocal(request)),
  });
  const userOf = (socket: Socket) => String(socket.handshake.auth.user);
  const socketsOf = (users?: string[]) =>
    [...io.sockets.sockets.values()].filter((socket) => !users || users.includes(userOf(socket)));
  const active = () => [...new Set(socketsOf().map(userOf))];

  let saving: NodeJS.Timeout | undefined;
  function modify(socket: Socket, asked: Operation, done: (result: object) => void): void {
    const user = world.User?.find(({ _id }) => _id === userOf(socket)) ?? {};
    const operation = sanitized(asked);
    const fault = dojo.fault(operation, userOf(socket));
    if (fault === "swallow") return;
    try {
      if (fault || !permitted(world, user, operation))
        throw new Error(`User ${String(user.name)} lacks permission to ${operation.action} ${operation.type}`);
      apply(world, operation);
    } catch (error) {
      return done({ error: (error as Error).message });
    }
    for (const other of socketsOf()) if (other !== socket) other.emit("modified", operation, user._id);
    done({ operation });
    clearTimeout(saving);
    if (file) saving = setTimeout(() => saveWorld(file, world), 200);
  }

  io.on("connection", (socket) => {
    const user = userOf(socket);
    if (!world.User?.some(({ _id }) => _id === user)) return void socket.disconnect();
    socket.onAnyOutgoing((event: string, ...args: unknown[]) => dojo.tap(user, event, args));
    socket.emit("world", { world, manifest, generation, active: active(), furnished });
    socket.broadcast.emit("presence", active());
    socket.on("disconnect", () => io.emit("presence", active()));
    socket.on("modify", (operation: Operation, done: (result: object) => void) => modify(socket, operation, done));
    socket.on("pack", (name: string, done: (entries: object[]) => void) => {
      const listed = manifest.packs.find((pack) => pack.name === name);
      if (listed) void readPack(join(system, listed.path)).then(done);
    });
    socket.on("query", (to: string, name: string, data: unknown, done: (result: object) => void) => {
      const target = socketsOf([to]).find((other) => other !== socket);
      if (target) target.emit("query", name, data, generation >= 14 ? user : null, done);
      else done({ error: "That user is not connected" });
    });
    if (!manifest.socket) return;
    socket.on(`system.${manifest.id}`, (payload: unknown, { recipients }: { recipients?: string[] } = {}) => {
      for (const other of socketsOf(addressed ? recipients : undefined))
        if (other !== socket) other.emit(`system.${manifest.id}`, payload, user);
    });
  });

  await new Promise<void>((resolve, reject) =>
    http.once("error", reject).listen(options.port ?? 0, "127.0.0.1", resolve),
  );
  const dojo: Dojo = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    world,
    fault: () => undefined,
    tap: () => undefined,
    async close() {
      const closing = io.close();
      http.closeAllConnections();
      await closing;
    },
  };
  return dojo;
}
