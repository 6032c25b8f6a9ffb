import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { Wanted } from '../positions.ts';

/** Fills in the offsets of the wanted keys and items, from the events of the parse. */
export function searchEvents(text: string, events: readonly Event[], root: Wanted): void {
  let cursor = events.findIndex(({ type }) => type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE);

  function node(wanted: Wanted | undefined): void {
    const { type } = events[cursor++] ?? {};
    if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) return;
    for (let index = 0, event = events[cursor]; event && event.type !== EVENT_ID.POP; event = events[cursor]) {
      const child = wanted?.children.get(type === EVENT_ID.SEQUENCE ? String(index++) : keyOf(event));
      if (child && offsetOf(event) >= 0) child.offset = offsetOf(event);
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
