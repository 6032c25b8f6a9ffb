import { stringifyJson } from '@oas/core';
import type { LabelledValue } from '@oas/model';
import { labelledValues } from '@oas/model/all-keywords';
import { argumentDescription, firstParagraph, shorten } from '../descriptions.ts';
import type { Shape } from './shape.ts';

const MAX_LABELS_LENGTH = 1_000;

/**
 * The lists that may say what the values of the nearest `enum` mean: in full, then by name alone. Each value has a line,
 * as `- 1 (Low): Can wait.`, and no label holds a line break, so none can pass for that of another value.
 */
export function labelLists({ parts }: Shape): string[] {
  const values = labelledValues(parts.find((part) => part.enum) ?? {});
  return [values, values.map((each) => ({ ...each, description: '' }))]
    .map((labelled) => labelled.flatMap(line).join('\n'))
    .filter((text) => text && text.length <= MAX_LABELS_LENGTH);
}

function line({ value, name, description }: LabelledValue): string[] {
  const shownName = shorten(firstParagraph(name), 60);
  const meaning = argumentDescription(description);
  const label = `${shownName && ` (${shownName})`}${meaning && `: ${meaning}`}`;
  return label ? [`- ${stringifyJson(value)}${label}`] : [];
}
