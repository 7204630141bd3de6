import { summed } from "../../fight/events.ts";
import { countOf } from "../../fight/fighter.ts";
import { land } from "../../fight/simultaneous.ts";
import { say } from "../../fight/words.ts";
import { inflict } from "./conditions.ts";
import { remember, ruling, standingOf, step, type SavageTable } from "./game.ts";
import { heal } from "./injury.ts";

interface Pair {
  fighter: string;
  target: string;
}

const setback = ruling<Pair>("setback", (table, { target }) => {
  const { name } = table.fighter(target);
  const loseTurn = () => {
    remember(table, target, { losesTurn: true, onHold: false });
    table.note(say("savage.setback.losesTurn", { name }));
  };
  return {
    title: say("savage.setback.title", { name }),
    choices: [
      { id: "turn", label: say("savage.setback.turn"), take: loseTurn },
      { id: "prone", label: say("condition.prone"), take: () => inflict(table, target, "prone") },
      { id: "story", label: say("savage.setback.story"), take: () => table.note(say("savage.setback.told", { name })) },
    ],
  };
});

const shake = (table: SavageTable, { target }: Pair) => inflict(table, target, "shaken");

const RESULTS = {
  secondWind(table: SavageTable, pair: Pair) {
    const tester = table.fighter(pair.fighter);
    if (countOf(tester, "wounds") > 0) heal(table, tester.id, 1);
    else if (countOf(tester, "fatigue") > 0) table.count(tester.id, "fatigue", -1);
    else shake(table, pair);
  },
  inspiration: (table: SavageTable, { fighter }: Pair) => table.count(fighter, "bennies", 1),
  doubleWhammy(table: SavageTable, { target }: Pair) {
    inflict(table, target, "distracted");
    inflict(table, target, "vulnerable");
  },
  shaken: shake,
  setback: (table: SavageTable, pair: Pair) => table.next(setback(pair)),
  insight(table: SavageTable, pair: Pair) {
    if (standingOf(table, pair.fighter).insightHad) shake(table, pair);
    else remember(table, pair.fighter, { insight: pair.target, insightHad: true });
  },
  seize: (table: SavageTable, { fighter }: Pair) => remember(table, fighter, { seized: true }),
};

type Result = keyof typeof RESULTS;

function resultOf(total: number): Result {
  if (total === 2) return "secondWind";
  if (total === 3) return "inspiration";
  if (total <= 5) return "doubleWhammy";
  if (total <= 8) return "shaken";
  if (total <= 10) return "setback";
  return total === 11 ? "insight" : "seize";
}

const takeEffect = step<Pair & { result: Result }>("creative", (table, { result, ...pair }) =>
  RESULTS[result](table, pair),
);

export function rollCreativeCombat(table: SavageTable, pair: Pair): void {
  const die = () => table.die(pair.fighter, "creative", 6);
  const roll = summed([die(), die()], []);
  const result = resultOf(roll.total);
  const says = [say(`savage.creative.${result}`)];
  table.tell({ kind: "creative", fighter: pair.fighter, title: say("savage.kind.creative"), roll, says });
  land(table, takeEffect({ ...pair, result }));
}
