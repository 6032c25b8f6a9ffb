import type { JsonObject } from '@oas/core';
import type { Pagination } from '@oas/model';
import type { SettingFault } from '../settings.ts';
import { azure } from './azure.ts';
import type { Extension, Surroundings } from './extension.ts';
import { fern } from './fern.ts';
import { oas } from './oas.ts';
import { speakeasy } from './speakeasy.ts';

/** The name of an extension that says how an operation pages. */
export type PagingExtension = NonNullable<Pagination['declaredBy']>;

/** The user's own comes first. */
const EXTENSIONS: [PagingExtension, Extension][] = [
  ['x-oas-pagination', oas],
  ['x-speakeasy-pagination', speakeasy],
  ['x-fern-pagination', fern],
  ['x-ms-pageable', azure],
];

/** What the first sound extension of an operation declares. `report` is told what is wrong with any before it. */
export function declaredPagination(
  operation: JsonObject,
  surroundings: Surroundings,
  report: (extension: PagingExtension, fault: SettingFault) => void,
): Pagination | undefined {
  for (const [name, read] of EXTENSIONS) {
    const value = operation[name] ?? undefined;
    const found = value === undefined ? undefined : read(value, surroundings);
    if (Array.isArray(found)) for (const fault of found) report(name, fault);
    else if (found) return { ...found, declaredBy: name };
  }
  return undefined;
}
