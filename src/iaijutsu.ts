import { api } from "./api.ts";
import { CardMessage, noticeCard } from "./apps/chat/cards.ts";
import { welcome } from "./apps/chat/welcome.ts";
import { openOwnDuels, showDuel } from "./apps/duel/window.ts";
import { registerHotbar } from "./apps/hotbar.ts";
import { registerImportButton } from "./apps/import/button.ts";
import { registerSheets } from "./apps/sheets/index.ts";
import { loadTemplates, warmTemplates } from "./apps/templates.ts";
import { FightTracker } from "./apps/tracker/tracker.ts";
import { watchOwnership } from "./data/actors.ts";
import { report } from "./data/language.ts";
import { registerModels } from "./data/models/index.ts";
import { registerSettings } from "./data/settings.ts";
import { registerStatuses } from "./data/statuses.ts";
import { SYSTEM } from "./data/system.ts";
import { FightActor } from "./documents/actor.ts";
import { FightCombat } from "./documents/combat.ts";
import { changed, watchWorld } from "./seat/changes.ts";
import { connect } from "./seat/connection.ts";
import { watchFights } from "./seat/milestones.ts";

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor, { documentClass: FightActor });
  Object.assign(CONFIG.Combat, { documentClass: FightCombat });
  Object.assign(CONFIG.ChatMessage, { documentClass: CardMessage });
  Object.assign(CONFIG.ActiveEffect, { legacyTransferral: false });
  Object.assign(CONFIG.ui, { combat: FightTracker });
  Object.assign(game.system, { api });
  registerModels();
  registerStatuses();
  registerSettings();
  registerSheets();
  registerHotbar();
  registerImportButton();
  loadTemplates().catch(report);
  Hooks.on("createChatMessage", noticeCard);
  game.keybindings.register(SYSTEM, "showDuel", {
    name: "IAI.duel.open",
    editable: [{ key: "KeyI", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown: () => (showDuel(), true),
  });
});

async function takeSeat(): Promise<void> {
  // Only a GM's tab can referee, so only a GM's fetches the referee.
  const referee = game.user.isGM ? await import("./referee/foundry-stage.ts") : undefined;
  await loadTemplates();
  watchOwnership();
  watchWorld();
  watchFights();
  const post = connect();
  referee?.takeTheStage(post);
  openOwnDuels();
  changed();
  warmTemplates();
  await welcome();
}

Hooks.once("ready", () => void takeSeat().catch(report));
