import { GM } from "./fighter.ts";
import { Form } from "./form.ts";
import { lostSecretOffers } from "./lost-secrets.ts";
import { powers } from "./powers.ts";
import type { Offer, Picks, Prompt, Question } from "./question.ts";
import { ruleOf, topicOf, type Step } from "./steps.ts";
import type { Table } from "./table.ts";
import { exitOffers } from "./terms.ts";
import { say } from "./words.ts";

/** A prompt whose question is not yet worked out. */
export type Opening = Offer & Pick<Prompt, "id" | "fighter" | "blocking" | "secret">;

/** Play stops while a fighter's Actor or secret is gone. */
export const isHalted = (table: Table) => table.missing.length > 0 || Object.keys(table.state.lost).length > 0;

function asking(table: Table, step: Step | undefined, serial: string, secret: boolean): Opening[] {
  const rule = step && ruleOf(step);
  if (!step || !rule || !("ask" in rule)) return [];
  const id = `${table.state.epoch}.${serial}`;
  const ask = (form: Form) => rule.ask(table, step.args, form);
  return [{ id, topic: topicOf(step), fighter: rule.who(step.args), blocking: true, secret, ask }];
}

/** The questions that hold up play, as far as the secrets on this table tell. */
export function blockingOpenings(table: Table): Opening[] {
  const { agenda, seals, closed } = table.state;
  if (closed || isHalted(table)) return [];
  const secrets = Object.values(table.secrets).filter(({ fighter, step }) => seals[fighter]?.open === step);
  return [
    ...secrets.flatMap((secret) => asking(table, secret.agenda[0], `${secret.step}.${secret.moves}`, true)),
    ...asking(table, agenda[0], String(agenda[0]?.serial), false),
  ];
}

function offersTo(table: Table, who: string): Offer[] {
  const { closed, kind, verdict } = table.state;
  if (closed) return [];
  const house = who === GM && kind !== "scene" ? [...lostSecretOffers(table), ...powers(table)] : [];
  if (isHalted(table) || verdict || !table.holder(who)) return house;
  return [...table.rules.offers(table, who), ...exitOffers(table, who), ...house];
}

/** All that one fighter, onlooker or the GM may answer now. */
export function openingsFor(table: Table, fighter: string): Opening[] {
  const { epoch, taken } = table.state;
  const offers = offersTo(table, fighter).map(({ topic, ask }) => {
    const id = `${epoch}.${topic}.${taken[fighter] ?? 0}`;
    return { id, topic, fighter, blocking: false, secret: false, ask };
  });
  return [...blockingOpenings(table).filter((opening) => opening.fighter === fighter), ...offers];
}

/** Bars what cannot be paid for, counting what was spent in secret. */
export function affordable(table: Table, question: Question): Question {
  for (const choice of question.choices) {
    if (choice.cost && table.left(choice.cost) < 1) choice.barred ??= say(`refusal.spent.${choice.cost.count}`);
  }
  return question;
}

export function promptOf(table: Table, opening: Opening, picks?: Picks, strict = false): Prompt {
  const { id, topic, fighter, blocking, secret } = opening;
  const form = new Form(picks, strict);
  return { id, topic, fighter, blocking, secret, ...affordable(table, opening.ask(form)), fields: form.fields };
}

/** Who holds up play, by public facts alone. */
export function waitingFor(table: Table): string[] {
  const { seals, closed } = table.state;
  if (closed) return [];
  if (isHalted(table)) return [GM];
  const thinking = Object.keys(seals).filter((fighter) => seals[fighter]?.open !== undefined);
  return [...new Set([...thinking, ...blockingOpenings(table).map(({ fighter }) => fighter)])];
}
