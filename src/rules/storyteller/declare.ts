import { signed } from "../../chance/formula.ts";
import type { Choice } from "../../fight/question.ts";
import { pickTarget } from "../../fight/target.ts";
import { listed, say, type Words } from "../../fight/words.ts";
import { askWillpower, EVERYTHING, likelyDefence, poolWords, swordBar } from "./dice-left.ts";
import { holdOf, isBound, question, remember, turnOf, type Plan, type Swordsman, type SwordTable } from "./game.ts";
import { attackMargin, attackPool, ATTACKS, knows, nameOf, type Attack } from "./maneuvers.ts";
import { attackFigures, type Exchange } from "./odds.ts";
import { diceIn, share } from "./pool.ts";

/** Drawing, sheathing or picking up a blade is an action, and costs one die of the split. */
export function commit(table: SwordTable, id: string, plan: Plan): void {
  const fighter = table.fighter(id);
  const { name, sheet } = fighter;
  const { attack, blade } = plan;
  remember(table, id, { ...plan, spent: blade ? 1 : 0, willed: attack?.willpower ?? false });
  const title = attack
    ? say("storyteller.declares", { name, maneuver: nameOf(attack.maneuver), dice: attack.dice, held: plan.held })
    : say("storyteller.guards", { name });
  table.tell({ kind: "declare", fighter: id, title });
  if (!blade || !sheet.weapon) return;
  table.note(
    say(holdOf(fighter) === "dropped" ? "told.picksUp" : `told.${blade}`, { name, weapon: sheet.weapon.name }),
  );
  table.hold(id, sheet.weapon.id, blade);
}

const readying = (fighter: Swordsman) => (fighter.sheet.weapon && holdOf(fighter) !== "drawn" ? "drawn" : undefined);

/** The dice that a manoeuvre's pool leaves to share out. */
export const diceFor = (fighter: Swordsman, maneuver: Attack, target: Swordsman) =>
  diceIn(attackPool(fighter, maneuver, target)) - (readying(fighter) ? 1 : 0);

export function attackBar(
  table: SwordTable,
  fighter: Swordsman,
  maneuver: Attack,
  target: Swordsman,
): Words | undefined {
  const { recovering, botched, opening } = turnOf(table, fighter.id);
  if (recovering) return say("storyteller.barred.recovering");
  if (botched) return say("storyteller.barred.botched");
  if (opening === "draw-strike" && maneuver !== "strike") return say("storyteller.barred.drawStrike");
  if ((maneuver === "disarm" || maneuver === "blade-grapple") && (holdOf(target) ?? "dropped") === "dropped") {
    return say("storyteller.barred.foeUnarmed");
  }
  if (diceFor(fighter, maneuver, target) < 1) return say("storyteller.barred.noDice");
  return swordBar(table, fighter, readying(fighter) ?? holdOf(fighter));
}

export function exchangeOf(
  table: SwordTable,
  fighter: Swordsman,
  maneuver: Attack,
  target: Swordsman,
  dice: number,
): Exchange {
  const attack = share(attackPool(fighter, maneuver, target), dice, attackMargin(table, fighter.id, target.id));
  return { fighter, target, maneuver, attack, defence: likelyDefence(table, target, fighter.id, maneuver) };
}

/** One control splits the pool: so many dice for the attack, and the rest held back. */
export const declare = question<{ fighter: string }>("declare", (table, { fighter: id }, form) => {
  const fighter = table.fighter(id);
  const blade = readying(fighter);
  const choose = (plan: Plan) => () => (table.hush ? void (table.hush.data.plan = plan) : commit(table, id, plan));
  const title = say("storyteller.declare");
  const guard: Choice = { id: "guard", label: say("storyteller.guard"), take: choose({ held: EVERYTHING, blade }) };
  const target = pickTarget(table, id, form);
  if (!target) return { title, choices: [guard] };

  const known = ATTACKS.filter((maneuver) => knows(fighter, maneuver));
  const open = known.filter((maneuver) => !attackBar(table, fighter, maneuver, target));
  const most = Math.max(0, ...open.map((maneuver) => diceFor(fighter, maneuver, target)));
  const wanted = most > 0 ? form.number("dice", say("storyteller.field.attack"), [1, most], most, "split") : 0;
  const { willpower, cost } = most > 0 ? askWillpower(table, fighter, form) : { willpower: false, cost: undefined };
  const margin = attackMargin(table, id, target.id);
  const attacks = known.map((maneuver): Choice => {
    const whole = diceFor(fighter, maneuver, target);
    const dice = Math.max(0, Math.min(wanted, whole));
    const exchange = exchangeOf(table, fighter, maneuver, target, dice);
    exchange.attack.willpower = willpower;
    return {
      id: maneuver,
      label: nameOf(maneuver),
      detail: listed([
        say("storyteller.poolHeld", { pool: poolWords(exchange.attack), held: Math.max(whole - dice, 0) }),
        ...(margin ? [say("storyteller.withMargin", { dice: signed(margin) })] : []),
      ]),
      cost,
      barred: attackBar(table, fighter, maneuver, target),
      odds: (known) => attackFigures(table, exchange, known),
      take: choose({ attack: { maneuver, target: target.id, dice, willpower }, held: whole - dice, blade }),
    };
  });
  const weapon = fighter.sheet.weapon?.name ?? "";
  const sheathe = {
    id: "sheathe",
    label: say("action.sheathed", { weapon }),
    minor: true,
    take: choose({ held: EVERYTHING, blade: "sheathed" }),
  };
  const wait = { id: "wait", label: say("storyteller.wait"), minor: true, take: choose({ held: EVERYTHING }) };
  const idle = most === 0 || isBound(table, id) ? [] : [blade ? wait : sheathe];
  return { title, assumes: say("storyteller.assumes"), choices: [...attacks, guard, ...idle] };
});
