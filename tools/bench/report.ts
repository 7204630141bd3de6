export interface Row {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

export const under = (what: string, value: number, limit: number, unit: string): Row => ({
  what,
  measured: `${Number(value.toPrecision(3))} ${unit}`,
  target: `≤ ${limit}`,
  met: value <= limit,
});

/** A figure with no target of its own. */
export const noted = (what: string, measured: string): Row => ({ what, measured, target: "", met: true });

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
