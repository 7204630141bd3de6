import { fighterOf, rulesOf } from "../data/actors.ts";
import { chance } from "../data/chance.ts";
import { actorOf, combatOf, isDuelling, isPaused, rosterOf, source } from "../data/fights.ts";
import { challengeOf, partyOf } from "../data/journals.ts";
import { report } from "../data/language.ts";
import { setting, setSetting } from "../data/settings.ts";
import { vault } from "../data/vault.ts";
import { writeBack, writeHouse } from "../data/write-back.ts";
import { GM } from "../fight/fighter.ts";
import type { Post } from "../protocol/post.ts";
import { announce, retract } from "./cards.ts";
import { createCombat, updateCombat } from "./combats.ts";
import { standForReferee } from "./election.ts";
import { chronicle, saveChallenge } from "./journals.ts";
import { Referee } from "./referee.ts";
import type { Entrant, Stage } from "./stage.ts";

const later = (ms: number, work: () => void) => void setTimeout(work, ms);

function entrant(uuid: string): Entrant | undefined {
  const found = fromUuidSync(uuid, { strict: false });
  const actor =
    found instanceof TokenDocument ? found.actor : found instanceof Actor && !found.pack ? (found as Actor) : null;
  const rules = actor && rulesOf(actor);
  if (!rules) return undefined;
  return {
    uuid,
    rules,
    actor: actor.uuid,
    fighter: fighterOf(actor, foundry.utils.randomID(), (found as Actor | TokenDocument).name),
  };
}

function owns(id: string, fight: string, who: string): boolean {
  const user = game.users.get(id);
  return user !== undefined && (user.isGM || (actorOf(fight, who)?.testUserPermission(user, "OWNER") ?? false));
}

/** Makes this GM's tab a candidate for referee. */
export function takeTheStage(post: Post): void {
  const stage: Stage = {
    ...source,
    vault,
    later,
    report,
    owns,
    entrant,
    isDuelling,
    isPaused,
    announce,
    retract,
    chronicle,
    saveChallenge,
    inCharge: () => setting("referee").tab === post.tab,
    pause: () => 1000 * setting("pause"),
    isGM: (user) => game.users.get(user)?.isGM ?? false,
    present: () => game.users.filter(({ active }) => active).map(({ id }) => id),
    fights: () => game.combats.map(({ id }) => id),
    roster: rosterOf,
    create: createCombat,
    write: updateCombat,
    remove: async (fight) => combatOf(fight)?.delete(),
    async apply(fight, id, holder, changes, entry) {
      const actor = actorOf(fight, id);
      if (id === GM) await writeHouse(holder, { fight, entry });
      else if (actor) await writeBack(actor, holder, changes, { fight, entry });
    },
    people: () => game.actors.map(partyOf),
    challenge: challengeOf,
  };
  const referee = new Referee(stage, post, chance);
  const chair = { later, report, holder: () => setting("referee"), isActiveGM: () => game.user.isActiveGM };
  const reconsider = standForReferee({ ...chair, claim: (holder) => setSetting("referee", holder) }, post);
  Hooks.on("userConnected", reconsider);
  Hooks.on("iaijutsu.refereeChanged", () => referee.wake());
  for (const hook of [
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "deleteActor",
    "deleteToken",
    "deleteCombat",
  ] as const) {
    Hooks.on(hook, () => referee.wake());
  }
}
