import { isJoker } from "../../chance/cards.ts";
import { nothing, type Offer } from "../../fight/question.ts";
import { withhold } from "../../fight/simultaneous.ts";
import { resume, type Sequel } from "../../fight/steps.ts";
import { say } from "../../fight/words.ts";
import { aboutToAct } from "./action.ts";
import { question, remember, standingOf, step, type SavageTable } from "./game.ts";
import { totalOfResult } from "./trait-roll.ts";
import { canAct } from "./traits.ts";
import { attempt, type Trial } from "./trial.ts";
import { startTurn } from "./turn.ts";

interface Rivals {
  fighter: string;
  rival: string;
}

/** Above 0 when the fighter is the faster. */
type Lead = Sequel<{ lead: number }>;

const speedOf = ({ best }: Trial) => (best.fumble ? -99 : totalOfResult(best));

const raced = step<{ speed: number; trial: Trial; sequel: Lead }>("raced", (table, { speed, trial, sequel }) =>
  table.next(resume(sequel, { lead: speed - speedOf(trial) })),
);

const chased = step<{ rival: string; trial: Trial; sequel: Lead }>("chased", (table, { rival, trial, sequel }) => {
  const speed = speedOf(trial);
  const roll = { fighter: rival, kind: "interrupt", trait: "athletics", target: Math.max(speed + 1, 1) } as const;
  table.next(attempt({ ...roll, enough: roll.target, sequel: raced.given({ speed, sequel }) }));
});

/** Opposed Athletics for who goes first. A tie is simultaneous. */
export const race = ({ fighter, rival }: Rivals, sequel: Lead) =>
  attempt({ fighter, kind: "interrupt", trait: "athletics", enough: null, sequel: chased.given({ rival, sequel }) });

export function actTogether(table: SavageTable, until: string): void {
  withhold(table, until);
  table.note(say("told.simultaneous"));
}

const resumeTurn = step<{ fighter: string }>("resumeTurn", (table, { fighter }) => void (table.state.turn = fighter));

/** One who fails to interrupt acts right after his rival. */
const interrupted = step<Rivals & { lead: number }>("interrupted", (table, { fighter, rival, lead }) => {
  if (lead < 0) return void table.data.queue.unshift(fighter);
  if (lead === 0) actTogether(table, rival);
  table.next(startTurn({ fighter }), resumeTurn({ fighter: rival }));
});

export const isHolding = (table: SavageTable, id: string) =>
  standingOf(table, id).onHold === true && canAct(table.fighter(id));

/** An ally gives way, and so does anyone to a Joker. A foe must be outrun. */
export function interruptOffers(table: SavageTable, fighter: string): Offer[] {
  const rival = aboutToAct(table);
  if (!rival || !isHolding(table, fighter)) return [];
  const joker = (id: string) => isJoker(standingOf(table, id).card);
  const allies = !table.isDuel && table.fighter(rival).player === table.fighter(fighter).player;
  const take = () => {
    remember(table, fighter, { onHold: false });
    const unopposed = allies || (joker(fighter) && !joker(rival));
    const rivals = { fighter, rival };
    table.next(unopposed ? interrupted({ ...rivals, lead: 1 }) : race(rivals, interrupted.given(rivals)));
  };
  const label = say("savage.hold.interrupt", { name: table.fighter(rival).name });
  return [
    { topic: "interrupt", ask: () => ({ title: say("savage.hold.on"), choices: [{ id: "interrupt", label, take }] }) },
  ];
}

/** At a round's end, one on Hold acts or carries it into the next round, where he gets no card. */
export const stillHolding = question<{ fighter: string }>("holding", (table, { fighter }) => {
  const wait = { id: "hold", label: say("savage.hold.carry"), take: nothing };
  const now = { id: "act", label: say("savage.hold.act"), take: () => table.next(startTurn({ fighter })) };
  return { title: say("savage.hold.on"), choices: isHolding(table, fighter) ? [now, wait] : [wait] };
});
