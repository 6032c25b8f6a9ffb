// Each file exports `Format`s and nothing else. They are plain literals, so that a bundle can take one alone.
export * from './addresses.ts';
export * from './dates.ts';
export * from './numbers.ts';
export * from './texts.ts';
export * from './uris.ts';
