import { wordsOf } from '@oas/core';
import { LEADS_ELSEWHERE, plain } from './names.ts';
import type { Shape } from './shape/fields.ts';

/**
 * What an input does for paging. `after` and `before` take the id of an item, or a cursor if the reply has one for
 * them. `range` is the HTTP header.
 */
export type Role = 'cursor' | 'after' | 'before' | 'page' | 'offset' | 'range' | 'size';

/** A role, and whether the name leaves no doubt of it: `offset` does not, but `from` may as well be a date. */
export interface Casting {
  role?: Role;
  sure?: boolean;
}

/** Whole names, as {@link plain} spells them. */
const SURE: [Role, RegExp][] = [
  [
    'size',
    /^(limit|top|take|pagelen|pagelength|num(results|items|records|rows)|(row|item|result|record)count|maxnum)$|perpage$|^(page|paging|pagination|result|results|batch|fetch)(size|limit)$|^max(imum)?(page|number(of)?)?(results?|items|records|keys|rows|entries|count|hits|size|uploads|parts)$/,
  ],
  ['page', /^(page|(page|pagination)(number|num|no|nr|index|idx|page)|currentpage|paged)$/],
  ['offset', /^((page|paging|pagination|result|start)?offset|skip|skipcount|start(index|at|row|record)|firstresult)$/],
  ['before', /^(endingbefore|beforeid|idbefore|beforecursor|pagebefore|maxid|untilid|olderthanid)$/],
  ['after', /^(start(ing)?after(id)?|(after|since|min|last|from)id|id(after|gt)|searchafter|exclusivestart.+id)$/],
  [
    'cursor',
    /(cursor|cursormark|marker|continuation|scrollid|(page|start|last|pagination)key)$|(page|next|continuation|continue|pagination|paging|skip|start|starting|resume|resumption|scroll)token$|^(continue|bookmark|pageafter|pageinfo|exclusivestart.+)$/,
  ],
];

/** Whole names that also serve filters. */
const UNSURE: [Role, RegExp][] = [
  ['size', /^(size|count|max|rows|num|n|ps|pp|per|length|hits)$/],
  ['page', /^(p|pg|pn|pnum|current)$/],
  [
    'offset',
    /^(index|idx|pos|begin|off|retstart|(start|from|first|skip|offset)(from|position|index|(item|record|result|row)s?)?)$/,
  ],
  ['before', /^(before|until)$/],
  ['after', /^(after|since)$/],
  [
    'cursor',
    /^(next|token|position|nextpage|pageid|iterator|scroll|seek|checkpoint|(resume|continue)(from)?|..continue)$/,
  ],
];

/** The last word of a longer name, as in `sysparm_offset`. */
const LAST_WORDS: Record<string, Role> = {
  offset: 'offset',
  skip: 'offset',
  start: 'offset',
  page: 'page',
  limit: 'size',
  size: 'size',
  token: 'cursor',
};

/** An offset or a limit of something other than the list. */
const OTHER_MEASURE = /^(utc|gmt|tz|time|timezone|zone|byte|day|date|rate|credit|file|image|font|home|landing|web)$/;

/** The role that an input's name and shape suggest. */
export function roleOf(name: string, shape: Shape): Casting {
  const whole = plain(name).replace(/^x(ms)?(?=page|limit|offset|cursor|continuation|next)/, '');
  const casting = byName(whole, name);
  const { role, sure } = casting;
  if (shape === 'flag' || (role === 'cursor' && whole !== 'startcursor' && LEADS_ELSEWHERE.test(whole))) return {};
  // Only a cursor or a sort key can have a structure.
  if (shape === 'list' || shape === 'object') return sure && (role === 'cursor' || role === 'after') ? casting : {};
  return casting;
}

function byName(whole: string, name: string): Casting {
  const sure = SURE.find(([, pattern]) => pattern.test(whole));
  if (sure) return { role: sure[0], sure: true };
  const unsure = UNSURE.find(([, pattern]) => pattern.test(whole));
  if (unsure) return { role: unsure[0] };
  const last = /(offset|skip|start|page|limit|size|token)$/.exec(whole)?.[1];
  if (last === undefined) return {};
  const words = wordsOf(name);
  const role = words.at(-1) === last && !OTHER_MEASURE.test(words.at(-2) ?? '') ? LAST_WORDS[last] : undefined;
  return role ? { role } : {};
}
