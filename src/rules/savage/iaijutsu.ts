import { say, type Words } from "../../fight/words.ts";
import { standingOf, type Samurai, type SavageTable } from "./game.ts";
import type { Weapon } from "./sheet.ts";

/** The weapons within reach: katanas first in a duel, otherwise those in hand first. */
export function weaponsAt(table: SavageTable, fighter: Samurai): Weapon[] {
  const rank = ({ id, katana, range }: Weapon) =>
    (katana ? (table.isDuel ? 8 : 1) : 0) + (fighter.holds[id] === "drawn" ? 4 : 0) + (range ? 0 : 2);
  return fighter.sheet.weapons.filter(({ id }) => fighter.holds[id] !== "dropped").sort((a, b) => rank(b) - rank(a));
}

/** Why Iaijutsu cannot be used now. It needs a sheathed katana, and a round's rest unless the last strike sheathed it. */
export function iaijutsuBar(table: SavageTable, fighter: Samurai, weapon: Weapon | undefined): Words | undefined {
  if (!weapon?.katana) return say("savage.iaijutsu.noKatana");
  if (fighter.holds[weapon.id] !== "sheathed") return say("savage.iaijutsu.drawn");
  const { drewIn = -2 } = standingOf(table, fighter.id);
  return drewIn >= table.state.round - 1 ? say("savage.iaijutsu.tooSoon") : undefined;
}

/** A duelist's first attack is the draw. */
export const mustDraw = (table: SavageTable, fighter: Samurai, weapon: Weapon | undefined) =>
  table.isDuel && !standingOf(table, fighter.id).struck && !iaijutsuBar(table, fighter, weapon);

export function skillFor(table: SavageTable, fighter: Samurai, weapon: Weapon | undefined): string {
  if (weapon?.range) return weapon.damage.strength ? "athletics" : "shooting";
  return mustDraw(table, fighter, weapon) ? "iaijutsu" : "fighting";
}
