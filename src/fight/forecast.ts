import type { Chance } from "../chance/chance.ts";
import { begin, playAt, type Setting } from "./play.ts";
import type { Autopilot } from "./rule-set.ts";
import type { Leave, Terms } from "./state.ts";
import { Table, type Situation } from "./table.ts";
import { joined, NO_DUELS, type Tally } from "./tally.ts";
import { autopilotMove } from "./view.ts";

export interface Matchup extends Setting {
  fighters: string[];
  terms: Terms;
  leave: Leave;
}

/** Two who cannot hurt each other are called off after so many rounds, and neither wins. */
const LONGEST_DUEL = 100;

/** Plays one duel to its end, on the same engine and autopilot as the table. */
export function playOut(matchup: Matchup, autopilot: Autopilot, chance: Chance): Situation {
  const { fighters, terms, leave, ...setting } = matchup;
  const pilots = Object.fromEntries(fighters.map((id) => [id, leave]));
  let { situation } = begin(
    { ...setting, unwatched: true },
    { kind: "duel", fighters, terms, autopilot: pilots },
    chance,
  );
  for (;;) {
    const move = situation.state.round <= LONGEST_DUEL && autopilotMove(situation, autopilot);
    if (!move) return situation;
    ({ situation } = playAt(new Table(situation, chance), move));
  }
}

export function playMany(duels: number, matchup: Matchup, autopilot: Autopilot, chance: Chance): Tally {
  const one = (): Tally => {
    const { state, cast } = playOut(matchup, autopilot, chance);
    const wins = state.fighters.map((id) => Number(state.verdict?.winner === id));
    return { duels: 1, wins, deaths: state.fighters.map((id) => Number(cast[id]?.conditions.includes("dead"))) };
  };
  return Array.from({ length: duels }, one).reduce(joined, NO_DUELS);
}
