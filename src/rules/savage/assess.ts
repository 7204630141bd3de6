import type { Choice } from "../../fight/question.ts";
import { enterPhase } from "../../fight/rounds.ts";
import { bothReady, openSecret } from "../../fight/secret-steps.ts";
import { release, withhold } from "../../fight/simultaneous.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { say } from "../../fight/words.ts";
import { inflict, startClocks, wearOff } from "./conditions.ts";
import { question, remember, standingOf, step, type SavageTable } from "./game.ts";
import { makeTest, testFigures, testSkills } from "./tests.ts";
import { earn, trialsOf } from "./tokens.ts";
import { traitName } from "./traits.ts";
import { attempt, chanceOf, type Attempt } from "./trial.ts";

const battle = (fighter: string): Attempt => ({ fighter, kind: "battle", trait: "battle" });

const chooseAssessment = question<{ fighter: string }>("assess", (table, { fighter }) => {
  const duelist = table.fighter(fighter);
  const choose = (skill: string) => () => void Object.assign(table.secrets[fighter]?.data ?? {}, { assess: skill });
  const tokens = (count: number) => ({
    id: `tokens${count}`,
    label: say(`odds.tokens${count}`),
    chance: chanceOf(table, battle(fighter), 4 * count),
  });
  const test = (skill: string, index: number): Choice => ({
    id: skill,
    label: say("savage.assess.test", { skill: traitName(duelist, skill) }),
    minor: index > 1,
    odds: (knows) => testFigures(table, { fighter, target: table.foeOf(fighter).id, skill }, knows),
    take: choose(skill),
  });
  return {
    title: say("phase.assess"),
    detail: say("savage.assess.detail"),
    choices: [
      { id: "battle", label: say("savage.assess.battle"), odds: () => [tokens(1), tokens(2)], take: choose("battle") },
      ...(table.state.terms.tests ? testSkills(duelist, false).map(test) : []),
    ],
  };
});

const choiceOf = (table: SavageTable, id: string) => table.secrets[id]?.data.assess ?? "battle";

/** Seize the Moment gives another action in this phase, or a start on Hold. */
const seize = question<{ fighter: string }>("seize", (table, { fighter }) => ({
  title: say("savage.creative.seize"),
  choices: [
    { id: "again", label: say("savage.assess.again"), take: () => table.next(assess({ fighters: [fighter] })) },
    { id: "hold", label: say("savage.assess.hold"), take: () => remember(table, fighter, { onHold: true }) },
  ],
}));

const followUp = step("followUp", (table) => {
  for (const fighter of table.state.fighters.filter((id) => standingOf(table, id).seized)) {
    remember(table, fighter, { seized: false });
    table.next(seize({ fighter }));
  }
});

/** The phase counts as a turn: what was there before it wears off, and only then does what it did take effect. */
const assessed = step<{ fighters: string[] }>("assessed", (table, { fighters }) => {
  table.tell({ kind: "note", title: say("savage.assess.closes") });
  if (fighters.length > 1) for (const id of fighters) wearOff(table, id);
  for (const id of fighters) {
    if (choiceOf(table, id) === "battle" && trialsOf(table, id).at(-1)?.best.fumble) inflict(table, id, "vulnerable");
  }
  release(table, followUp({}));
});

/** Battle is rolled in secret while any Test is rolled in the open. */
const makeAssessments = step<{ fighters: string[] }>("makeAssessments", (table, { fighters }) => {
  withhold(table);
  const tests = fighters.flatMap((fighter) => {
    const skill = choiceOf(table, fighter);
    if (skill !== "battle") return [makeTest({ fighter, target: table.foeOf(fighter).id, skill })];
    openSecret(table, fighter, attempt({ ...battle(fighter), sequel: earn.given({}) }));
    return [];
  });
  table.next(...tests, bothReady, assessed({ fighters }));
});

/** Both choices lock before either is rolled. With Tests forbidden there is nothing to choose. */
const assess: StepMaker<{ fighters: string[] }> = step("assessEach", (table, { fighters }) => {
  if (table.state.terms.tests)
    for (const fighter of fighters) openSecret(table, fighter, chooseAssessment({ fighter }));
  table.next(bothReady, makeAssessments({ fighters }));
});

/** The second phase. */
export const assessYourOpponent = step("assessPhase", (table) => {
  enterPhase(table, "assess");
  for (const id of table.state.fighters) startClocks(table, id);
  table.next(assess({ fighters: [...table.state.fighters] }));
});
