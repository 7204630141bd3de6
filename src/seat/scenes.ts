import { fighterOf, playersActors, rulesOf } from "../data/actors.ts";
import { cardData } from "../data/cards.ts";
import { chance } from "../data/chance.ts";
import { audience } from "../data/compatibility.ts";
import { source } from "../data/fights.ts";
import { setting } from "../data/settings.ts";
import { writeBack, writeHouse } from "../data/write-back.ts";
import { cardId } from "../fight/entry.ts";
import { GM, holderOf } from "../fight/fighter.ts";
import { readStored } from "../fight/ledger.ts";
import { beginScene, play, unbegun, type Outcome } from "../fight/play.ts";
import { openingsFor, promptOf } from "../fight/prompts.ts";
import type { Move, Picks } from "../fight/question.ts";
import { refuse } from "../fight/refusal.ts";
import type { Secret } from "../fight/secret.ts";
import type { FightState } from "../fight/state.ts";
import type { Situation } from "../fight/table.ts";
import { viewOf } from "../fight/view.ts";
import { draftKey, type Board } from "./board.ts";
import { fightsOf } from "./fight-board.ts";
import { lookAt, oddsFrom } from "./sight.ts";

/** A roll from a sheet, with what follows from it. It needs no GM: each move is made by its mover and posted as a card. */
interface Scene extends FightState {
  /** The UUIDs of everyone who may have a part in it. */
  cast: string[];
}

function actorAt(uuid: string): Actor | undefined {
  const found = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? found : undefined;
}

/** What an Actor has paid in secret in a duel is not there to be spent again in a scene. */
function secretDebts(actor: Actor): Secret[] {
  return fightsOf(actor).flatMap(({ fight, who, fighting }) => {
    const secret = fighting ? lookAt(fight).secrets[who] : undefined;
    const paid = secret?.paid.map((cost) => (cost.holder === who ? { ...cost, holder: actor.uuid } : cost)) ?? [];
    return secret ? [{ ...secret, paid }] : [];
  });
}

function stage(roller: Actor, uuids: string[]): Situation {
  const rules = rulesOf(roller) ?? refuse("refusal.newerActor", { name: roller.name });
  const actors = [...new Set([roller.uuid, ...uuids])]
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .filter(({ type }) => type === rules.id);
  const cast = Object.fromEntries(actors.map((actor) => [actor.uuid, fighterOf(actor, actor.uuid)]));
  const house = holderOf(game.user.isGM ? setting("house").counts : {});
  const situation = unbegun(
    { rules, cast, house, settings: source.settings(rules) },
    { kind: "scene", fighters: [roller.uuid] },
  );
  const debts = actors.filter(({ isOwner }) => isOwner).flatMap(secretDebts);
  return { ...situation, secrets: Object.fromEntries(debts.map((secret) => [secret.fighter, secret])) };
}

/** The roller, whoever the user has targeted, and the players' characters. */
export function sceneFor(actor: Actor): Situation {
  const targets = [...game.user.targets].flatMap((token) => token.actor?.uuid ?? []);
  return stage(actor, [...targets, ...playersActors().map(({ uuid }) => uuid)]);
}

async function publish(scene: string, { situation, events, changes }: Outcome, seenBy: object): Promise<void> {
  for (const id of new Set(changes.map(({ holder }) => holder))) {
    const [actor, holder] = [id === GM ? undefined : actorAt(id), situation.cast[id]];
    if (id === GM) await writeHouse(situation.house);
    else if (actor && holder)
      await writeBack(
        actor,
        holder,
        changes.filter((change) => change.holder === id),
      );
  }
  const { state } = situation;
  const kept: Scene = { ...state, cast: Object.keys(situation.cast) };
  // A move that tells nothing still needs a card, to carry the scene on or to end it.
  const told = events.length > 0 ? events : [{ kind: "silent", title: "", says: [] }];
  const batch = foundry.utils.randomID();
  const cards = told.map((event, index) => {
    const place = { scene, entry: state.entry, index, state: index === told.length - 1 ? JSON.stringify(kept) : "" };
    return { ...cardData(event, place, actorAt(event.fighter ?? "")), ...seenBy, _id: cardId(batch, 0, index) };
  });
  await ChatMessage.implementation.createDocuments(cards, { keepId: true });
}

export async function rollFromSheet(actor: Actor, choice: string, picks: Picks = {}): Promise<void> {
  if (!actor.isOwner) refuse("refusal.notYours");
  await publish(foundry.utils.randomID(), beginScene(sceneFor(actor), actor.uuid, choice, picks, chance), audience());
}

/** What this user may do about the scene that a card carries. */
export function sceneBoard(message: ChatMessage, scene: string, json: string): Board | undefined {
  const { cast, ...state } = readStored<Scene>(json, ({ cast, agenda, fighters }) =>
    [cast, agenda, fighters].every(Array.isArray),
  );
  const roller = actorAt(state.fighters[0] ?? "");
  if (!roller || state.agenda.length === 0 || !cast.every(actorAt)) return undefined;
  const now = () => ({ ...stage(roller, cast), state });
  const table = viewOf(now());
  const whos = Object.values(table.cast).filter(({ id }) => actorAt(id)?.isOwner);
  return {
    id: scene,
    knows: oddsFrom((id) => actorAt(id)?.testUserPermission(game.user, "OBSERVER") ?? false),
    prompts: (draft) =>
      whos.flatMap(({ id, name, player }) =>
        openingsFor(table, id).map((opening) => ({
          ...promptOf(table, opening, draft(draftKey(opening))),
          name,
          aside: game.user.isGM && player && !message.isAuthor,
        })),
      ),
    answer: (move: Move) =>
      publish(scene, play(now(), move, chance), { whisper: [...message.whisper], blind: message.blind }),
  };
}
