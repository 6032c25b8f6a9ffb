import { childPointer, isObject } from '@oas/core';
import type { Action, ConstructId } from '@oas/model';
import { declaredPagination, guessPagination, type PagingExtension } from '@oas/paging';
import type { Context, Reading } from '../reading/reading.ts';
import type { NamedOperation } from './action.ts';

const CONSTRUCTS: Record<PagingExtension, ConstructId> = {
  'x-oas-pagination': 'operation.x-oas-pagination',
  'x-speakeasy-pagination': 'operation.x-speakeasy-pagination',
  'x-fern-pagination': 'operation.x-fern-pagination',
  'x-ms-pageable': 'operation.x-ms-pageable',
};

/** Says of each action how it pages: as an extension declares, or else as its inputs and its reply suggest. */
export function addPagination(
  { bundle, schemas }: Context,
  imported: { site: NamedOperation; reading: Reading; action: Action }[],
): void {
  let byId: Map<string | undefined, Action> | undefined;
  function byOperationId(id: string): Action | undefined {
    byId ??= new Map(imported.map(({ action }) => [action.operationId, action]));
    return byId.get(id);
  }

  for (const { site, reading, action } of imported) {
    const { value, pointer } = site.operation;
    const operation = isObject(value) ? value : {};
    const declared = declaredPagination(operation, { action, byOperationId, root: bundle.document }, (name, fault) => {
      const place = { pointer: childPointer(pointer, name, ...fault.path) };
      const subject = fault.path.join('.') || 'it';
      reading.note('unsupported', CONSTRUCTS[name], place, `${name} is ignored: ${subject} ${fault.message}`);
    });
    const pagination = declared ?? guessPagination(action, schemas.definitions, operation);
    if (pagination) action.pagination = pagination;
  }
}
