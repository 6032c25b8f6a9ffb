/** A prefix that carries an integer through native JSON as a string. It is new each time, so data cannot forge it. */
export const newMarker = (): string => `#${crypto.getRandomValues(new Uint32Array(2)).join('_')}#`;
