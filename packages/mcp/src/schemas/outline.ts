import { foldName, stringifyJson } from '@oas/core';
import { keywordValues, type LabelledValue, type SchemaObject } from '@oas/model';
import { labelledValues, toolDetails } from '@oas/model/all-keywords';
import { argumentDescription, firstParagraph, shorten } from '../descriptions.ts';
import type { Shape } from './shape.ts';

/** Longer labels lose their descriptions, and are then left out. */
const MAX_LABELS_LENGTH = 1_000;

/** Only the type of a value. Every client takes it, and it refuses nothing that the full schema accepts. */
export function bareOutline({ types = [] }: Shape): SchemaObject {
  if (types.length === 0) return {};
  return { type: types.length === 1 ? types[0] : [...types], ...(types.includes('array') && { items: {} }) };
}

/** A value without what is inside it. What a client would refuse as a keyword is said in the description. */
export function outline(shape: Shape, description = keywordValues(shape, 'description')[0]): SchemaObject {
  const schema = bareOutline(shape);
  const hints = [argumentDescription(description)];
  for (const { keywords, hint = '' } of toolDetails(shape)) {
    Object.assign(schema, keywords);
    hints.push(hint);
  }
  const text = [...hints, labelsOf(shape)].filter(Boolean).join(' ');
  return text ? { ...schema, description: text } : schema;
}

/** What the values of the nearest `enum` mean, as `1 (Low): Can wait; 2 (High).` */
function labelsOf({ parts }: Shape): string | undefined {
  const values = labelledValues(parts.find((part) => part.enum) ?? {});
  if (values.length === 0) return undefined;
  return [values, values.map((each) => ({ ...each, description: '' }))]
    .map((labelled) => labelled.flatMap(label).join('; '))
    .find((text) => text && text.length <= MAX_LABELS_LENGTH)
    ?.concat('.');
}

function label({ value, name, description }: LabelledValue): string[] {
  const shownName = foldName(name) === foldName(String(value)) ? '' : shorten(firstParagraph(name), 60);
  const meaning = argumentDescription(description).replace(/\.$/, '');
  return shownName || meaning
    ? [`${stringifyJson(value)}${shownName && ` (${shownName})`}${meaning && `: ${meaning}`}`]
    : [];
}
