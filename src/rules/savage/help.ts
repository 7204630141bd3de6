import { modifiers, sum, type Modifier } from "../../fight/events.ts";
import { say } from "../../fight/words.ts";
import type { Help, SavageTable } from "./game.ts";
import { degreeOf } from "./trait-roll.ts";

/** A success gives +1, a raise +2, and a Critical Failure -2. */
export const worthOf = ({ trial }: Pick<Help, "trial">) => (trial.best.fumble ? -2 : Math.min(degreeOf(trial.best), 2));

/** All helpers together give at most +4, except to Strength. */
export function supportFor(table: SavageTable, fighter: string, roll: string, trait = ""): Modifier[] {
  const total = sum(table.data.help.filter((help) => help.fighter === fighter && help.roll === roll).map(worthOf));
  return modifiers([say("savage.kind.support"), trait === "strength" ? total : Math.min(total, 4)]);
}

export function dropSupport(table: SavageTable, fighter: string, roll?: string): void {
  table.data.help = table.data.help.filter((help) => help.fighter !== fighter || (roll && help.roll !== roll));
}
