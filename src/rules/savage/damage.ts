import { facesOf, summed, totalOf, type Modifier, type Roll } from "../../fight/events.ts";
import { countOf } from "../../fight/fighter.ts";
import type { Choice } from "../../fight/question.ts";
import { land } from "../../fight/simultaneous.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { say, type Words } from "../../fight/words.ts";
import { forBenny } from "./bennies.ts";
import { toughnessAt } from "./defences.ts";
import { talents } from "./effects.ts";
import { question, step, use, type SavageTable } from "./game.ts";
import { harm, keepGrip, woundsAt } from "./harm.ts";
import { damageAtLeast } from "./odds/strike.ts";
import { damageOf, type DamageDice, type Swing } from "./swing.ts";
import { ace } from "./trait-roll.ts";
import { isOut, woundLimit } from "./traits.ts";

interface Blow {
  fighter: string;
  swing: Swing;
  dice: DamageDice;
  toughness: number;
  best: number;
  /** The Edges whose free reroll is unused. */
  free: string[];
}

/** Every die aces, and there is no Wild Die. Mighty Blow doubles after all bonuses. */
export function rollDamage(table: SavageTable, fighter: string, plan: DamageDice, extra: Modifier[] = []): Roll {
  const face = (sides: number) => table.chance.die(fighter, "damage", sides);
  const dice = plan.dice.map(({ sides, label }) => ({ ...ace(face, sides), label }));
  const added = [...plan.modifiers, ...extra];
  if (plan.doubledBy) added.push({ label: plan.doubledBy, value: facesOf(dice) + totalOf(added) });
  return summed(dice, added);
}

function outcome(table: SavageTable, { swing, toughness }: Blow, damage: number): Words {
  const wounds = woundsAt(table, swing.target, damage, toughness);
  return say(`savage.damage.${wounds === null ? "none" : wounds ? "wounds" : "shaken"}`, {
    toughness,
    wounds: wounds ?? 0,
  });
}

function strike(table: SavageTable, blow: Blow, title: Words, extra: Modifier[] = []): void {
  const roll = rollDamage(table, blow.fighter, blow.dice, extra);
  const kept = roll.total < blow.best ? [say("savage.keepsEarlier", { total: blow.best })] : [];
  table.tell({ kind: "damage", fighter: blow.fighter, title, roll, says: [outcome(table, blow, roll.total), ...kept] });
  table.next(harder({ ...blow, best: Math.max(blow.best, roll.total) }));
}

function rerolls(table: SavageTable, blow: Blow): Choice[] {
  const { fighter, swing, toughness, best, dice } = blow;
  const target = table.fighter(swing.target);
  const wounds = woundsAt(table, target.id, best, toughness);
  const felled = !target.sheet.wildCard && countOf(target, "wounds") + (wounds ?? 0) > woundLimit(target);
  if (felled || (table.situation.settings.woundCap && wounds === 4)) return [];
  const goal = toughness + (wounds === null ? 0 : 4 * (wounds + 1));
  const title = say("savage.rerolled", { title: say("savage.kind.damage") });
  const noMercy = talents(table.fighter(fighter).sheet, "bonus", { roll: "damage", when: ["benny"] })
    .filter(({ when }) => when === "benny")
    .map(({ source, amount }) => ({ label: source, value: amount }));
  const odds = (extra: Modifier[]) => () => {
    const sides = dice.dice.map((die) => die.sides);
    const chance = damageAtLeast(sides, totalOf([...dice.modifiers, ...extra]), dice.doubledBy ? goal / 2 : goal);
    return [{ id: "better", label: say("odds.reach", { total: goal }), chance }];
  };
  const [source, ...free] = blow.free;
  const take = () => strike(table, { ...blow, free }, title);
  return [
    ...(source ? [{ id: "free-reroll", label: say("savage.freeReroll", { source }), odds: odds([]), take }] : []),
    ...forBenny(table, fighter, {
      id: "reroll",
      label: say("savage.reroll"),
      odds: odds(noMercy),
      take: () => strike(table, blow, say("savage.paid", { title }), noMercy),
    }),
  ];
}

const harder: StepMaker<Blow> = question<Blow>("damage", (table, blow) => {
  const { swing, best, toughness } = blow;
  const take = () => land(table, harm({ swing, damage: best, toughness }));
  return {
    title: say("savage.kind.damage"),
    detail: outcome(table, blow, best),
    choices: [{ id: "keep", label: say("savage.keep", { total: best }), take }, ...rerolls(table, blow)],
  };
});

/** A blow at a weapon neither aces nor gains from a raise, and its holder rolls Strength against the total. */
function strikeWeapon(table: SavageTable, { fighter, target }: Swing, plan: DamageDice): void {
  const dice = plan.dice.map(({ sides, label }) => ({ ...table.die(fighter, "damage", sides), label }));
  const roll = summed(dice, plan.modifiers);
  table.tell({ kind: "damage", fighter, title: say("savage.aim.weapon"), roll });
  land(table, keepGrip(target, roll.total));
}

/** One hit's damage. A raise adds one die, however many raises there were. */
export const hit = step<{ swing: Swing; raise: boolean }>("hit", (table, { swing, raise }) => {
  const { fighter } = swing;
  const target = table.fighter(swing.target);
  if (isOut(target)) return;
  const dice = damageOf(table, swing);
  dice.modifiers.push(...table.takeBoons(fighter));
  if (swing.aim === "weapon") return strikeWeapon(table, swing, dice);
  if (raise) dice.dice.push({ sides: dice.raiseDie, label: say("savage.raiseDie") });
  if (dice.doubledBy) use(table, fighter, "mighty");
  const free = talents(table.fighter(fighter).sheet, "reroll", { roll: "damage" }).map(({ source }) => source);
  const toughness = toughnessAt(table, target, dice.ap);
  strike(table, { fighter, swing, dice, toughness, best: 0, free }, say("savage.kind.damage"));
});
