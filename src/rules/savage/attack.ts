import { summed, type Modifier } from "../../fight/events.ts";
import { has } from "../../fight/fighter.ts";
import { nothing, type Choice, type Figure, type Knows } from "../../fight/question.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { judge } from "../../fight/terms.ts";
import { say } from "../../fight/words.ts";
import { inflict } from "./conditions.ts";
import { hit } from "./damage.ts";
import { amountOf, sourceOf } from "./effects.ts";
import { question, remember, step, timesUsed, use, type SavageTable } from "./game.ts";
import { skillFor, weaponsAt } from "./iaijutsu.ts";
import { swingFigures } from "./odds/figures.ts";
import { attackOf, calculated, isVulnerable, weaponOf, type Swing } from "./swing.ts";
import { ace, degree } from "./trait-roll.ts";
import { canAct, isOut } from "./traits.ts";
import { attempt, plan, type Attempt, type Trial } from "./trial.ts";

/** The plainest attack that one fighter could make on another. */
export function plainSwing(table: SavageTable, id: string, target: string): Swing {
  const fighter = table.fighter(id);
  const [weapon] = weaponsAt(table, fighter);
  const opening = isVulnerable(table.fighter(target));
  return { fighter: id, target, weapon: weapon?.id ?? "", skill: skillFor(table, fighter, weapon), opening };
}

/** Counterattack and First Strike each grant one plain attack, a few times a round. */
export function freeAttack(table: SavageTable, id: string, target: string, edge: "counterattack" | "firstStrike") {
  const fighter = table.fighter(id);
  const free = sourceOf(fighter.sheet, edge);
  if (!free || !canAct(fighter) || timesUsed(table, id, edge) >= amountOf(fighter.sheet, edge)) return [];
  const swing = { ...plainSwing(table, id, target), free };
  if (weaponOf(table, swing)?.range) return [];
  const odds = (knows: Knows): Figure[] => swingFigures(table, swing, knows);
  const take = () => {
    use(table, id, edge);
    table.next(attack({ swing }));
  };
  return [{ id: edge, label: free, odds, take } satisfies Choice];
}

const counter = question<{ fighter: string; target: string }>("counter", (table, { fighter, target }) => ({
  title: say("savage.counter", { name: table.fighter(target).name }),
  choices: [...freeAttack(table, fighter, target, "counterattack"), { id: "pass", label: say("pass"), take: nothing }],
}));

/** Each die that reaches Parry is a hit of its own, resolved in full before the next. */
const struck = step<{ swing: Swing; trial: Trial }>("struck", (table, { swing, trial }) => {
  const degrees = trial.best.fumble ? [] : trial.best.totals.map((total) => degree(total, trial.target));
  const hits = degrees.filter(Boolean).flatMap((reached) => [hit({ swing, raise: reached > 1 }), judge({})]);
  const missedInMelee = hits.length === 0 && !weaponOf(table, swing)?.range;
  table.next(...(missedInMelee ? [counter({ fighter: swing.target, target: swing.fighter })] : hits));
});

export function rollInsight(table: SavageTable, fighter: string): Modifier {
  const title = say("savage.creative.insight");
  const roll = summed([ace((sides) => table.chance.die(fighter, "insight", sides), 6)], []);
  table.tell({ kind: "insight", fighter, title, roll });
  remember(table, fighter, { insight: undefined });
  return { label: title, value: roll.total };
}

/** Adds what Calculating spares an action, and uses it up for the turn. */
export function calculate(table: SavageTable, roll: Attempt): Attempt {
  const relief = calculated(table, roll.fighter, plan(table, roll).modifiers);
  if (relief.length > 0) use(table, roll.fighter, "calculating");
  return { ...roll, added: [...(roll.added ?? []), ...relief] };
}

export const attack: StepMaker<{ swing: Swing }> = step("attack", (table, { swing }) => {
  const { fighter, weapon, skill, sheathe } = swing;
  if (isOut(table.fighter(swing.target))) return;
  const roll = attackOf(table, swing);
  if (swing.insight) roll.added?.push(rollInsight(table, fighter));
  if ((roll.dice ?? 1) > 1) use(table, fighter, "frenzy");
  remember(table, fighter, { struck: true });
  if (skill === "iaijutsu") remember(table, fighter, { drewIn: sheathe ? undefined : table.state.round });
  table.hold(fighter, weapon, sheathe ? "sheathed" : "drawn");
  if (table.state.exit) table.state.exit = "yield";
  if (swing.style === "wild" && timesUsed(table, fighter, "wild") === 0) {
    use(table, fighter, "wild");
    inflict(table, fighter, "vulnerable");
  }
  table.next(attempt({ ...(swing.free ? roll : calculate(table, roll)), sequel: struck.given({ swing }) }));
});

/** A berserker attacks wildly whether he would or not. */
export const mustGoWild = (table: SavageTable, id: string) =>
  has(table.fighter(id), "berserk") || timesUsed(table, id, "wild") > 0;
