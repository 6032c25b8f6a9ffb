import { settleLabels } from '../reading/labels.ts';
import type { Keyword } from '../schema/keyword.ts';
import type { SchemaObject } from '../schema/types.ts';

interface WithNames extends SchemaObject {
  'x-enum-varnames'?: string[];
}

/** What each value of `enum` is called in code. A name is only shown: a call still takes the value. */
export const enumVarnamesKeyword: Keyword = {
  name: 'x-enum-varnames',
  construct: 'schema.x-enum-varnames',
  annotation: true,
  openApiOnly: true,
  after: ['enum'],
  settle: settleLabels,
  labels: (schema: WithNames) => ({ names: schema['x-enum-varnames'] }),
};
