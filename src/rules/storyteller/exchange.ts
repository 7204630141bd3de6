import { atLeast } from "../../chance/distribution.ts";
import { nothing, type Choice } from "../../fight/question.ts";
import { land } from "../../fight/simultaneous.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { judge } from "../../fight/terms.ts";
import { say } from "../../fight/words.ts";
import { grapple, unbind } from "./bind.ts";
import { askWillpower, defenceBar, defenceWith, diceLeft, likelyDefence, poolWords, swordBar } from "./dice-left.ts";
import { holdOf, isOut, question, remember, ruling, step, turnOf, type SwordTable } from "./game.ts";
import { cut } from "./health.ts";
import {
  attackMargin,
  attackPool,
  damagePool,
  defencePool,
  DEFENCES,
  knows,
  nameOf,
  type Attack,
  type Defence,
} from "./maneuvers.ts";
import { attackFigures, successes } from "./odds.ts";
import { diceIn, rollPool, share, type Pool } from "./pool.ts";

/** An attack that has been rolled. */
interface Incoming {
  /** The defender. */
  fighter: string;
  attacker: string;
  maneuver: Attack;
  successes: number;
}

const disarmed = step<{ target: string }>("disarmed", (table, { target }) => {
  const { name, sheet } = table.fighter(target);
  if (!sheet.weapon) return;
  table.hold(target, sheet.weapon.id, "dropped");
  unbind(table, target);
  table.note(say("told.disarmed", { name, weapon: sheet.weapon.name }));
});

/** A botched attack or defence fails, and the Storyteller says what else comes of it. */
const botched = ruling<{ target: string }>("botch", (table, { target }) => ({
  title: say("storyteller.botched.title", { name: table.fighter(target).name }),
  choices: [
    { id: "nothing", label: say("storyteller.botched.nothing"), take: nothing },
    {
      id: "stumble",
      label: say("storyteller.botched.stumble"),
      take: () => remember(table, target, { held: 0, attack: undefined }),
    },
    { id: "drop", label: say("storyteller.botched.drop"), take: () => land(table, disarmed({ target })) },
  ],
}));

function spend(table: SwordTable, id: string, dice: number, willpower: boolean): void {
  const { held = dice, spent = 0, willed = false } = turnOf(table, id);
  remember(table, id, { held: Math.max(held - dice, 0), spent: spent + dice, willed: willed || willpower });
}

const connect = step<Incoming>("connect", (table, { fighter, attacker, maneuver, successes: net }) => {
  if (maneuver === "blade-grapple") land(table, grapple({ fighter: attacker, target: fighter }));
  else cut(table, attacker, table.fighter(fighter), damagePool(table.fighter(attacker), maneuver, net));
});

/** A parry succeeds with no fewer successes than the attack, and each kind has its own reward. */
function defend(table: SwordTable, incoming: Incoming, defence: Defence, pool: Pool): void {
  const { fighter, attacker } = incoming;
  const roll = rollPool(table, fighter, "defence", nameOf(defence), pool);
  const margin = roll.successes - incoming.successes;
  if (margin < 0) {
    return table.next(
      connect({ ...incoming, successes: -margin }),
      judge({}),
      ...(roll.botch ? [botched({ target: fighter })] : []),
    );
  }
  table.note(say("storyteller.stopped"));
  if (defence !== "dodge") table.next(judge({}), riposte({ fighter, target: attacker }));
  if (defence === "deflecting-parry" && margin > 0) {
    remember(table, attacker, { deflected: (turnOf(table, attacker).deflected ?? 0) + margin });
    table.note(say("storyteller.deflected", { dice: margin }));
  }
  if (defence === "counterstrike" && margin >= 3) {
    cut(table, fighter, table.fighter(attacker), damagePool(table.fighter(fighter), defence, 0));
  }
}

