import { parametersOf } from '@oas/core';

/** The charset that a media type names. */
export const charsetOf = (type: string): string | undefined => parametersOf(type).charset;

/** Whether a charset is UTF-8, as it is when none is named. */
export const isUtf8 = (charset = 'utf-8'): boolean => /^utf-?8$/i.test(charset);
