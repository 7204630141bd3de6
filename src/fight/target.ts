import type { Form } from "./form.ts";
import type { Game } from "./rule-set.ts";
import type { Table } from "./table.ts";
import { say } from "./words.ts";

/** The field that a seat fills from the user's targeted token. */
export const TARGET = "target";

/** Whom an action is aimed at. With one foe left there is nothing to ask. */
export function pickTarget<G extends Game>(table: Table<G>, fighter: string, form: Form) {
  const options = table.targetsOf(fighter).map(({ id, name }) => ({ id, label: name }));
  const picked = form.select(TARGET, say("field.target"), options);
  return picked && table.fighter(picked.id);
}
