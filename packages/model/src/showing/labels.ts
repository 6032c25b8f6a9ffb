/** What a keyword says of the values of `enum`. Each list runs parallel to it, with an empty text for no label. */
export interface EnumLabels {
  names?: string[] | undefined;
  descriptions?: string[] | undefined;
}

/** A value of `enum`, and what is said of it. The texts are a document's, so escape them. */
export interface LabelledValue {
  value: unknown;
  name: string;
  description: string;
}
