import { SYSTEM } from "../../data/system.ts";
import { D20Sheet } from "./d20-sheet.ts";
import { PossessionSheet } from "./item-sheet.ts";
import { SavageSheet } from "./savage-sheet.ts";
import { StorytellerSheet } from "./storyteller-sheet.ts";

const SHEETS = { savage: SavageSheet, d20: D20Sheet, storyteller: StorytellerSheet };

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  for (const [type, sheet] of Object.entries(SHEETS)) {
    DocumentSheetConfig.registerSheet(Actor, SYSTEM, sheet, {
      types: [type],
      makeDefault: true,
      label: `TYPES.Actor.${type}`,
    });
  }
  DocumentSheetConfig.registerSheet(Item, SYSTEM, PossessionSheet, { makeDefault: true, label: "IAI.title" });
}
