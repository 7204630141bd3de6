import { acingDie, add, atLeast, CERTAIN, remembered, type Distribution } from "../../../chance/distribution.ts";
import { traitAtLeast } from "./trait.ts";

/** One attack in plain numbers. */
export interface Strike {
  sides: number;
  wild: boolean;
  modifier: number;
  parry: number;
  damage: number[];
  raiseDie: number;
  bonus: number;
  doubled: boolean;
}

const sumOfAcing = remembered((dice: number[], length: number): Distribution =>
  dice.reduce((sum, sides) => add(sum, acingDie(sides, length), length), CERTAIN),
);

/** Only the totals under the goal are worked out, so the unending aces cost nothing. */
export function damageAtLeast(dice: number[], bonus: number, total: number): number {
  const goal = Math.ceil(total - bonus);
  return goal <= 0 ? 1 : atLeast(sumOfAcing(dice, 32 * Math.ceil(goal / 32)), goal);
}

export const hitChance = (strike: Strike) => traitAtLeast(strike, strike.modifier, strike.parry);

/** The chance that a strike hits and does at least so much damage. */
export function strikeAtLeast(strike: Strike, damage: number): number {
  const raise = traitAtLeast(strike, strike.modifier, strike.parry + 4);
  const goal = strike.doubled ? damage / 2 : damage;
  return (
    (hitChance(strike) - raise) * damageAtLeast(strike.damage, strike.bonus, goal) +
    raise * damageAtLeast([...strike.damage, strike.raiseDie], strike.bonus, goal)
  );
}

/** Every outcome of a strike on one who is not Shaken. `wounds` is for 1, 2, 3, and 4 or more, before Soak. */
export function strikeOdds(strike: Strike, toughness: number) {
  const past = (raises: number) => strikeAtLeast(strike, toughness + 4 * raises);
  return {
    miss: 1 - hitChance(strike),
    unharmed: hitChance(strike) - past(0),
    shaken: past(0) - past(1),
    wounds: [past(1) - past(2), past(2) - past(3), past(3) - past(4), past(4)],
  };
}
