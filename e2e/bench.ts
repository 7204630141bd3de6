import { join } from "node:path";
import { build } from "vite";
import { sum } from "../src/fight/events.ts";
import { printCharacter } from "../src/importers/index.ts";
import { noted, percentile, under } from "../tools/bench/report.ts";
import { loadWorld } from "../tools/dojo/server/world.ts";
import { ROOT } from "../tools/package/files.ts";
import { randomCharacter } from "../tools/soak/characters.ts";
import { Random } from "../tools/soak/random.ts";
import { BANDIT, plain } from "./support/cast.ts";
import { profiler } from "./support/profile.ts";
import { expect, test } from "./support/table.ts";

const LAG = 200;
const random = new Random(Date.now());
const block = (rules, name) =>
  printCharacter(randomCharacter(rules, random, name))
    .replace(/\nParticulars.*/, "")
    .replace("\nExtra", "\nWild Card");
const settle = ({ page }, ms = 250) => page.waitForTimeout(ms);

function report(...rows) {
  console.table(rows);
  expect(rows.filter(({ met }) => !met)).toEqual([]);
}

/** At a real table each seat has a machine of its own. Here each hears the server later than the last, and so has the cores to itself. */
async function seatPlayers(table) {
  const lagging = (ms) => `{
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
      set(hear) { set.call(this, (message) => setTimeout(hear, ${ms}, message)); },
    });
  }`;
  return [
    await table.seat("Player 1", { script: lagging(LAG) }),
    await table.seat("Player 2", { script: lagging(2 * LAG) }),
  ];
}

/** Notes the end of the task in which a seat hears of a Combat update and redraws. */
const watchRedraws = () =>
  Hooks.on("updateCombat", () =>
    scheduler.postTask(() => (globalThis.redrawn = Date.now()), { priority: "user-blocking" }),
  );

/** Clicks through so many public moves, and measures each from the click until the last seat has redrawn. */
async function timeMoves(table, seats, count, nextButton) {
  await Promise.all(seats.map((seat) => seat.run(watchRedraws)));
  const stops = await Promise.all(seats.map(profiler));
  const moves = [];
  while (moves.length < count) {
    const [seat, button] = await nextButton();
    const traffic = [];
    table.dojo.tap = (user, event, [first]) =>
      user !== "GM00000000000000" || event === "modified" || traffic.push(first.letter?.kind);
    let written;
    table.dojo.fault = (operation) => {
      written ??= Date.now();
      traffic.push(operation.type === "Combat" ? JSON.stringify(operation).length : operation.type);
    };
    const from = await button.evaluate((element) => [Date.now(), element.click()][0]);
    await settle(seat, 3 * LAG);
    const redrawn = await Promise.all(seats.map((each) => each.run(() => globalThis.redrawn ?? 0)));
    const update = traffic.findIndex((each) => typeof each === "number");
    const relays = traffic.slice(0, update).filter((each) => each === "request").length;
    const updates = traffic.filter((each) => typeof each === "number");
    if (update >= 0 && redrawn.every((at) => at >= from))
      moves.push({ from, written, redrawn, hops: 2 * relays + 2 * updates.length });
  }
  const spent = await Promise.all(stops.map((stop) => stop()));
  // The click and the referee's work come one after the other. Then the seats redraw side by side.
  const own = moves.map(
    ({ from, written, redrawn }) =>
      sum(spent.map((between) => between(from, written))) +
      Math.max(...spent.map((between, index) => between(written, redrawn[index]))),
  );
  return {
    own,
    hops: Math.max(...moves.map(({ hops }) => hops)),
  };
}

const moveRows = (what, { own, hops }) => [
  under(`${what}: network hops`, hops, 4, "hops"),
  under(`${what}: own code, 95th percentile`, percentile(own, 0.95), 30, "ms"),
  noted(`${what}: own code, median`, `${percentile(own, 0.5).toFixed(1)} ms`),
];

/** The first plain choice of whichever seat is asked. */
async function anyButton(seats, where) {
  for (const seat of seats) {
    const button = where(seat).locator(".iai-board > .iai-blocking [data-autofocus]").first();
    if (await button.count()) return [seat, button];
  }
  return undefined;
}

