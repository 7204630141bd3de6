import { NO_CHANCE } from "../chance/chance.ts";
import { GM } from "./fighter.ts";
import { blockingOpenings, promptOf } from "./prompts.ts";
import { moveFor, usualChoice, type Move } from "./question.ts";
import type { Autopilot } from "./rule-set.ts";
import { Table, type Situation } from "./table.ts";

/** A table to look at, bearing only some fighters' secrets. */
export function viewOf(situation: Situation, sees: (fighter: string) => boolean = () => true): Table {
  const secrets = Object.fromEntries(Object.entries(situation.secrets).filter(([fighter]) => sees(fighter)));
  return new Table({ ...situation, secrets }, NO_CHANCE);
}

/**
 * The move that an autopilot owes now, made from its own fighter's view. Against an autopilot the GM need not be at
 * the keyboard, so in such a duel the GM's own questions take their defaults.
 */
export function autopilotMove(situation: Situation, autopilot: Autopilot): Move | undefined {
  const { autopilot: pilots, kind } = situation.state;
  const unattended = kind === "duel" && Object.keys(pilots).length > 0;
  for (const who of [...Object.keys(pilots), ...(unattended ? [GM] : [])]) {
    const view = viewOf(situation, (fighter) => fighter === who);
    const opening = blockingOpenings(view).find(({ fighter }) => fighter === who);
    if (!opening) continue;
    const prompt = promptOf(view, opening);
    const leave = pilots[who];
    return leave ? autopilot.choose(view, prompt, leave) : moveFor(prompt, usualChoice(prompt).id);
  }
  return undefined;
}
