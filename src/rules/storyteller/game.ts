import { countOf, has, type Fighter } from "../../fight/fighter.ts";
import { stepsOf } from "../../fight/steps.ts";
import type { Table } from "../../fight/table.ts";
import type { Attack } from "./maneuvers.ts";
import type { Sheet } from "./sheet.ts";

export type Opening = "draw" | "draw-strike" | "draw-parry";

/** What a fighter declares for a turn. */
export interface Plan {
  /** Absent when every die is held back. */
  attack?: { maneuver: Attack; target: string; dice: number; willpower: boolean } | undefined;
  held: number;
  /** What he does with his blade first, at the cost of a die. */
  blade?: "drawn" | "sheathed" | undefined;
}

/** One fighter's turn. */
export interface Turn extends Partial<Plan> {
  opening?: Opening;
  botched?: boolean;
  /** Dice gone on the blade and on defence, and on an attack once it is rolled. */
  spent?: number;
  willed?: boolean;
  /** Carried from the turn before. */
  recovering?: boolean;
  /** Carried into the next turn: a Great Blow, and dice off initiative. */
  overreached?: boolean;
  deflected?: number;
}

export interface Storyteller {
  sheet: Sheet;
  data: { turns: Record<string, Turn>; binds: { holder: string; trapped: string }[] };
  secret: { opening?: Opening; plan?: Plan };
}

export type SwordTable = Table<Storyteller>;
export type Swordsman = Fighter<Sheet>;

export const { step, question, ruling } = stepsOf<Storyteller>("storyteller");

export const turnOf = (table: SwordTable, id: string): Readonly<Turn> => table.data.turns[id] ?? {};

export function remember(table: SwordTable, id: string, facts: Turn): void {
  Object.assign((table.data.turns[id] ??= {}), facts);
}

export const isOut = (fighter: Swordsman) =>
  countOf(fighter, "health") >= 7 || has(fighter, "incapacitated") || has(fighter, "dead");

export const holdOf = ({ sheet, holds }: Swordsman) => sheet.weapon && holds[sheet.weapon.id];
export const isBound = (table: SwordTable, id: string) =>
  table.data.binds.some(({ holder, trapped }) => holder === id || trapped === id);
