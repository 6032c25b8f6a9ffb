import type { Action, PageParameter, Pagination } from '@oas/model';
import type { SettingFault } from '../settings.ts';

/** What an extension is read against. */
export interface Surroundings {
  action: Action;
  /** Finds another action of the document. */
  byOperationId(operationId: string): Action | undefined;
  /** The document's root object. */
  root: unknown;
}

/** Reads the value of one extension. It gives nothing if the value asks for nothing. */
export type Extension = (value: unknown, surroundings: Surroundings) => Pagination | SettingFault[] | undefined;

/** One fault, at these keys. */
export const faultAt = (path: string[], message: string): SettingFault[] => [{ path, message }];

/** The parameter of an action that has this name. */
export function parameterNamed({ parameters }: Action, name: unknown): PageParameter | undefined {
  for (const { in: place, name: own } of parameters) {
    if (own === name && (place === 'query' || place === 'header' || place === 'path')) return { in: place, name: own };
  }
  return undefined;
}

/** The keys of a JSONPath that names one place, as in `$.meta['next-page']`. Nothing for any other. */
export function keysOf(expression: unknown): string[] | undefined {
  if (typeof expression !== 'string' || !expression.startsWith('$')) return undefined;
  const steps = [...expression.slice(1).matchAll(/\.([^.[\]*()]+)|\.?\[['"]([^'"]+)['"]\]/gy)];
  const length = steps.reduce((sum, [step]) => sum + step.length, 1);
  return length === expression.length ? steps.map(([, dotted, quoted]) => dotted ?? quoted ?? '') : undefined;
}
