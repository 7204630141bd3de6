import { soakDuel } from "./soak.ts";

const [duels = 1000, first = 1] = process.argv.slice(2).map(Number);
const totals: Record<string, number> = { duels, faults: 0 };

for (let seed = first; seed < first + duels; seed++) {
  try {
    for (const [what, count] of Object.entries(await soakDuel(seed))) totals[what] = (totals[what] ?? 0) + count;
  } catch (error) {
    totals.faults = (totals.faults ?? 0) + 1;
    console.error(`Seed ${seed} (npm run soak -- 1 ${seed}):`, error);
    process.exitCode = 1;
  }
}
console.table(totals);
