import { openAsBlob, statSync } from 'node:fs';
import { isObject, type JsonObject, messageOf, OasError, parseExactJson } from '@oas/core';
import { noteInput } from '../own-inputs.ts';
import { readArgumentFile } from './files.ts';

/** The JSON object that an option gives in place, as `@file`, or as `-` for standard input. Every digit is kept. */
export async function readJsonArgument(flag: string, argument: string): Promise<JsonObject> {
  const file = argument === '-' ? argument : /^@(.+)/s.exec(argument)?.[1];
  const text = file === undefined ? argument : await readArgumentFile(flag, file);
  let value: unknown;
  try {
    value = parseExactJson(text);
  } catch (error) {
    throw new OasError('usage', `${flag} is not valid JSON: ${text.trim() ? messageOf(error) : 'it is empty'}`, {
      at: file && placeOf(error, text, file === '-' ? 'standard input' : file),
      hint: file ? undefined : `quote it for your shell, or put it in a file and pass ${flag} @FILE`,
    });
  }
  if (isObject(value)) return value;
  throw new OasError('usage', `${flag} must be a JSON object`);
}

/** A file as a body, read as it is sent. */
export async function readBodyFile(path: string): Promise<Blob> {
  noteInput(path);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return openAsBlob(path);
  throw new OasError('usage', `--body-file ${path} is not a file`);
}

function placeOf(error: unknown, text: string, name: string): string {
  const position = /position (\d+)/.exec(messageOf(error))?.[1];
  if (position === undefined) return name;
  const lines = text.slice(0, Number(position)).split('\n');
  return `${name}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
