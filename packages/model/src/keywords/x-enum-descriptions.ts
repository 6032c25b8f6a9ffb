import { settleLabels } from '../reading/labels.ts';
import type { Keyword } from '../schema/keyword.ts';
import type { SchemaObject } from '../schema/types.ts';

interface Described extends SchemaObject {
  'x-enum-descriptions'?: string[];
}

/** What each value of `enum` means, as OpenAPI Generator reads it. */
export const enumDescriptionsKeyword: Keyword = {
  name: 'x-enum-descriptions',
  construct: 'schema.x-enum-descriptions',
  annotation: true,
  openApiOnly: true,
  after: ['enum'],
  settle: settleLabels,
  labels: (schema: Described) => ({ descriptions: schema['x-enum-descriptions'] }),
};
