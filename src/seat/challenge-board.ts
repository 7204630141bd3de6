import { challengePrompts } from "../challenge/formalities.ts";
import { challengeOf, partyOf } from "../data/journals.ts";
import { GM } from "../fight/fighter.ts";
import { say } from "../fight/words.ts";
import { draftKey, type Board } from "./board.ts";
import { ask, refereeUser } from "./connection.ts";
import { controls } from "./sight.ts";

/** The world Actors that this user knows of: those they may see, the players', and those on the scene in view. */
export function acquaintances(): Actor[] {
  const met = new Set(
    (canvas.tokens?.placeables ?? []).filter(({ visible }) => visible).map(({ document }) => document.actorId),
  );
  return game.actors.filter((actor) => actor.visible || actor.hasPlayerOwner || met.has(actor.id));
}

export function challengeBoard(id: string): Board | undefined {
  const challenge = challengeOf(id);
  if (!challenge || challenge.ended) return undefined;
  const board: Board = {
    id,
    prompts: () => [],
    answer: (move) => ask({ type: "formality", id, move }),
    refereed: true,
  };
  if (!refereeUser()) return { ...board, notices: [say("refusal.noGM")] };
  const people = acquaintances().map(partyOf);
  const all = (draft: Parameters<Board["prompts"]>[0]) => {
    const keys = new Map(
      challengePrompts(challenge, [], () => undefined).map((prompt) => [prompt.topic, draftKey(prompt)]),
    );
    return challengePrompts(challenge, people, (topic) => draft(keys.get(topic) ?? ""));
  };
  const next = challengePrompts(challenge, [], () => undefined)[0]?.fighter ?? GM;
  const names = game.actors.get(next)?.name ?? say("theGM");
  return {
    ...board,
    notices: controls("", next) ? [] : [say("duel.waiting", { names })],
    prompts: (draft) => all(draft).filter(({ fighter }) => controls("", fighter)),
  };
}
