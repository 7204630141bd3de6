import { has } from "../../fight/fighter.ts";
import { say } from "../../fight/words.ts";
import { inflict, relieve } from "./conditions.ts";
import { sourceOf } from "./effects.ts";
import { remember, standingOf, step, type SavageTable } from "./game.ts";
import { degreeOf } from "./trait-roll.ts";
import { isOut } from "./traits.ts";
import { attempt, type Trial } from "./trial.ts";

const raged = step<{ trial: Trial }>("raged", (table, { trial: { fighter, best } }) => {
  if (degreeOf(best) > 0) return;
  inflict(table, fighter, "berserk");
  remember(table, fighter, { berserkRounds: 0 });
});

/** A blow that Shakes or wounds a berserker sets him off unless he makes a Smarts roll. */
export const provokeFury = step<{ fighter: string }>("fury", (table, { fighter }) => {
  const victim = table.fighter(fighter);
  const title = sourceOf(victim.sheet, "berserk");
  if (!title || has(victim, "berserk") || isOut(victim)) return;
  table.next(attempt({ fighter, kind: "berserk", trait: "smarts", enough: 4, title, sequel: raged.given({}) }));
});

/** Five rounds of fury cost a level of Fatigue; ten cost another, and end it. */
export function burnOn(table: SavageTable, id: string): void {
  if (!has(table.fighter(id), "berserk")) return;
  const berserkRounds = (standingOf(table, id).berserkRounds ?? 0) + 1;
  remember(table, id, { berserkRounds });
  if (berserkRounds % 5 > 0) return;
  table.count(id, "fatigue", 1);
  table.note(say("savage.tires", { name: table.fighter(id).name }));
  if (berserkRounds >= 10) relieve(table, id, "berserk");
}
