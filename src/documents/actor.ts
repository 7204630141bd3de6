import { bookkeepingOf } from "../data/actors.ts";
import { phrase, warn } from "../data/language.ts";
import { modelOf } from "../data/models/index.ts";
import { setting } from "../data/settings.ts";
import { systemPath } from "../data/system.ts";
import { FORMAT } from "../fight/character.ts";
import { say } from "../fight/words.ts";

export class FightActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork() {
    const img = systemPath("assets/portrait.svg");
    return { img, texture: { src: img } };
  }

  /** The dialog offers the world's rule set first. */
  static override createDialog(...[data, ...rest]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog({ type: setting("rules"), ...data } as typeof data, ...rest);
  }

  /** A new character comes ready to duel. One that is imported or copied is left as it is. */
  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const { prototypeToken } = args[0] as { prototypeToken?: { actorLink?: boolean } };
    const { bars, kit } = modelOf(this.type);
    const { wildCard = true } = this._source.system as { wildCard?: boolean };
    const token = { actorLink: wildCard, bar1: { attribute: bars[0] ?? null }, bar2: { attribute: bars[1] ?? null } };
    const items =
      this.items.size === 0 && !("system" in args[0])
        ? { items: kit(phrase).map((item) => ({ ...item, _id: foundry.utils.randomID() })) }
        : {};
    this.updateSource({
      ...(prototypeToken?.actorLink === undefined && { prototypeToken: token }),
      ...items,
    } as Actor.UpdateData);
    return undefined;
  }

  /** Data from a later version of the system is never written over. */
  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>) {
    if (bookkeepingOf(this as Actor).format <= FORMAT || !("system" in args[0])) return super._preUpdate(...args);
    warn(say("refusal.newerActor", { name: this.name }));
    return false;
  }
}
