import { klona } from "klona/json";
import type { Game } from "./rule-set.ts";
import { hashOf, type Secret } from "./secret.ts";
import { ruleOf, stepsOf, type Step } from "./steps.ts";
import type { Table } from "./table.ts";

/** Holds the agenda until every secret step is confirmed. */
export const bothReady = stepsOf<Game>("fight").step<object>("bothReady", () => {})({});

export const isWaiting = (table: Table) =>
  table.state.agenda[0]?.name === bothReady.name &&
  Object.values(table.state.seals).some(({ open }) => open !== undefined);

/** Works on a fresh copy of a secret, and then runs its steps up to the next question. */
export function inSecret(table: Table, secret: Secret, work: () => void): Secret {
  const copy = {
    ...secret,
    agenda: [...secret.agenda],
    data: klona(secret.data),
    events: [...secret.events],
    paid: [...secret.paid],
  };
  table.secrets[copy.fighter] = table.hush = copy;
  work();
  for (let step = copy.agenda[0]; step; step = copy.agenda[0]) {
    const rule = ruleOf(step);
    if (!("run" in rule)) break;
    copy.agenda.shift();
    rule.run(table, step.args);
  }
  table.hush = null;
  return copy;
}

/**
 * Opens a secret step for one fighter, beside the public agenda. Its steps must end in a question, which is asked even
 * when it has one answer: the other side then sees the same single confirmation whatever was rolled.
 */
export function openSecret(table: Table, fighter: string, ...steps: Step[]): void {
  const { state } = table;
  const step = ++state.serial;
  const earlier = table.secrets[fighter] ?? { fighter, data: {}, events: [], paid: [] };
  state.seals[fighter] = { open: step, steps: [...(state.seals[fighter]?.steps ?? []), ...steps] };
  inSecret(
    table,
    { ...earlier, earlier: earlier.events.length, step, moves: 0, agenda: steps, salt: undefined },
    () => {},
  );
}

/** Publishes that a fighter is ready, and a hash that proves later what with. */
export function seal(table: Table, secret: Secret): void {
  secret.salt = table.chance.salt();
  const hash = table.situation.unwatched ? "" : hashOf(secret);
  table.state.seals[secret.fighter] = { hash, steps: table.state.seals[secret.fighter]?.steps ?? [] };
}

/** Publishes every withheld event and payment, and forgets the secrets. */
export function reveal(table: Table): void {
  for (const fighter of table.state.fighters) {
    const secret = table.secrets[fighter];
    if (!secret) continue;
    delete table.secrets[fighter];
    table.events.push(...secret.events.map((event) => ({ ...event, revealed: true as const })));
    for (const cost of secret.paid) table.pay(cost);
  }
  table.state.seals = {};
  table.state.lost = {};
}
