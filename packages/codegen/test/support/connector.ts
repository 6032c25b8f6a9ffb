import { posix } from 'node:path';
import ts from 'typescript';
import { inject } from 'vitest';
import { connectorFiles, examplesFile } from '../../src/index.ts';

export const ref = (name) => ({ $ref: `#/$defs/${name}` });
export const json = (schema) => ({ content: { 'application/json': { schema } } });
export const object = (properties, ...required) => ({ type: 'object', properties, required });
export const string = { type: 'string' };
export const integer = { type: 'integer' };

/** An action that takes a schema as its body and gives it back. */
export const echo = (name, schema) => ({
  name,
  method: 'POST',
  body: { required: true, ...json(schema) },
  responses: { 200: json(schema) },
});

/** Every file of a connector, by path. */
export const generate = (manifest, examples = []) =>
  Object.fromEntries([...connectorFiles({ manifest, bundles: inject('bundles') }), examplesFile(examples)]);

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipDefaultLibCheck: true,
  types: [],
  lib: ['lib.es2022.d.ts'],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
};

const libraries = new Map();

/** A program of these files, which stand in `/project` and nowhere on disk. */
export function programOf(files, options = {}) {
  const texts = new Map(Object.entries(files).map(([path, text]) => [posix.join('/project', path), text]));
  const host = {
    ...ts.createCompilerHost(OPTIONS),
    getCurrentDirectory: () => '/project',
    directoryExists: () => true,
    realpath: (path) => path,
    fileExists: (path) => texts.has(path),
    readFile: (path) => texts.get(path),
    getSourceFile(path, language) {
      if (texts.has(path)) return ts.createSourceFile(path, texts.get(path), language, true);
      if (!libraries.has(path)) libraries.set(path, ts.createSourceFile(path, ts.sys.readFile(path), language));
      return libraries.get(path);
    },
  };
  return ts.createProgram(
    [...texts.keys()].filter((path) => /\.m?ts$/.test(path)),
    { ...OPTIONS, ...options },
    host,
  );
}

/** The compiler's complaints, each with the line that it is about. */
export function errorsOf(program) {
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const line = file?.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
    return `${line?.trim()} => ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
}

/**
 * Checks code that uses a connector as `client`, with its types under `api`. A line that starts with `!` must not
 * compile, and `same<A, B>()` compiles only when each type is assignable to the other.
 */
export function typeErrors(manifest, code, otherFiles = {}) {
  const main = `
    import * as api from './index.js';
    const client = api.createClient();
    type Same<A, B> = 0 extends 1 & (A | B) ? false : [A, B] extends [B, A] ? true : false;
    declare function same<A, B>(...differ: Same<A, B> extends true ? [] : [never]): void;
    ${code.replace(/^\s*!(.*)/gm, '/* must fail: $1 */ // @ts-expect-error\n$1')}`;
  return errorsOf(programOf({ ...generate(manifest), ...otherFiles, 'main.ts': main }));
}
