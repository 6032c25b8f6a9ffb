import { isObject, type JsonObject, valueAt } from '@oas/core';
import { fingerprint } from '../checking/equality.ts';
import { clip, counted } from '../checking/messages.ts';
import { exactKeywords } from '../schema/exact.ts';
import { listedTypes } from '../schema/own-types.ts';
import { retype, toText } from './scalars.ts';
import type { Named, Site } from './site.ts';

/**
 * Settles a keyword that has a text for each value of `enum`, as a list in its order or as a map by value. The manifest
 * gets a list, parallel to `enum` as that was repaired. Settle it after `enum`.
 */
export function settleLabels(site: Site, keyword: Named): void {
  const { raw, out } = site;
  const given = raw[keyword.name];
  if (given === undefined) return;
  const report = (fault: string): void => site.note('repaired', keyword, `${keyword.name} ${fault}`);

  // On an array, the labels are those of its items.
  const written = raw.enum ?? valueAt(raw.items, ['enum']);
  const holder = raw.enum !== undefined && out.enum ? out : out.items;
  if (!Array.isArray(written) || typeof holder !== 'object' || !holder.enum) {
    report('has no enum beside it; ignored');
    return;
  }
  const labels = isObject(given) ? fromMap(given, written, report) : fromList(given, written, report);

  const types = listedTypes(holder);
  const byValue = new Map<string, string>();
  for (const [index, member] of written.entries()) {
    const key = fingerprint(retype(member, types) ?? member);
    if (!byValue.get(key)) byValue.set(key, toText(labels[index])?.trim() ?? '');
  }
  const settled = (exactKeywords(holder).enum ?? []).map((member) => byValue.get(fingerprint(member)) ?? '');
  if (settled.some(Boolean)) Object.assign(holder, { [keyword.name]: settled });
}

/** Nothing tells which label a list of another length lacks, so none is used. A last value of null needs none. */
function fromList(given: unknown, members: unknown[], report: (fault: string) => void): unknown[] {
  if (!Array.isArray(given) || given.some((label) => label !== null && typeof label === 'object')) {
    report('must be a list or a map of texts; ignored');
    return [];
  }
  if (given.length === members.length || (given.length === members.length - 1 && members.at(-1) === null)) return given;
  report(`has ${counted(given.length, 'entry', 'entries')} for ${counted(members.length, 'value')} of enum; ignored`);
  return [];
}

function fromMap(given: JsonObject, members: unknown[], report: (fault: string) => void): unknown[] {
  const keys = members.map((member) => toText(member) ?? fingerprint(member));
  const known = new Set(keys);
  const stray = Object.keys(given).find((key) => !known.has(key));
  if (stray !== undefined) report(`has the key ${JSON.stringify(clip(stray))}, which enum does not list; left out`);
  return keys.map((key) => valueAt(given, [key]));
}
