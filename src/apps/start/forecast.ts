import { fighterOf, rulesOf } from "../../data/actors.ts";
import { source } from "../../data/fights.ts";
import { setting } from "../../data/settings.ts";
import type { Leave, Terms } from "../../fight/state.ts";
import { say, type Words } from "../../fight/words.ts";
import { changed } from "../../seat/changes.ts";
import { percent } from "../figures.ts";
import type { Commission, Progress } from "./forecast-worker.ts";

let current: { key: string; worker: Worker; progress?: Progress } | undefined;

export function stopForecast(): void {
  current?.worker.terminate();
  current = undefined;
}

/** The forecast as far as it has got. Asking for a new one starts it, off the main thread, and drops the old. */
export function forecastWords(pair: Actor[], terms: Terms, leave: Leave): Words | undefined {
  const [rules, theirs] = pair.map(rulesOf);
  const fighters = pair.map((actor, side) => fighterOf(actor, String(side)));
  if (!rules || rules !== theirs || !setting("odds") || fighters.some((fighter) => rules.isOut(fighter)))
    return undefined;
  const commission: Commission = {
    rules: rules.id,
    fighters,
    terms,
    leave,
    settings: source.settings(rules),
    house: source.house("").holder,
  };
  const key = JSON.stringify(commission);
  if (current?.key !== key) {
    stopForecast();
    const worker = new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" });
    const run: typeof current = (current = { key, worker });
    worker.addEventListener("message", ({ data }: MessageEvent<Progress>) => {
      run.progress = data;
      changed();
    });
    worker.postMessage(commission);
  }
  const { progress } = current;
  if (!progress) return say("forecast.working");
  const [first = "", second = ""] = fighters.map(({ name }, side) => {
    const share = (counts: number[]) => percent((counts[side] ?? 0) / progress.duels);
    return say("forecast.side", { name, wins: share(progress.wins), dies: share(progress.deaths) });
  });
  return say("forecast.result", { first, second, duels: progress.duels, margin: (100 * progress.margin).toFixed(1) });
}
