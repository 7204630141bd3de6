import { termsInWords } from "../../challenge/record.ts";
import { actorOf } from "../../data/fights.ts";
import { conditionIcon } from "../../data/statuses.ts";
import { waitingFor } from "../../fight/prompts.ts";
import type { Table } from "../../fight/table.ts";
import { listed, say } from "../../fight/words.ts";
import { waitingWords } from "../../seat/fight-board.ts";
import { knowsIn } from "../../seat/sight.ts";
import { playingCard, tokenRow } from "../figures.ts";

export const conditionView = (id: string) => ({ id, label: say(`condition.${id}`), icon: conditionIcon(id) });

function duelistView(fight: string, table: Table, id: string, waiting: string[]) {
  const { names, seals, verdict, autopilot, boons } = table.state;
  const base = {
    id,
    name: names[id],
    waiting: waiting.includes(id),
    winner: verdict?.winner === id,
    piloted: id in autopilot,
  };
  if (table.missing.length > 0) return base;
  const fighter = table.fighter(id);
  const { gauges, statistics, tokens, card, notes } = table.rules.panel(table, id);
  const someoneThinks = Object.values(seals).some(({ open }) => open !== undefined);
  return {
    ...base,
    img: actorOf(fight, id)?.img,
    out: table.rules.isOut(fighter),
    ready: someoneThinks && seals[id] !== undefined && !base.waiting,
    figures: [...gauges, ...(knowsIn(fight)(id) ? statistics : [])],
    conditions: fighter.conditions.toSorted().map(conditionView),
    notes: [...notes, ...(boons[id] ?? []).map(({ label, value }) => say("duel.boon", { label, value }))],
    tokens: tokenRow(tokens),
    card: playingCard(card),
  };
}

/** How a duel stands, for the window and the tracker. */
export function stageView(fight: string, table: Table) {
  const { phase, round, terms, verdict, fighters, names } = table.state;
  const waiting = waitingFor(table);
  const reached = table.rules.phases.indexOf(phase);
  return {
    fight,
    terms: listed(termsInWords(terms)),
    phase: say(`phase.${phase}`),
    phases: table.rules.phases.map((id, index) => ({
      label: say(`phase.${id}`),
      current: index === reached && !verdict,
      past: index < reached || (index === reached && verdict !== null),
    })),
    round: round > 0 ? say("round.title", { round }) : undefined,
    waiting: waitingWords(table),
    duelists: fighters.map((id) => duelistView(fight, table, id, waiting)),
    verdict: verdict && {
      title: verdict.winner ? say("verdict.wins", { name: names[verdict.winner] ?? "" }) : say("verdict.noWinner"),
      why: verdict.why,
    },
  };
}