async function timeDuels(table, what) {
  const gm = await table.open([]);
  const seats = [gm, ...(await seatPlayers(table))];
  let duels = 0;
  const measured = await timeMoves(table, seats, 40, async () => {
    for (;;) {
      const found = await anyButton(seats.toReversed(), ({ window }) => window);
      if (found) return found;
      if (duels > 0) await gm.choose("course", "close");
      const [rules, a, b] = [["savage", "storyteller", "d20"][duels % 3], `A${++duels}`, `B${duels}`];
      await table.cast([
        [block(rules, a), "Player 1"],
        [block(rules, b), "Player 2"],
      ]);
      await table.duel(a, b);
      await settle(gm, 5 * LAG);
    }
  });
  report(...moveRows(what, measured));
}

test("a click in a duel", ({ table }) => timeDuels(table, "A click in a duel"));

test.describe(() => {
  const world = loadWorld(undefined);
  const id = (kind, index) => `${kind}${String(index).padStart(15, "0")}`;
  const stored = { flags: {}, _stats: {}, sort: 0, img: "", ownership: { default: 0 } };
  for (let index = 0; index < 2000; index++) {
    const { system, items, ...actor } = randomCharacter("savage", random, `Villager ${index}`);
    const owned = items.map((item, place) => ({ ...stored, ...item, _id: id("i", place) }));
    world.Actor.push({
      ...stored,
      ...actor,
      _id: id("a", index),
      system: { ...system, format: 1, applied: [], counters: [], advances: [] },
      items: owned,
      effects: [],
    });
  }
  for (let index = 0; index < 5000; index++) {
    world.ChatMessage.push({
      _id: id("m", index),
      type: "base",
      system: {},
      author: world.User[0]._id,
      content: "Hello",
      speaker: {},
      rolls: [],
      whisper: [],
    });
  }
  test.use({ host: { world } });
  test("a click in a large world", ({ table }) => timeDuels(table, "With 2,000 Actors and 5,000 messages"));
});

