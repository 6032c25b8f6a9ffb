/** Takes one escaped field. Its name is `undefined` in a style that does not write names. */
export type AddField = (name: string | undefined, text: string) => void;

/** Turns a value into fields. */
export type WriteFields = (value: unknown, add: AddField) => void;
