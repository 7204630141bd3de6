import { termsInWords } from "../../challenge/record.ts";
import { actorOf, ledgerOf } from "../../data/fights.ts";
import { conditionIcon } from "../../data/statuses.ts";
import type { FightEvent } from "../../fight/events.ts";
import { standingEntries } from "../../fight/ledger.ts";
import { waitingFor } from "../../fight/prompts.ts";
import type { Table } from "../../fight/table.ts";
import { listed, say } from "../../fight/words.ts";
import { untilChanged } from "../../seat/changes.ts";
import { waitingWords } from "../../seat/fight-board.ts";
import { knowsIn } from "../../seat/sight.ts";
import { eventView, playingCard, tokenRow } from "../figures.ts";

const EVENTS_SHOWN = 12;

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
      past: index < reached,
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

/** The last few moves' events, by move, the latest first. */
export const recentEvents = untilChanged((fight): FightEvent[][] => {
  const ledger = ledgerOf(fight);
  const moves: FightEvent[][] = [];
  for (const [, { events }] of ledger ? standingEntries(ledger) : []) {
    if (events.length > 0) moves.push(events);
    if (moves.flat().length >= EVENTS_SHOWN) break;
  }
  return moves;
});

/** The latest move's events come in one after another, at a pace that the table can follow. */
export const logView = (moves: FightEvent[][]) => ({
  events: moves.flatMap((events, age) =>
    events.map((event, beat) => ({ ...eventView(event), fresh: age === 0, beat })).reverse(),
  ),
});
