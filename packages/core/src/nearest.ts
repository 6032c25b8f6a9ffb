import leven from 'leven';

/** What is left of a name without its case and separators: `newBranch` and `new_branch` have the same fold. */
export const foldName = (name: string): string => name.toLowerCase().replace(/[\s_.-]/g, '') || name;

/** The candidate that a mistyped name most likely means, or undefined when none is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  const fold = foldName(name);
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (limit > 0 && foldName(candidate) === fold) [best, limit] = [candidate, 0];
    if (Math.abs(candidate.length - name.length) >= limit) continue;
    const edits = leven(wanted, candidate.toLowerCase(), { maxDistance: limit });
    if (edits < limit && edits < Math.max(name.length, candidate.length)) [best, limit] = [candidate, edits];
  }
  return best;
}