test("a click in round 50 with 40 fighters", async ({ table }) => {
  const heroes = [
    [`${plain("A")}\nParry: 20`, "Player 1"],
    [`${plain("B")}\nParry: 20`, "Player 2"],
  ];
  const chiefs = Array.from({ length: 6 }, (_, index) => [plain(`Chief ${index}`)]);
  const gm = await table.open([...heroes, ...chiefs, [BANDIT]]);
  await table.place(
    "A",
    "B",
    ...chiefs.map((_, index) => `Chief ${index}`),
    ...Array.from({ length: 32 }, (_, index) => ["Bandit", `Bandit ${index}`]),
  );
  await table.setting("jokersWild", false);
  let updates = 0;
  table.dojo.fault = ({ type, action }) => void (updates += Number(type === "Combat" && action === "update"));
  const begin = await table.gather();
  await settle(gm, 1000);
  const stop = await profiler(gm);
  await begin.click();
  await expect(gm.prompt("begin", gm.tracker)).toBeVisible();
  await settle(gm);
  const deal = [
    under("Dealing to 40 fighters: own code", (await stop())(), 50, "ms"),
    under("Dealing to 40 fighters: Combat updates", updates, 1, ""),
  ];

  // Every die shows 2, so that few fall. The GM plays to round 50 with the players away.
  const bytes = [];
  table.dojo.fault = (operation) => {
    if (operation.type === "Combat") bytes.push(JSON.stringify(operation).length);
  };
  await gm.run(async () => {
    CONFIG.Dice.randomUniform = () => 0.26;
    const [combat] = game.combats.contents;
    while (combat.round < 50) {
      const before = combat.system.check;
      const button = document.querySelector(".iai-tracker .iai-board > .iai-blocking [data-autofocus]");
      if (button?.dataset.choice === "group") button.click();
      else await combat.nextTurn();
      for (let waits = 0; combat.system.check === before && waits < 50; waits++)
        await new Promise((resolve) => setTimeout(resolve, 4));
      if (combat.system.check === before) button?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  const seats = [gm, ...(await seatPlayers(table))];
  await Promise.all(seats.map((seat) => seat.tab("combat")));
  const late = await timeMoves(table, seats, 40, () => anyButton(seats.toReversed(), ({ tracker }) => tracker));
  const tenth = Math.floor(bytes.length / 10);
  const [early, last] = [bytes.slice(tenth, 2 * tenth), bytes.slice(-tenth)].map((part) => Math.max(...part));
  report(
    ...deal,
    ...moveRows("Round 50, 40 fighters", late),
    under("The largest update, rounds 46 to 50 over 6 to 10", last / early, 1.1, `times (${last} bytes)`),
  );
});

test("the spending table, the first time", async ({ browser }) => {
  const lib = { entry: join(ROOT, "e2e/support/spend-table.ts"), formats: ["iife"], name: "bench" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, target: "es2023", lib },
  });
  const times = [];
  while (times.length < 15) {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    await page.waitForTimeout(500);
    const { ms, rows } = await page.evaluate(
      (pair) => timeSpendTable(pair),
      ["a", "b"].map((name) => randomCharacter("savage", random, name)),
    );
    if (rows === 15) times.push(ms);
    await page.close();
  }
  report(
    under("The table for four tokens, first time: median", percentile(times, 0.5), 8, "ms"),
    under("The same: slowest of 15 pairs", Math.max(...times), 8, "ms"),
  );
});

test("opening windows, the forecast, and the first load", async ({ table }) => {
  const kinds = ["savage", "d20", "storyteller"];
  const gm = await table.open(kinds.flatMap((rules) => [[block(rules, `${rules} A`)], [block(rules, `${rules} B`)]]));
  const rows = [];
  await settle(gm, 1000);
  const cost = async (work, seat = gm) => {
    const stop = await profiler(seat);
    await work();
    await settle(seat);
    return (await stop())();
  };
  const opening = async (what, open, seat) =>
    rows.push(under(`Opening ${what}: own code`, await cost(open, seat), 50, "ms"));
  const starting = await cost(() => table.duel("savage A", "savage B"));
  rows.push(noted("Starting a duel, with its window and cards: own code", `${starting.toFixed(1)} ms`));
  await expect(gm.prompt("reroll")).toBeVisible();
  const fetched = await gm.run(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => /systems\/iaijutsu\/.*\.mjs$/.test(name))
      .map(({ decodedBodySize }) => decodedBodySize),
  );
  rows.push(
    under(
      "JavaScript fetched before the first prompt, by a GM",
      fetched.reduce((total, bytes) => total + bytes) / 1000,
      170,
      "KB",
    ),
  );
  const onlooker = await table.seat("Onlooker");
  await settle(onlooker, 1000);
  await opening("the duel window", () => onlooker.run(() => game.system.api.showDuel()), onlooker);
  await expect(onlooker.window).toBeVisible();
  await onlooker.page.close();
  await gm.dig("result", "call-off");
  await gm.choose("course", "close");
  for (const rules of kinds) await opening(`the ${rules} sheet`, () => gm.openSheet(`${rules} A`));
  await opening("an Item's sheet", () =>
    gm.run(() => game.actors.contents[0].items.contents.at(-1).sheet.render({ force: true }).then(Boolean)),
  );
  await gm.tab("actors");
  await opening("the import window", () => gm.page.locator(".iai-import-button").evaluate((button) => button.click()));

  await gm.reload();
  await gm.tab("combat");
  await settle(gm, 1000);
  await gm.run(() =>
    new PerformanceObserver(
      (list) =>
        (globalThis.longest = Math.max(globalThis.longest ?? 0, ...list.getEntries().map(({ duration }) => duration))),
    ).observe({ type: "longtask" }),
  );
  await gm.tracker.locator("[data-action=startDuel]").click();
  for (const rules of ["savage", "storyteller", "d20"]) {
    const start = Date.now();
    await gm.set("start", "first", { label: `${rules} A` }, gm.dialog);
    await gm.page.waitForFunction(
      (name) =>
        new RegExp(`${name} wins.*±(2\\.0|[01]\\.\\d) `).test(document.querySelector(".iai-dialog").textContent),
      `${rules} A`,
      { polling: 50, timeout: 60_000 },
    );
    rows.push(under(`Forecast to 2 points, ${rules}`, (Date.now() - start) / 1000, 3, "s"));
  }
  report(
    ...rows,
    under("Forecast: longest main-thread task over 50 ms", await gm.run(() => globalThis.longest ?? 0), 50, "ms"),
  );
});