const defence: StepMaker<Incoming> = question<Incoming>("defend", (table, incoming, form) => {
  const { fighter: id, attacker, maneuver } = incoming;
  const fighter = table.fighter(id);
  const known = DEFENCES.filter((kind) => knows(fighter, kind));
  const left = (kind: Defence, aborting = false) =>
    defenceBar(table, fighter, kind, maneuver) ? 0 : diceLeft(table, id, defencePool(table, fighter, kind), aborting);
  const most = Math.max(...known.map((kind) => left(kind)));
  const attacking = turnOf(table, id).attack?.dice ?? 0;
  const mayKeepDice = !table.isDuel || known.filter((kind) => left(kind) > 0).length > 1;
  const wanted =
    mayKeepDice && most > 0 ? form.number("dice", say("storyteller.field.defence"), [1, most], most, "split") : most;
  const { willpower, cost } = most > 0 ? askWillpower(table, fighter, form) : { willpower: false, cost: undefined };

  const choice = (kind: Defence, aborting: boolean): Choice => {
    const dice = aborting ? left(kind, true) : Math.min(wanted, left(kind));
    const pool = { ...defenceWith(table, fighter, kind, attacker, dice), willpower };
    const stops = (by: number) => atLeast(successes(pool), incoming.successes + by);
    return {
      id: aborting ? `abort-${kind}` : kind,
      label: aborting ? say("storyteller.abort", { defence: nameOf(kind) }) : nameOf(kind),
      detail: poolWords(pool),
      cost,
      barred: defenceBar(table, fighter, kind, maneuver) ?? (dice > 0 ? undefined : say("storyteller.barred.noDice")),
      odds: () => [
        { id: "stop", label: say("odds.stop"), chance: stops(0) },
        ...(kind === "counterstrike" ? [{ id: "counter", label: say("odds.counter"), chance: stops(3) }] : []),
      ],
      take() {
        if (aborting) remember(table, id, { attack: undefined, held: (turnOf(table, id).held ?? 0) + attacking });
        spend(table, id, dice, willpower);
        defend(table, incoming, kind, pool);
      },
    };
  };
  const suffer = {
    id: "none",
    label: say("storyteller.noDefence"),
    minor: most > 0,
    take: () => table.next(connect(incoming), judge({})),
  };
  return {
    title: say("storyteller.incoming", {
      name: table.fighter(attacker).name,
      maneuver: nameOf(maneuver),
      successes: incoming.successes,
    }),
    choices: [
      ...(most > 0 ? known.map((kind) => choice(kind, false)) : []),
      ...(most === 0 || mayKeepDice || willpower ? [suffer] : []),
      ...(attacking > 0
        ? known.filter((kind) => left(kind, true) > 0).map((kind) => ({ ...choice(kind, true), minor: most > 0 }))
        : []),
    ],
  };
});

/** A Disarm is resisted free with a whole pool, and needs three successes more. */
function launch(table: SwordTable, fighter: string, target: string, maneuver: Attack, pool: Pool): void {
  const victim = table.fighter(target);
  const title = say("storyteller.attacks", { maneuver: nameOf(maneuver), name: victim.name });
  const roll = rollPool(table, fighter, "attack", title, pool);
  if (table.state.exit) table.state.exit = "yield";
  if (maneuver === "great-blow") remember(table, fighter, { overreached: true });
  if (roll.botch) table.next(botched({ target: fighter }));
  if (roll.successes === 0) return;
  if (maneuver !== "disarm")
    return table.next(defence({ fighter: target, attacker: fighter, maneuver, successes: roll.successes }));
  const resisted = rollPool(table, target, "defence", say("storyteller.keepGrip"), defencePool(table, victim, "parry"));
  if (roll.successes - resisted.successes >= 3) land(table, disarmed({ target }));
}

/** After a successful parry, with whatever dice are left. It needs no declaration. */
const riposte: StepMaker<{ fighter: string; target: string }> = question(
  "riposte",
  (table, { fighter: id, target }, form) => {
    const [fighter, foe] = [table.fighter(id), table.fighter(target)];
    const { recovering, botched: slow } = turnOf(table, id);
    const whole = attackPool(fighter, "riposte", foe);
    const most = Math.min(diceLeft(table, id, whole), diceLeft(table, id, defencePool(table, fighter, "parry")));
    const pass = { id: "pass", label: say("pass"), take: nothing };
    const title = nameOf("riposte");
    if (!knows(fighter, "riposte") || most < 1 || recovering || slow || isOut(foe)) return { title, choices: [pass] };
    const dice = form.number("dice", say("storyteller.field.attack"), [1, most], most, "split");
    const attack = share(whole, dice);
    const exchange = {
      fighter,
      target: foe,
      maneuver: "riposte" as const,
      attack,
      defence: likelyDefence(table, foe, id, "riposte"),
    };
    const take = () => {
      spend(table, id, dice, false);
      launch(table, id, target, "riposte", attack);
    };
    const odds: Choice["odds"] = (known) => attackFigures(table, exchange, known);
    return {
      title,
      assumes: say("storyteller.assumes"),
      choices: [pass, { id: "riposte", label: title, detail: poolWords(attack), odds, take }],
    };
  },
);

/** The declared attack, less the dice that a wound since has cost. */
export const deliver = step<{ fighter: string }>("deliver", (table, { fighter: id }) => {
  const { attack, spent = 0 } = turnOf(table, id);
  const [fighter, target] = [table.fighter(id), table.cast[attack?.target ?? ""]];
  if (!attack || !target || isOut(fighter) || isOut(target)) return;
  table.state.turn = id;
  const { maneuver, willpower } = attack;
  const whole = attackPool(fighter, maneuver, target);
  const dice = Math.min(attack.dice, diceIn(whole) - spent);
  remember(table, id, { attack: { ...attack, dice: 0 }, spent: spent + Math.max(dice, 0) });
  const needsBlade = (maneuver === "disarm" || maneuver === "blade-grapple") && holdOf(target) !== "drawn";
  if (dice < 1 || needsBlade || swordBar(table, fighter))
    return table.note(say("storyteller.lostAttack", { name: fighter.name }));
  launch(table, id, target.id, maneuver, { ...share(whole, dice, attackMargin(table, id, target.id)), willpower });
});
