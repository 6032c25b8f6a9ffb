// js-yaml gives all its events at once, and they take six times the room of their text. So a long text is cut between
// the entries of its outer mappings, and each section is parsed and built before the next. A cut in a wrong place,
// such as within quotes, leaves a section that is no block mapping by itself, and the text is then read whole.
import { COLLECTION_STYLE, EVENT_ID, type Event } from 'js-yaml';

/** Whole entries of one mapping. If the next section lies deeper, this one ends with the key of that one's mapping. */
export interface Section {
  text: string;
  /** The keys that lead to the mapping. */
  path: readonly string[];
}

/** Deep enough for `components.schemas`. Each level searches its text again. */
const MAX_DEPTH = 2;

/** The first character of a key at which a cut may be made: not of a list item, a comment, an anchor or a tag. */
const KEY_START = String.raw`[\w"'/$]`;

/** A plain key alone on its line, and the indentation of the first key below it. */
const OPENING = new RegExp(String.raw`^ *([\w-]+): *\r?\n(?=((?: *(?:#.*)?\r?\n){0,99})( {1,16})${KEY_START})`);

/** The text in sections of about this length, which together are all of it. */
export function sectionsOf(text: string, length: number): Section[] {
  const sections: Section[] = [];
  let taken = 0;

  function cutAt(offset: number, path: readonly string[]): void {
    if (offset > taken) sections.push({ text: narrowed(text.slice(taken, offset)), path });
    taken = offset;
  }

  function divide(first: number, end: number, indent: string, path: readonly string[]): void {
    const nextEntry = new RegExp(`\n${indent}${KEY_START}`, 'g');
    const within = text.slice(0, end);
    for (let start = first; start < end; ) {
      nextEntry.lastIndex = start;
      const entryEnd = (nextEntry.exec(within)?.index ?? end - 1) + 1;
      const isLong = entryEnd - start > length && path.length < MAX_DEPTH;
      const [line, key = '', gap = '', inner = ''] = (isLong && OPENING.exec(text.slice(start, entryEnd))) || [];
      if (line && inner.length > indent.length) {
        cutAt(start + line.length, path);
        divide(start + line.length + gap.length, entryEnd, inner, [...path, key]);
      } else if (entryEnd - taken > length) cutAt(entryEnd, path);
      start = entryEnd;
    }
    cutAt(end, path);
  }

  const first = text.length > length ? text.search(new RegExp(`^${KEY_START}`, 'm')) : -1;
  if (first < 0 || /\n(---|\.\.\.|%)/.test(text.slice(first))) return [{ text, path: [] }];
  divide(first, text.length, '', []);
  return sections;
}

/** One character beyond Latin-1 makes V8 hold a text, and all that is cut from it, at two bytes a character. */
function narrowed(text: string): string {
  const narrow = Buffer.from(text, 'latin1').toString('latin1');
  return narrow === text ? narrow : text;
}

/**
 * Makes the events of one section those that a parse of the whole text has there: without the start and end of a
 * document and a mapping that go on beyond it. Throws if the section is not what it was taken for.
 */
export function asPartOfWhole(events: Event[], sections: readonly Section[], index: number): Event[] {
  if (sections.length === 1) return events;
  const root = events[1];
  if (root?.type !== EVENT_ID.MAPPING || root.style !== COLLECTION_STYLE.BLOCK) throw new Error('a cut went wrong');
  const depth = sections[index]?.path.length ?? 0;
  const [before, after] = [sections[index - 1]?.path.length, sections[index + 1]?.path.length];
  // By itself a section is: document, mapping, entries, end, end. A key that the next one lies under has an empty value.
  const [startsDocument, startsMapping] = [before === undefined, before === undefined || before < depth];
  const endsWithKey = after !== undefined && after > depth;
  const entries = events.slice(2 - Number(startsDocument) - Number(startsMapping), -2 - Number(endsWithKey));
  const ends = after === undefined ? depth + 2 : depth - after;
  for (let count = 0; count < ends; count++) entries.push({ type: EVENT_ID.POP });
  return entries;
}
