import { countOf } from "../../fight/fighter.ts";
import { land } from "../../fight/simultaneous.ts";
import { bleed } from "../../fight/terms.ts";
import { say } from "../../fight/words.ts";
import { step, type Swordsman, type SwordTable } from "./game.ts";
import { soakPool } from "./maneuvers.ts";
import { rollPool, type Pool } from "./pool.ts";

export const levelName = (lost: number) => say(`storyteller.health.${Math.min(lost, 8)}`);

/** Seven levels incapacitate, and an eighth kills. */
const lose = step<{ target: string; levels: number }>("lose", (table, { target, levels }) => {
  table.count(target, "health", Math.min(levels, 8 - countOf(table.fighter(target), "health")));
  const victim = table.fighter(target);
  const lost = countOf(victim, "health");
  bleed(table, target);
  table.note(say("storyteller.loses", { name: victim.name, levels, level: levelName(lost) }));
  if (lost >= 7) table.condition(target, "incapacitated", true);
  if (lost >= 8) table.condition(target, "dead", true);
});

/** Each success of damage is a health level, and each success of soak cancels one. */
export function cut(table: SwordTable, fighter: string, target: Swordsman, damage: Pool): void {
  const { successes } = rollPool(table, fighter, "damage", say("storyteller.damage"), damage);
  const soaked =
    successes && rollPool(table, target.id, "soak", say("storyteller.soak"), soakPool(table, target)).successes;
  if (successes > soaked) land(table, lose({ target: target.id, levels: successes - soaked }));
  else table.note(say("storyteller.unhurt", { name: target.name }));
}
