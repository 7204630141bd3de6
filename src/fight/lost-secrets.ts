import { klona } from "klona/json";
import { intervention } from "./powers.ts";
import type { Offer } from "./question.ts";
import { bothReady, openSecret, seal } from "./secret-steps.ts";
import type { Table } from "./table.ts";
import { say } from "./words.ts";

function redo(table: Table, fighter: string): void {
  const { state } = table;
  const steps = state.seals[fighter]?.steps ?? [];
  delete state.seals[fighter];
  delete table.secrets[fighter];
  openSecret(table, fighter, ...steps);
  table.next(bothReady);
}

function accept(table: Table, fighter: string): void {
  const claim = table.situation.claims?.[fighter];
  if (!claim) return redo(table, fighter);
  const secret = (table.secrets[fighter] = klona(claim));
  const open = table.state.seals[fighter]?.open;
  if (open === undefined) seal(table, secret);
}

/** When the referee holds no proven copy of a secret, the GM chooses in public. To wait is not to answer. */
export function lostSecretOffers(table: Table): Offer[] {
  return Object.entries(table.state.lost).map(([fighter, copy]) => {
    const name = table.state.names[fighter] ?? "";
    const mend = (how: "accept" | "redo", act: typeof redo) =>
      intervention(table, how, say(`lost.${how}`), say(`lost.told.${how}`, { name }), () => {
        delete table.state.lost[fighter];
        act(table, fighter);
      });
    const choices = [...(copy ? [mend("accept", accept)] : []), mend("redo", redo)];
    const question = { title: say("lost.title", { name }), detail: say("lost.detail"), choices };
    return { topic: `lost-${fighter}`, ask: () => question };
  });
}
