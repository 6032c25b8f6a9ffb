import { nearest } from '@oas/core';
import type { Pagination } from '@oas/model';
import { STYLES } from './styles/index.ts';
import { isRecord } from './values.ts';

/** What is wrong with one part of a user's settings. */
export interface SettingFault {
  /** The keys that lead to it. */
  path: string[];
  message: string;
}

type Check = (value: unknown) => SettingFault[];

const must =
  (holds: (value: unknown) => boolean, message: string): Check =>
  (value) =>
    holds(value) ? [] : [{ path: [], message }];

const oneOf = (choices: string[]): Check =>
  must((value) => choices.some((choice) => choice === value), `must be one of ${choices.join(', ')}`);

/** An object with only these fields, of which the `required` ones must be there. */
function fields(checks: Record<string, Check>, required: string[] = []): Check {
  const names = Object.keys(checks);
  return (value) => {
    if (!isRecord(value)) return [{ path: [], message: `must be an object with ${names.join(', ')}` }];
    const given = Object.keys(value).filter((name) => value[name] !== undefined);
    return [...new Set([...required, ...given])].flatMap((name) => {
      const check = Object.hasOwn(checks, name) ? checks[name] : undefined;
      if (check) return check(value[name]).map(({ path, message }) => ({ path: [name, ...path], message }));
      const meant = nearest(name, names);
      return {
        path: [name],
        message: `is not a setting; ${meant ? `did you mean ${meant}?` : `there are ${names.join(', ')}`}`,
      };
    });
  };
}

function settings(): Check {
  const text = must((value) => typeof value === 'string' && value !== '', 'must be a name');
  const path = must(
    (value) => Array.isArray(value) && value.every((key) => typeof key === 'string'),
    'must be a list of keys, such as ["meta", "next"]',
  );
  const parameter = fields({ in: oneOf(['query', 'header', 'path', 'body']), name: text, path }, ['in', 'name']);
  const checks: Record<keyof Pagination, Check> = {
    style: oneOf([...Object.keys(STYLES), 'none']),
    items: path,
    parameter,
    backParameter: parameter,
    next: path,
    nextHeader: text,
    nextRequest: fields({ method: oneOf(['GET', 'POST']), path: text, query: path }, ['method', 'path']),
    hasMore: path,
    total: path,
    pageCount: path,
    first: must(Number.isSafeInteger, 'must be an integer'),
    declaredBy: text,
  };
  return fields(checks);
}

/** What is wrong with a `pagination` option or an `x-oas-pagination`. */
export const settingFaults = (value: unknown): SettingFault[] => settings()(value);

/** Whether a value is sound as settings. */
export const isPagination = (value: unknown): value is Pagination => settingFaults(value).length === 0;
