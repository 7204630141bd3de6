import { actorOf, combatOf, fightState, isPaused, lurkersIn, rosterOf } from "../data/fights.ts";
import { GM } from "../fight/fighter.ts";
import { openingsFor, promptOf, waitingFor, type Opening } from "../fight/prompts.ts";
import type { Picks, Prompt } from "../fight/question.ts";
import { causeOf } from "../fight/refusal.ts";
import type { Table } from "../fight/table.ts";
import { TARGET } from "../fight/target.ts";
import { listed, say, type Words } from "../fight/words.ts";
import { draftKey, type Board, type Posted } from "./board.ts";
import { ask, refereeUser } from "./connection.ts";
import { controls, knowsIn, lookAt, oddsFrom, seesSecretOf } from "./sight.ts";

const isAttended = (fight: string, who: string) =>
  game.users.some(
    (user) => user.active && !user.isGM && (actorOf(fight, who)?.testUserPermission(user, "OWNER") ?? false),
  );

/** A token that the user has targeted is the default target. */
function aim(fight: string): Picks {
  const tokens = new Set([...game.user.targets].map(({ id }) => id));
  const aimedAt = combatOf(fight)?.combatants.find(({ tokenId }) => tokenId !== null && tokens.has(tokenId));
  return aimedAt?.id ? { [TARGET]: aimedAt.id } : {};
}

const nameIn = (table: Table, who: string): Words =>
  who === GM ? say("theGM") : (table.cast[who]?.name ?? table.state.names[who] ?? "");

export function waitingWords(table: Table): Words | undefined {
  const waiting = waitingFor(table);
  return waiting.length > 0
    ? say("duel.waiting", { names: listed(waiting.map((who) => nameIn(table, who))) })
    : undefined;
}

function notices(fight: string, table: Table, whos: string[]): Words[] {
  const { seals, lost, names } = table.state;
  const lurkers = game.user.isGM ? lurkersIn(fight).map(({ name }) => name ?? "") : [];
  const hidden = whos.filter(
    (who) => seals[who]?.open !== undefined && !seesSecretOf(fight, who) && !isAttended(fight, who),
  );
  return [
    ...rosterOf(fight)
      .filter(({ rules }) => rules !== table.rules.id)
      .map(({ name }) => say("refusal.mixed", { name, other: names[table.state.fighters[0] ?? ""] ?? "" })),
    ...(lurkers.length > 0 ? [say("notice.lurking", { names: listed(lurkers) })] : []),
    ...table.missing.map((id) => say("notice.missing", { name: names[id] ?? "" })),
    ...(game.user.isGM ? [] : Object.keys(lost).map((id) => say("lost.title", { name: names[id] ?? "" }))),
    ...hidden.map((id) => say("notice.faceDown", { name: names[id] ?? "" })),
  ];
}

/** The window, the tracker, a sheet and a card may all show one prompt, which is worked out once for each change. */
const asked = new WeakMap<Table, Map<string, Prompt>>();

function sharedPrompt(table: Table, opening: Opening, picks: Picks): Prompt {
  const known = asked.get(table) ?? new Map<string, Prompt>();
  const key = `${opening.fighter} ${opening.id} ${JSON.stringify(picks)}`;
  const prompt = known.get(key) ?? promptOf(table, opening, picks);
  asked.set(table, known.set(key, prompt));
  return prompt;
}

/** What this user may do in a fight: as everyone they control, or as one character only. */
export function fightBoard(fight: string, only?: string): Board {
  const board: Board = {
    id: fight,
    prompts: () => [],
    answer: (move) => ask({ type: "move", fight, move }),
    refereed: true,
    knows: oddsFrom(knowsIn(fight)),
  };
  try {
    const table = lookAt(fight, only);
    if (!refereeUser()) return { ...board, notices: [say("refusal.noGM")] };
    if (isPaused(fight)) return { ...board, notices: [say("refusal.paused")] };
    const everyone = game.user.isGM ? [...table.state.fighters, GM] : Object.keys(table.cast);
    const whos = (only ? [only] : everyone).filter((who) => controls(fight, who));
    const aimed = aim(fight);
    const prompts = (draft: (key: string) => Picks) =>
      whos.flatMap((who) => {
        const aside = game.user.isGM && !only && who !== GM && (isAttended(fight, who) || who in table.state.autopilot);
        const post = (opening: Opening): Posted => ({
          ...sharedPrompt(table, opening, { ...aimed, ...draft(draftKey(opening)) }),
          name: whos.length > 1 ? table.cast[who]?.name : undefined,
          aside,
          rolls: opening.secret ? (table.secrets[who]?.events.slice(table.secrets[who].earlier) ?? []) : [],
        });
        return openingsFor(table, who).map(post);
      });
    return { ...board, prompts, notices: notices(fight, table, whos) };
  } catch (error) {
    return { ...board, notices: [causeOf(error)] };
  }
}

/** The fights that an Actor is in, duels first, and then the duels that it could look on at. */
export function fightsOf(actor: Actor): { fight: string; who: string; fighting: boolean }[] {
  const places = game.combats.contents.flatMap(({ id: fight }) => {
    const state = fightState(fight);
    const who = rosterOf(fight).find((entry) => entry.actor === actor.uuid)?.id;
    if (!state || state.rules !== actor.type || state.closed) return [];
    const rank = Number(state.kind !== "duel") + 2 * Number(state.verdict !== null);
    if (who) return [{ fight, who, fighting: true, rank }];
    return rank === 0 && !actor.isToken ? [{ fight, who: actor.id ?? "", fighting: false, rank: 1.5 }] : [];
  });
  return places.sort((a, b) => a.rank - b.rank);
}
