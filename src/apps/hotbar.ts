import { report } from "../data/language.ts";
import { systemPath } from "../data/system.ts";
import { nearest } from "./clicks.ts";

const DRAGGED = "iaijutsu.roll";

interface Dragged {
  type: string;
  uuid: string;
  roll: string;
  name: string;
}

/** Whatever a click on a sheet rolls can be dragged to the hotbar. */
export function startRollDrag(event: DragEvent, actor: Actor): void {
  const button = nearest(event, "[data-roll]");
  if (!button) return;
  const dragged: Dragged = {
    type: DRAGGED,
    uuid: actor.uuid,
    roll: button.dataset.roll ?? "",
    name: `${actor.name}: ${button.textContent.trim()}`,
  };
  event.dataTransfer?.setData("text/plain", JSON.stringify(dragged));
}

async function makeMacro({ uuid, roll, name }: Dragged, slot: number): Promise<void> {
  const command = `game.system.api.roll(fromUuidSync(${JSON.stringify(uuid)}), ${JSON.stringify(roll)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro =
    existing ??
    (await Macro.implementation.create({ name, type: "script", command, img: systemPath("assets/seal.svg") }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const dragged = data as unknown as Dragged;
    if (dragged.type !== DRAGGED) return true;
    makeMacro(dragged, Number(slot)).catch(report);
    return false;
  });
}
