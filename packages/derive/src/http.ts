/** Whether a text can be a method or a header name (RFC 9110, section 5.6.2). */
export const isToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** Whether text can be percent-encoded. Half of a surrogate pair, which JSON can spell, cannot. */
export const isEncodable = (text: string): boolean => !/\p{Surrogate}/u.test(text);
