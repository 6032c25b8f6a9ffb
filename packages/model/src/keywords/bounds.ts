import { assertion } from '../checking/assertion.ts';
import type { Check } from '../checking/check.ts';
import { compare, isNumeric } from '../checking/decimal.ts';
import { toBoolean, toNumber } from '../reading/scalars.ts';
import type { Named, Site } from '../reading/site.ts';
import { exactKeywords, setExactKeywords } from '../schema/exact.ts';
import type { Keyword } from '../schema/keyword.ts';
import { showAsHint, showLimit } from '../showing/tool.ts';

type Inclusive = 'minimum' | 'maximum';
type Exclusive = 'exclusiveMinimum' | 'exclusiveMaximum';

/** JSON Schema Validation, section 6.2.4. */
export const minimumKeyword: Keyword<Inclusive> = {
  name: 'minimum',
  construct: 'schema.minimum',
  after: ['const'],
  read: readBound,
  tool: showLimit,
};

/** JSON Schema Validation, section 6.2.2. */
export const maximumKeyword: Keyword<Inclusive> = {
  name: 'maximum',
  construct: 'schema.maximum',
  after: ['minimum'],
  read: readBound,
  tool: showLimit,
};

/** JSON Schema Validation, section 6.2.5. */
export const exclusiveMinimumKeyword: Keyword<Exclusive> = {
  name: 'exclusiveMinimum',
  construct: 'schema.exclusive-minimum',
  after: ['const'],
  read: readExclusiveBound,
  tool: (value) => showAsHint(value, 'exclusiveMinimum', 'More than'),
};

/** JSON Schema Validation, section 6.2.3. */
export const exclusiveMaximumKeyword: Keyword<Exclusive> = {
  name: 'exclusiveMaximum',
  construct: 'schema.exclusive-maximum',
  after: ['exclusiveMinimum'],
  read: readExclusiveBound,
  tool: (value) => showAsHint(value, 'exclusiveMaximum', 'Less than'),
};

/** Validates the four bounds, to the last digit. */
export const boundsCheck: Check = {
  keywords: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
  stage: 'limit',
  compile(schema) {
    const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = exactKeywords(schema);
    return [
      minimum !== undefined &&
        assertion((value) => !isNumeric(value) || compare(value, minimum) >= 0, `must be at least ${minimum}`),
      maximum !== undefined &&
        assertion((value) => !isNumeric(value) || compare(value, maximum) <= 0, `must be at most ${maximum}`),
      above !== undefined &&
        assertion((value) => !isNumeric(value) || compare(value, above) > 0, `must be greater than ${above}`),
      below !== undefined &&
        assertion((value) => !isNumeric(value) || compare(value, below) < 0, `must be less than ${below}`),
    ];
  },
};

/** A bound is exclusive if the draft-4 flag beside it says so. */
function readBound(value: unknown, { raw, out }: Site, { name }: Named<Inclusive>): boolean {
  const read = toNumber(value);
  const exclusive = name === 'minimum' ? 'exclusiveMinimum' : 'exclusiveMaximum';
  if (read !== undefined) setExactKeywords(out, { [toBoolean(raw[exclusive]) ? exclusive : name]: read });
  return read !== undefined;
}

/** As a flag it is left to {@link readBound}. */
function readExclusiveBound(value: unknown, site: Site, keyword: Named<Exclusive>): boolean {
  const read = toNumber(value);
  const isFlag = read === undefined;
  if (isFlag && toBoolean(value) === undefined) return false;
  if (!isFlag) setExactKeywords(site.out, { [keyword.name]: read });
  if (isFlag !== site.dialect.exclusiveFlags) {
    const kind = isFlag ? 'a flag' : 'a number';
    site.note('repaired', keyword, `${keyword.name} is not ${kind} in this version; read as in those where it is`);
  }
  return true;
}
