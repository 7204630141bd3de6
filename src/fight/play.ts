import type { Chance } from "../chance/chance.ts";
import { FORMAT } from "./character.ts";
import type { FightEvent } from "./events.ts";
import { countOf, type Change } from "./fighter.ts";
import { Form } from "./form.ts";
import { affordable, blockingOpenings, isHalted, openingsFor, promptOf, type Opening } from "./prompts.ts";
import { chosen, type Choice, type Move, type Picks, type Question } from "./question.ts";
import { refuse } from "./refusal.ts";
import type { RuleSet } from "./rule-set.ts";
import { inSecret, isWaiting, seal } from "./secret-steps.ts";
import type { Secret } from "./secret.ts";
import { USUAL_TERMS, type FightState } from "./state.ts";
import { ruleOf } from "./steps.ts";
import { Table, type Situation } from "./table.ts";
import { say } from "./words.ts";

export interface Outcome {
  /** How things stand afterwards. */
  situation: Situation;
  /** False for a move inside a secret step, of which the table learns nothing. */
  public: boolean;
  events: FightEvent[];
  changes: Change[];
  /** The versions of secrets that the move made. */
  secrets: Secret[];
  undone: number[];
}

export type Setup = Pick<FightState, "kind" | "fighters"> & Partial<Pick<FightState, "terms" | "autopilot">>;
export type Setting = Pick<Situation, "rules" | "cast" | "house" | "settings" | "unwatched">;

const MOST_STEPS = 20_000;

/** The only answer to a question, judged on public facts: a prompt's absence must not betray a secret payment. */
function foregone(table: Table, question: Question, form: Form): Choice | undefined {
  const open = question.choices.filter(({ barred, cost }) => {
    const holder = cost && table.holder(cost.holder);
    return !barred && (!cost || (holder && countOf(holder, cost.count) > 0));
  });
  return open.length === 1 && form.fields.length === 0 ? open[0] : undefined;
}

/** Does all that needs nobody's decision. */
function advance(table: Table): void {
  for (let done = 0; done < MOST_STEPS; done++) {
    const [step] = table.state.agenda;
    if (!step || isHalted(table) || isWaiting(table)) return;
    const rule = ruleOf(step);
    const form = new Form();
    const only = "ask" in rule ? foregone(table, rule.ask(table, step.args, form), form) : undefined;
    if ("ask" in rule && !only) {
      step.serial ??= ++table.state.serial;
      return;
    }
    table.state.agenda.shift();
    if ("run" in rule) rule.run(table, step.args);
    else only?.take();
  }
  throw new Error("The fight goes on without asking anybody anything");
}

function outcome(before: Situation, table: Table, isPublic: boolean): Outcome {
  const { state, cast, house, secrets, events, changes, undone } = table;
  const made = Object.values(secrets).filter((secret) => secret !== before.secrets[secret.fighter]);
  const situation = { ...before, state, cast, house, secrets };
  return { situation, public: isPublic, events, changes, secrets: made, undone };
}

function conclude(before: Situation, table: Table): Outcome {
  const undid = table.undone.length > 0;
  if (!undid) advance(table);
  table.state.entry++;
  if (!undid && table.state.entry > 1) table.state.last = table.state.entry;
  return outcome(before, table, true);
}

/** A public move that answers no prompt, such as a latecomer's arrival. */
export function amend(situation: Situation, chance: Chance, act: (table: Table) => void): Outcome {
  const table = Table.copy(situation, chance);
  act(table);
  return conclude(situation, table);
}

function take(table: Table, choice: Choice): void {
  if (choice.cost) table.pay(choice.cost);
  choice.take();
}

function freshState(rules: RuleSet, setup: Setup, cast: Situation["cast"]): FightState {
  return {
    format: FORMAT,
    rules: rules.id,
    terms: USUAL_TERMS,
    autopilot: {},
    ...setup,
    names: Object.fromEntries(setup.fighters.map((id) => [id, cast[id]?.name ?? ""])),
    phase: "",
    round: 0,
    turn: null,
    initiative: {},
    agenda: [],
    data: rules.data(),
    seals: {},
    lost: {},
    exit: setup.kind === "duel" ? "concede" : null,
    bled: [],
    verdict: null,
    closed: false,
    boons: {},
    withheld: null,
    openStatistics: false,
    peeked: false,
    deeds: [],
    taken: {},
    last: 0,
    entry: 0,
    serial: 0,
    epoch: 0,
  };
}

/** A fight in which nothing has happened yet. */
export const unbegun = (setting: Setting, setup: Setup): Situation => ({
  ...setting,
  secrets: {},
  state: freshState(setting.rules, setup, setting.cast),
});

export function begin(setting: Setting, setup: Setup, chance: Chance): Outcome {
  return amend(unbegun(setting, setup), chance, (table) => {
    if (table.isDuel) {
      const [first = "", second = ""] = table.fighters.map(({ name }) => name);
      const out = table.fighters.find((fighter) => table.rules.isOut(fighter));
      if (out) refuse("refusal.out", { name: out.name });
      const says = [say(`terms.${table.state.terms.to}`)];
      table.tell({ kind: "duel", title: say("duel.versus", { first, second }), says });
    }
    table.rules.begin(table);
  });
}

/** Opens a scene with a roll from a sheet. */
export function beginScene(situation: Situation, fighter: string, choice: string, picks: Picks, chance: Chance) {
  return amend(situation, chance, (table) => {
    take(table, chosen(affordable(table, table.rules.sheetRolls(table, fighter, new Form(picks, true))), choice));
  });
}

/** Plays one move and all that follows from it, or throws a `Refusal`. The situation given is left as it was. */
export const play = (situation: Situation, move: Move, chance: Chance) => playAt(Table.copy(situation, chance), move);

/** The same, on the table's own state, for a caller who will never look back. */
export function playAt(table: Table, move: Move): Outcome {
  const { situation } = table;
  const meant = ({ id, fighter }: Opening) => id === move.prompt && fighter === move.fighter;
  const opening =
    blockingOpenings(table).find(meant) ?? openingsFor(table, move.fighter).find(meant) ?? refuse("refusal.stale");
  const choose = () => chosen(promptOf(table, opening, move.picks, true), move.choice);
  const earlier = opening.secret ? table.secrets[move.fighter] : undefined;

  if (earlier) {
    const secret = inSecret(table, { ...earlier, moves: earlier.moves + 1 }, () => {
      const choice = choose();
      table.hush?.agenda.shift();
      take(table, choice);
    });
    if (secret.agenda.length > 0) return outcome(situation, table, false);
    seal(table, secret);
    const result = conclude(situation, table);
    // The move may have gone on to reveal or extend the secret, but Undo can come back to any version of it.
    return { ...result, secrets: [...new Set([secret, ...result.secrets])] };
  }

  const choice = choose();
  if (opening.blocking) table.state.agenda.shift();
  take(table, choice);
  if (!opening.blocking && table.undone.length === 0) {
    table.state.taken[move.fighter] = (table.state.taken[move.fighter] ?? 0) + 1;
  }
  return conclude(situation, table);
}
