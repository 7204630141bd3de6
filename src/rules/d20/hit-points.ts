import { summed } from "../../fight/events.ts";
import { countOf, has } from "../../fight/fighter.ts";
import { bleed } from "../../fight/terms.ts";
import { say } from "../../fight/words.ts";
import { beats, check, remember, standingOf, step, type D20Table } from "./game.ts";

function become(table: D20Table, id: string, state: "disabled" | "dying" | "dead" | undefined): void {
  const fighter = table.fighter(id);
  for (const condition of ["disabled", "dying", "dead"]) table.condition(id, condition, condition === state);
  if (state && !has(fighter, state))
    table.note(say("told.gains", { name: fighter.name, condition: say(`condition.${state}`) }));
}

/** Disabled at 0, dying below it, and dead at -10. */
export function loseHitPoints(table: D20Table, id: string, amount: number): void {
  table.count(id, "hp", -amount);
  const fighter = table.fighter(id);
  const hp = countOf(fighter, "hp");
  table.note(say("d20.hpLost", { name: fighter.name, amount }));
  remember(table, id, { stable: false });
  become(table, id, hp <= -10 || has(fighter, "dead") ? "dead" : hp < 0 ? "dying" : hp === 0 ? "disabled" : undefined);
}

/** Fifty or more in one blow that does not kill outright calls for Fortitude 15, or death. */
export const harm = step<{ target: string; damage: number }>("harm", (table, { target, damage }) => {
  if (damage <= 0) return;
  loseHitPoints(table, target, damage);
  bleed(table, target);
  const victim = table.fighter(target);
  if (damage < 50 || has(victim, "dead")) return;
  const roll = check(table, target, "fortitude", victim.sheet.fortitude);
  const saved = beats(roll.natural, roll.total, 15);
  const says = [say(saved ? "d20.saved" : "d20.notSaved")];
  table.tell({ kind: "fortitude", fighter: target, title: say("d20.massive"), roll, says });
  if (!saved) become(table, target, "dead");
});

export function stabilise(table: D20Table, id: string): void {
  remember(table, id, { stable: true });
  table.note(say("d20.stable", { name: table.fighter(id).name }));
}

/** At each round's end the dying have one chance in ten to stabilise, or lose a hit point. */
export function bleedOut(table: D20Table): void {
  for (const { id } of table.fighters.filter(
    (fighter) => has(fighter, "dying") && !standingOf(table, fighter.id).stable,
  )) {
    const roll = summed([table.die(id, "stabilise", 100)], []);
    table.tell({ kind: "stabilise", fighter: id, title: say("d20.stabilise"), roll });
    if (roll.total <= 10) stabilise(table, id);
    else loseHitPoints(table, id, 1);
  }
}
