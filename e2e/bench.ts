import { join } from "node:path";
import { build } from "vite";
import { printCharacter } from "../src/importers/index.ts";
import { noted, percentile, under } from "../tools/bench/report.ts";
import { loadWorld } from "../tools/dojo/server/world.ts";
import { ROOT } from "../tools/package/files.ts";
import { randomCharacter } from "../tools/soak/characters.ts";
import { Random } from "../tools/soak/random.ts";
import { BANDIT, plain } from "./support/cast.ts";
import { profiler } from "./support/profile.ts";
import { expect, test } from "./support/table.ts";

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

/** Notes when each seat last redrew after hearing of a Combat update. */
const watchRedraws = () =>
  Hooks.on("updateCombat", () => queueMicrotask(() => queueMicrotask(() => (globalThis.redrawn = Date.now() + 1))));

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
    table.dojo.fault = (operation) =>
      void traffic.push(operation.type === "Combat" ? JSON.stringify(operation).length : operation.type);
    const from = await button.evaluate((element) => [Date.now(), element.click()][0]);
    await settle(seat, 200);
    const redrawn = await Promise.all(seats.map((each) => each.run(() => globalThis.redrawn ?? 0)));
    const update = traffic.findIndex((each) => typeof each === "number");
    const relays = traffic.slice(0, update).filter((each) => each === "request").length;
    const updates = traffic.filter((each) => typeof each === "number");
    if (update >= 0 && redrawn.every((at) => at >= from))
      moves.push({ seat, from, redrawn, bytes: updates[0], hops: 2 * relays + 2 * updates.length });
  }
  const spent = await Promise.all(stops.map((stop) => stop()));
  // The referee's work comes before everyone's redraw, and the seats redraw side by side.
  const own = moves.map(({ from, redrawn }) => {
    const [gm, ...players] = spent.map((between, index) => between(from, redrawn[index]));
    return gm + Math.max(...players);
  });
  return {
    own,
    hops: Math.max(...moves.map(({ hops }) => hops)),
    bytes: moves.map(({ bytes }) => bytes),
    wall: moves.map(({ from, redrawn }) => Math.max(...redrawn) - from),
  };
}

const moveRows = (what, { own, hops, wall }) => [
  under(`${what}: network hops`, hops, 4, "hops"),
  under(`${what}: own code, 95th percentile`, percentile(own, 0.95), 30, "ms"),
  noted(
    `${what}: own code, median; wall clock, median`,
    `${percentile(own, 0.5).toFixed(1)} ms; ${percentile(wall, 0.5)} ms`,
  ),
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
  const seats = [gm, await table.seat("Player 1"), await table.seat("Player 2")];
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
      await settle(gm, 600);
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
    [block("savage", "A"), "Player 1"],
    [block("savage", "B"), "Player 2"],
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
  const stop = await profiler(gm);
  await table.encounter();
  await expect(gm.prompt("begin", gm.tracker)).toBeVisible();
  await settle(gm);
  const deal = [
    under("Dealing to 40 fighters: own code", (await stop())(), 50, "ms"),
    under("Dealing to 40 fighters: Combat updates", updates, 1, ""),
  ];

  // Every die shows 2, so that nobody falls. The GM plays to round 50 with the players away.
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
  const seats = [gm, await table.seat("Player 1"), await table.seat("Player 2")];
  await Promise.all(seats.map((seat) => seat.tab("combat")));
  const late = await timeMoves(table, seats, 20, () => anyButton(seats.toReversed(), ({ tracker }) => tracker));
  const growth = percentile(bytes.slice(-120), 0.5) / percentile(bytes.slice(0, 120), 0.5);
  report(
    ...deal,
    ...moveRows("Round 50, 40 fighters", late),
    under("Bytes a move, round 50 over the first rounds", growth, 1.1, `times (${percentile(late.bytes, 0.5)} bytes)`),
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
  const opening = async (what, open) => {
    const stop = await profiler(gm);
    await open();
    await settle(gm);
    rows.push(under(`Opening ${what}: own code`, (await stop())(), 50, "ms"));
  };
  await opening("the duel window, with the duel's start", () => table.duel("savage A", "savage B"));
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
  await gm.dig("result", "call-off");
  await gm.choose("course", "close");
  for (const rules of kinds) await opening(`the ${rules} sheet`, () => gm.openSheet(`${rules} A`));
  await opening("an Item's sheet", () =>
    gm.run(() => game.actors.contents[0].items.contents.at(-1).sheet.render({ force: true }).then(Boolean)),
  );

  await gm.reload();
  await gm.tab("combat");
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
