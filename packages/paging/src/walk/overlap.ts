import { PagingError, unsettled } from '../fault.ts';
import type { Page } from '../reply/page.ts';
import type { PageResult } from '../reply/reply.ts';
import type { PageRequest, Step } from '../styles/style.ts';
import { isRecord } from '../values.ts';
import { columnOf, countShared, fieldsOf, Print, type Row } from './print.ts';
import type { Route } from './routes.ts';
import type { Leeway, Overlap, Seen } from './seen.ts';
import type { Source } from './source.ts';
import type { Tally } from './tally.ts';

interface Context {
  source: Source<PageResult>;
  seen: Seen;
  tally: Tally;
}

/** Compares a page with earlier ones. Until counting has brought new items, it allows for records that have changed. */
export async function overlapOf(
  page: Page,
  step: Step,
  { named, isHunch, way }: Route,
  context: Context,
  isProven: boolean,
): Promise<Overlap> {
  const { seen, tally } = context;
  const isSpent = !isProven && (isHunch || tally.addsUp || tally.exceedsAsked);
  const counted: Leeway = isSpent ? 'spent' : tally.hasGrown(page) ? 'grown' : 'shift';
  const leeway: Leeway = step.mayRepeat ? 'restart' : step.counts || !named ? counted : 'none';
  const overlap = seen.compare(page.items, leeway);
  // A cursor may be good for one request only.
  if (isProven || named || overlap.repeats || overlap.print.hasIds || !isRecord(page.items[0])) return overlap;
  const echoes = echoingFields(overlap.print.rows, seen.latestRows, way.parameter?.name);
  // A server that ignores the position has a following page too.
  const isEcho = echoes && (!step.following || (await context.source.peek(step.following)).length > 0);
  const changing = isEcho ? echoes : await changingFields(overlap, step, context);
  if (changing.size === 0) return overlap;
  seen.ignore(changing);
  return seen.compare(page.items, leeway);
}

/** Settles whether a page has shifted, by reading the one before it again. `before` is the request for that. */
export async function settleShift(page: Page, before: PageRequest, { source, seen }: Context): Promise<Overlap> {
  const again = await source.itemsOf(before);
  if (again.length === 0) throw new PagingError('the list may have changed while it was read; read it again');
  return seen.compare(page.items, seen.endsAsBefore(again) ? 'none' : 'grown');
}

/** If rows are those of the latest page but for numbers that have moved with the position, the fields of these. */
function echoingFields(rows: Row[], latest: Row[], parameter: string | undefined): Set<string> | undefined {
  if (rows.length !== latest.length) return undefined;
  const changed = fieldsOf(rows).filter((field) => String(columnOf(rows, field)) !== String(columnOf(latest, field)));
  const movesBy = (field: string, stride: number): boolean =>
    rows.every((row, index) => Number(row.get(field)) - Number(latest[index]?.get(field)) === stride);
  if (!changed.every((field) => movesBy(field, 1) || movesBy(field, rows.length))) return undefined;
  // Records may differ in a serial number alone. These keep their names, or change in the input's own field.
  const isName = (field: string): boolean =>
    new Set(columnOf(rows, field).filter((value) => Number.isNaN(Number(value)))).size === Math.max(2, rows.length);
  const own = `/${parameter}`;
  if (rows[0]?.has(own) && changed.every((field) => field === own)) return new Set([own]);
  return changed.length > 0 && fieldsOf(rows).some(isName) ? new Set(changed) : undefined;
}

/** The fields in which records with no id may differ from themselves on the latest page. */
async function changingFields(overlap: Overlap, step: Step, { source, seen }: Context): Promise<Set<string>> {
  const { rows } = overlap.print;
  const latest = seen.latestRows;
  const shared = overlap.sharedFields();
  const [likeliest] = shared;
  if (overlap.isMostlyOld) return likeliest === undefined ? new Set() : changesBy(likeliest, rows, latest);
  if (likeliest === undefined && !(step.following && rows.length === latest.length)) return new Set();

  // A field with the same values in the same places names the items, or is a rank. A rank is on the following page too.
  const isTwin = (field: string): boolean => String(columnOf(rows, field)) === String(columnOf(latest, field));
  const twins = rows.length > 2 ? shared.filter(isTwin) : [];
  const following = twins.length > 0 && step.following ? new Print(await source.peek(step.following)).rows : undefined;
  const name = following?.length ? twins.find((field) => countShared(field, following, rows) === 0) : undefined;
  if (name !== undefined) return changesBy(name, rows, latest);

  // Two replies to one request show which fields change by themselves.
  const again = new Print(await source.itemsOf(step)).rows;
  const changing = new Set(fieldsOf(rows).filter((field) => 2 * countShared(field, rows, again) <= rows.length));
  const rest = changing.size > 0 ? overlap.print.ignore(changing) : undefined;
  if (rest ? rest.isDistinct && !rest.known.has('') : following?.length !== 0) return changing;
  throw unsettled(
    'the items have no id and may change between requests, so pages cannot be told apart',
    'first: 0 or 1',
  );
}

/** The fields that differ between rows with the same value in `key`. */
function changesBy(key: string, rows: Row[], others: Row[]): Set<string> {
  const byKey = new Map(others.map((row) => [row.get(key), row]));
  const changes = rows.flatMap((row) => {
    const other = byKey.get(row.get(key)) ?? row;
    return [...row.keys(), ...other.keys()].filter((field) => row.get(field) !== other.get(field));
  });
  return new Set(changes);
}
