import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { Wanted } from '../positions.ts';
import type { Section } from './sections.ts';

/** A section that has been built. */
export interface ReadSection extends Section {
  /** Those of its entries. */
  keys: ReadonlySet<string>;
  events(): readonly Event[];
}

/** Fills in the offsets of the wanted keys and items, from the events of the sections that have any. */
export function searchSections(sections: readonly ReadSection[], root: Wanted): void {
  let start = 0;
  for (const { text, path, keys, events } of sections) {
    const wanted = path.reduce<Wanted | undefined>((above, key) => above?.children.get(key), root);
    // The root of a lone section may be a list.
    if (wanted && (sections.length === 1 || [...keys].some((key) => wanted.children.has(key)))) {
      searchEvents(text, events(), wanted, start);
    }
    start += text.length;
  }
}

function searchEvents(text: string, events: readonly Event[], root: Wanted, start: number): void {
  let cursor = events.findIndex(({ type }) => type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE);

  function node(wanted: Wanted | undefined): void {
    const { type } = events[cursor++] ?? {};
    if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) return;
    for (let index = 0, event = events[cursor]; event && event.type !== EVENT_ID.POP; event = events[cursor]) {
      const child = wanted?.children.get(type === EVENT_ID.SEQUENCE ? String(index++) : keyOf(event));
      if (child && offsetOf(event) >= 0) child.offset = start + offsetOf(event);
      if (type === EVENT_ID.MAPPING) node(undefined);
      node(child);
    }
    cursor++;
  }

  const keyOf = (event: Event) => (event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : '');
  node(root);
}

/** Where the node of an event starts; negative for an empty one. */
export function offsetOf(event: Event): number {
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  if (event.type !== EVENT_ID.SCALAR) return 'start' in event ? event.start : -1;
  const isQuoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
  return event.valueStart - (isQuoted ? 1 : 0);
}
