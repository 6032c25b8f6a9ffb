const MAX_LENGTH = 64;

/** Marks that tell names apart, as in Twilio's `DateSent<` and `DateSent>`. */
const MARKS: Record<string, string> = { '<=': '_lte', '>=': '_gte', '<': '_lt', '>': '_gt', '!': '_not_' };

/** Whether model APIs take this as a property key. Clients lose `__proto__` when they copy an object. */
export const isSafeKey = (key: string): boolean => /^[\w.-]{1,64}$/.test(key) && key !== '__proto__';

/** A safe key that reads like the name. */
export function safeKey(name: string): string {
  if (isSafeKey(name)) return name;
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[<>]=?|!/g, (mark) => MARKS[mark] ?? mark)
    .match(/[A-Za-z0-9.-]+/g);
  return words?.join('_') ?? 'argument';
}

/** Makes the function that hands out names of at most 64 characters, each once, numbering those that are taken. */
export function uniqueNames(): (stem: string, suffix?: string) => string {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  const join = (stem: string, suffix: string): string => stem.slice(0, MAX_LENGTH - suffix.length) + suffix;
  return (stem, suffix = '') => {
    const wanted = join(stem, suffix);
    let name = wanted;
    while (taken.has(name)) {
      const count = (counts.get(wanted) ?? 1) + 1;
      counts.set(wanted, count);
      name = join(stem, `${suffix}_${count}`);
    }
    taken.add(name);
    return name;
  };
}
