/** The steps that a match may still take. Below zero, it is given up and its answer means nothing. */
export interface Budget {
  steps: number;
}

/** The code point after a position, or before it. */
export function codePointFrom(text: string, at: number, backward: boolean): number {
  if (!backward) return text.codePointAt(at) ?? 0;
  const pair = text.codePointAt(at - 2) ?? 0;
  return pair > 0xffff ? pair : text.charCodeAt(at - 1);
}

/** How far reading a code point moves the position. */
export const strideOf = (code: number, backward: boolean): number => (code > 0xffff ? 2 : 1) * (backward ? -1 : 1);

/** Whether a sticky expression matches at a position. */
export function matchesAt(regex: RegExp, text: string, at: number): boolean {
  regex.lastIndex = at;
  return regex.test(text);
}
