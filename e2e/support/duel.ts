import { plain } from "./cast.ts";

/** A duel of A against B, two players' characters of d6s, at its first secret step. Unless rigged, a d6 shows 4. */
export async function seatDuel(table, { luck = "", terms, owners = ["Player 1", "Player 2"], options } = {}) {
  const gm = await table.open(
    [
      [plain("A"), owners[0]],
      [plain("B"), owners[1]],
    ],
    options,
  );
  const [a, b] = await Promise.all([...new Set(owners)].map((owner) => owner && table.seat(owner, options)));
  await table.rig(luck);
  const fight = await table.duel("A", "B", terms);
  return { gm, a, b, fight };
}

/** Both keep Center, study the foe and keep Battle, which earns each two tokens. */
export async function playRites(a, b) {
  for (const [topic, choice] of [
    ["reroll", "keep"],
    ["assess", "battle"],
    ["reroll", "keep"],
  ]) {
    await a.choose(topic, choice);
    await b.choose(topic, choice);
  }
}

/** The dice of `playRites`, and the cards that let A strike first. */
export const RITES = "d6:4,4,4,4,4,4,4,4 KS 9H";

/** From the spending to B's choice whether to Soak two Wounds. */
export async function playToSoak(a, b) {
  await a.choose("spend", "0-1-1");
  await b.choose("spend", "0-0-2");
  await b.choose("card", "keep");
  await a.choose("action", "strike");
  await a.choose("reroll", "keep");
  await a.choose("damage", "keep");
}

export const TO_SOAK = `${RITES} d6:4,2 d6:5,5`;
