import { printFormula, signed } from "../../chance/formula.ts";
import { totalOf } from "../../fight/events.ts";
import { has } from "../../fight/fighter.ts";
import { nothing, type Figure, type Knows } from "../../fight/question.ts";
import { enterPhase } from "../../fight/rounds.ts";
import { bothReady, openSecret } from "../../fight/secret-steps.ts";
import { decide, giveUp } from "../../fight/terms.ts";
import { listed, say, type Words } from "../../fight/words.ts";
import { check, question, step, type D20Table } from "./game.ts";
import { blowFigures, chanceToLead } from "./odds.ts";
import type { Sheet } from "./sheet.ts";

export const attackLine = ({ attacks }: Sheet) => attacks.map((parts) => signed(totalOf(parts))).join("/");
export const damageLine = ({ damage }: Sheet) =>
  printFormula({ strength: false, dice: damage.dice, bonus: totalOf(damage.modifiers) });

/** What each total of Sense Motive tells, on top of all that the lower ones do. */
const INSIGHTS: [number, string, (foe: Sheet) => Words][] = [
  [15, "level", ({ level }) => say("d20.learned.level", { level })],
  [20, "ranks", ({ focusRanks }) => say("d20.learned.ranks", { ranks: focusRanks })],
  [25, "attack", (foe) => say("d20.learned.attack", { attacks: attackLine(foe), damage: damageLine(foe) })],
];

/** The roll comes out when the duel is over. What it told stays with the roller. */
const readStance = step<{ fighter: string }>("stance", (table, { fighter }) => {
  const roll = check(table, fighter, "stance", table.fighter(fighter).sheet.senseMotive);
  const insights = INSIGHTS.filter(([total]) => roll.total >= total);
  const says = [say("d20.learned.count", { count: insights.length })];
  table.tell({ kind: "stance", fighter, title: say("d20.total.senseMotive"), roll, says });
  const notes = insights.map(([, , words]) => words(table.foeOf(fighter).sheet));
  Object.assign(table.secrets[fighter]?.data ?? {}, { learned: insights.map(([, id]) => id), notes });
});

function strikeFigures(table: D20Table, id: string, knows: Knows): Figure[] {
  const [fighter, foe] = [table.fighter(id), table.foeOf(id)];
  const blow = { fighter: id, target: foe.id, order: 0, added: [], focusDice: 0 };
  const first = { id: "first", label: say("odds.first"), chance: chanceToLead(fighter, foe) };
  return [...(knows(foe.id) ? [first] : []), ...blowFigures(table, blow, knows, has(foe, "flat-footed"))];
}

const resolve = question<{ fighter: string }>("resolve", (table, { fighter }) => {
  const secret = table.secrets[fighter]?.data ?? {};
  return {
    title: say("phase.stance"),
    detail: secret.notes?.length ? listed(secret.notes) : say("d20.learned.nothing"),
    assumes: say("d20.stanceAssumes"),
    choices: [
      { id: "go-on", label: say("d20.goOn"), odds: (knows) => strikeFigures(table, fighter, knows), take: nothing },
      { id: "concede", label: say("d20.concede"), take: () => void (secret.concedes = true) },
    ],
  };
});

const concessions = step("concessions", (table) => {
  const [one, other] = table.state.fighters.filter((id) => table.secrets[id]?.data.concedes);
  if (other) decide(table, null, say("d20.bothConcede"));
  else if (one) giveUp(table, one, "concede");
});

export const stance = step("stancePhase", (table) => {
  enterPhase(table, "stance");
  for (const fighter of table.state.fighters) openSecret(table, fighter, readStance({ fighter }), resolve({ fighter }));
  table.next(bothReady, concessions({}));
});
