import { type Medians, OURS, type Outcome, type Row, type Sample } from './row.ts';

const DEFAULT_ROUNDS = 5;

/** Runs a row's sides in turn, round after round, so that a drift in the machine's speed falls on all alike. */
export async function measure(row: Row, origin: string, rounds = row.rounds ?? DEFAULT_ROUNDS): Promise<Outcome> {
  const sides = Object.entries(await row.sides(origin));
  const samples = new Map<string, Sample[] | Error>(sides.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, side] of sides) {
      const taken = samples.get(name);
      if (!Array.isArray(taken)) continue;
      try {
        taken.push(await side());
      } catch (cause) {
        const isPeer = name !== OURS && samples.has(OURS);
        if (!isPeer || !(cause instanceof Error)) throw new Error(`${row.name}: ${name} failed`, { cause });
        samples.set(name, cause);
      }
    }
  }
  const medians: Medians = new Map(
    [...samples].map(([name, taken]) => [name, taken instanceof Error ? taken : medianSample(taken)]),
  );
  const must = (row.must ?? []).map((target) => target(medians, row.unit));
  return { row, medians, must, aim: row.aim?.(medians, row.unit) };
}

function medianSample(samples: Sample[]): Sample {
  const median = (values: number[]): number | undefined => values.sort((a, b) => a - b)[values.length >> 1];
  return {
    value: median(samples.map(({ value }) => value)) ?? Number.NaN,
    peak: median(samples.flatMap(({ peak }) => peak ?? [])),
  };
}
