import { modifiers } from "../../fight/events.ts";
import type { Choice } from "../../fight/question.ts";
import { lull } from "../../fight/rounds.ts";
import { bothReady, openSecret, reveal } from "../../fight/secret-steps.ts";
import { release, withhold } from "../../fight/simultaneous.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { decide, judge } from "../../fight/terms.ts";
import { say } from "../../fight/words.ts";
import { keepBind } from "./bind.ts";
import { commit, declare } from "./declare.ts";
import { poolWords } from "./dice-left.ts";
import { deliver } from "./exchange.ts";
import {
  holdOf,
  isOut,
  question,
  remember,
  step,
  turnOf,
  type Opening,
  type Swordsman,
  type SwordTable,
} from "./game.ts";
import { attackPool, knows, nameOf } from "./maneuvers.ts";
import { margin } from "./odds.ts";
import { diceIn, poolOf, rollPool, type Pool } from "./pool.ts";

const DRAWS = ["draw-strike", "draw-parry"] as const;
const standing = (table: SwordTable) => table.fighters.filter((fighter) => !isOut(fighter));

/** Wits and Martial Swords with a draw manoeuvre, otherwise Wits and Alertness, less what a Deflecting Parry took. */
function initiativePool(table: SwordTable, fighter: Swordsman, opening: Opening = "draw"): Pool {
  const pool = poolOf(fighter, "wits", opening === "draw" ? "alertness" : "martialSwords", 4);
  const deflected = modifiers([nameOf("deflecting-parry"), -(turnOf(table, fighter.id).deflected ?? 0)]);
  return { ...pool, parts: [...pool.parts, ...deflected] };
}

const chooseOpening = question<{ fighter: string }>("open", (table, { fighter: id }) => {
  const fighter = table.fighter(id);
  const [foe] = table.targetsOf(id);
  const choice = (opening: Opening): Choice => {
    const pool = initiativePool(table, fighter, opening);
    const first = (rival: Swordsman) => 1 - (margin(pool, initiativePool(table, rival))[0] ?? 1);
    return {
      id: opening,
      label: nameOf(opening),
      detail: poolWords(pool),
      odds: (known) => (foe && known(foe.id) ? [{ id: "first", label: say("odds.first"), chance: first(foe) }] : []),
      take: () => void Object.assign(table.secrets[id]?.data ?? {}, { opening }),
    };
  };
  const openings = ["draw" as const, ...DRAWS.filter((draw) => knows(fighter, draw))];
  return { title: say("phase.opening"), assumes: say("storyteller.openAssumes"), choices: openings.map(choice) };
});

/** Groups of equal initiative, slowest first. */
function ranks(table: SwordTable): string[][] {
  const speed = (id: string) => table.state.initiative[id] ?? -1;
  const ids = standing(table).map(({ id }) => id);
  return [...new Set(ids.map(speed))].sort((a, b) => a - b).map((rank) => ids.filter((id) => speed(id) === rank));
}

const showPlans = step("showPlans", (table) => {
  const plans = Object.values(table.secrets).map(({ fighter, data }) => ({ fighter, plan: data.plan }));
  reveal(table);
  for (const { fighter, plan } of plans) if (plan) commit(table, fighter, plan);
});

/** Rivals of equal initiative declare in secret. A rank is named by its initiative, which outlives any who leave it. */
const declareRank = step<{ rank: number }>("declareRank", (table, { rank }) => {
  const ids = standing(table).filter(({ id }) => table.state.initiative[id] === rank);
  const rivals = ids.length > 1 && (table.isDuel || new Set(ids.map(({ player }) => player)).size > 1);
  if (!rivals) return table.next(...ids.map(({ id }) => declare({ fighter: id })));
  for (const { id } of ids) openSecret(table, id, declare({ fighter: id }));
  table.next(bothReady, showPlans({}));
});

const landTogether = step("landTogether", (table) => release(table, judge({ together: true })));

const attackRank = step<{ rank: number }>("attackRank", (table, { rank }) => {
  const ids = table.state.fighters.filter((id) => table.state.initiative[id] === rank);
  table.state.phase = "exchange";
  if (ids.length > 1) withhold(table);
  table.next(...ids.map((fighter) => deliver({ fighter })), landTogether({}));
});

/** A draw manoeuvre bares the blade for nothing. A botch on initiative leaves one only defence. */
const rollInitiative = step("initiative", (table) => {
  const openings = Object.values(table.secrets).map(({ fighter, data }) => [fighter, data.opening] as const);
  reveal(table);
  for (const fighter of standing(table)) {
    const { id, sheet } = fighter;
    const opening = openings.find(([who]) => who === id)?.[1] ?? "draw";
    const title = opening === "draw" ? say("storyteller.initiative") : nameOf(opening);
    const { successes, botch } = rollPool(table, id, "initiative", title, initiativePool(table, fighter, opening));
    table.state.initiative[id] = successes;
    remember(table, id, { opening, botched: botch, deflected: 0 });
    if (opening !== "draw" && sheet.weapon) table.hold(id, sheet.weapon.id, "drawn");
  }
  table.state.phase = "declare";
  const speeds = ranks(table).map(([id = ""]) => ({ rank: table.state.initiative[id] ?? 0 }));
  table.next(...speeds.map(declareRank), ...speeds.toReversed().map(attackRank));
});

const endTurn = step("endTurn", (table) => {
  const canAttack = (fighter: Swordsman) => fighter.sheet.weapon && diceIn(attackPool(fighter, "strike", fighter)) > 0;
  const stalled = !standing(table).some(canAttack);
  if (stalled && table.isDuel) decide(table, null, say("storyteller.stalled"));
  else table.next(lull({ stalled }), newTurn({}));
});

/** A duel's sheathed blades all open in secret, so that the choice betrays nothing. Later only those with a draw do. */
export const newTurn: StepMaker<object> = step("newTurn", (table) => {
  const { state, data } = table;
  Object.assign(state, { phase: "opening", round: state.round + 1, turn: null, initiative: {} });
  table.tell({ kind: "phase", title: say("round.title", { round: state.round }) });
  for (const fighter of table.fighters) {
    const { id } = fighter;
    const { overreached = false, deflected = 0 } = turnOf(table, id);
    data.turns[id] = { recovering: overreached, deflected };
    table.condition(id, "recovering", overreached);
    const asked = (table.isDuel && state.round === 1) || DRAWS.some((draw) => knows(fighter, draw));
    if (asked && !isOut(fighter) && holdOf(fighter) === "sheathed")
      openSecret(table, id, chooseOpening({ fighter: id }));
  }
  const binds = data.binds.map(({ holder, trapped }) => keepBind({ fighter: holder, target: trapped }));
  table.next(...binds, bothReady, rollInitiative({}), endTurn({}));
});
