import { exampleMoves, expectExampleEnding, seatExample } from "./support/example.ts";
import { expect, test } from "./support/table.ts";

for (const generation of [13, 14]) {
  test.describe(`generation ${generation}`, () => {
    test.use({ host: { generation } });

    test(`the worked example takes at most 25 clicks${generation === 14 ? " @live" : ""}`, async ({ table }) => {
      const seats = await seatExample(table);
      const { gm, goro, hana } = seats;
      for (const [, move] of exampleMoves(seats, goro.sheet)) {
        await move();
        for (const { page } of [gm, goro, hana])
          await expect(page.locator(".dialog, dialog, .iai-dialog")).toHaveCount(0);
      }

      await expectExampleEnding(seats);
      const totals = {
        center: [5, 4],
        test: [3, 17],
        resist: [7],
        creative: [5],
        battle: [4],
        unshake: [3],
        attack: [18],
        damage: [26],
      };
      for (const [kind, expected] of Object.entries({ ...totals, incapacitation: [1], injury: [7], bleeding: [2] })) {
        await expect(hana.totals(kind)).toHaveText(expected.map(String));
      }
      const attack = goro.cards.locator('[data-kind="attack"]');
      await expect(attack.locator(".iai-face")).toHaveText(["10", "8", "6", "5"]);
      await expect(attack.locator("li")).toHaveText(["Distracted -2", "Joker +2"]);
      await expect(attack).toContainText("18 against 5: a hit with a raise.");
      await expect(goro.cards.locator('[data-kind="damage"] li')).toHaveText(["Katana +1", "Joker +2", "Tokens +4"]);
      expect(await table.unrolled()).toBe(0);
      const clicks = gm.clicks + goro.clicks + hana.clicks;
      console.log(`The worked example took ${clicks} clicks.`);
      expect(clicks).toBeLessThanOrEqual(25);
    });
  });
}
