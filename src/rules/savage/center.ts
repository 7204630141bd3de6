import { enterPhase } from "../../fight/rounds.ts";
import { bothReady, openSecret } from "../../fight/secret-steps.ts";
import { inflict } from "./conditions.ts";
import { step } from "./game.ts";
import { earn, trialsOf } from "./tokens.ts";
import { attempt } from "./trial.ts";

/** A Critical Failure Distracts, which shows when the phase closes and lasts through the next. */
const centered = step("centered", (table) => {
  for (const id of table.state.fighters) if (trialsOf(table, id)[0]?.best.fumble) inflict(table, id, "distracted");
});

/** The first phase: each duelist rolls Spirit in secret. */
export const centerYourself = step("center", (table) => {
  enterPhase(table, "center");
  for (const fighter of table.state.fighters) {
    openSecret(table, fighter, attempt({ fighter, kind: "center", trait: "spirit", sequel: earn.given({}) }));
  }
  table.next(bothReady, centered({}));
});
