import type { FixturePart, FixtureRequest } from '@oas/model';
import { parseJson } from '@oas/runtime';
import { expect } from 'vitest';
import { type Message, readParts } from '../server/http.ts';
import type { Arrival } from '../server/server.ts';

/** Asserts that a request is as a fixture says. */
export function checkRequest(arrival: Arrival, wanted: FixtureRequest): void {
  const { headers, body } = arrival;
  checkText('the method', arrival.method, wanted.method);
  checkText('the URL', arrival.url, wanted.url);
  checkText('the body', body.toString(), wanted.body);
  checkText('the body as base64', body.toString('base64'), wanted.base64);
  for (const [name, value] of Object.entries(wanted.headers ?? {})) checkText(name, headers[name] ?? null, value);
  for (const [name, texts] of Object.entries(wanted.headersInclude ?? {})) {
    for (const text of texts) expect(headers[name], name).toContain(text);
  }
  if ('json' in wanted) expect(parseJson(body.toString()), 'the JSON body').toEqual(wanted.json);
  if (wanted.form) expect(Object.fromEntries(new URLSearchParams(body.toString()))).toMatchObject(wanted.form);
  if (wanted.parts) expect(partsOf(arrival), 'the parts').toMatchObject(wanted.parts);
  if ('tls' in wanted) expect(arrival.tls, 'TLS').toBe(wanted.tls);
  if ('clientCertificate' in wanted) expect(arrival.clientCertificate).toBe(wanted.clientCertificate);
}

function checkText(what: string, actual: string | null, wanted: string | string[] | null | undefined): void {
  if (Array.isArray(wanted)) expect(actual, what).toBeOneOf(wanted);
  else if (wanted !== undefined) expect(actual, what).toBe(wanted);
}

function partsOf(message: Message): FixturePart[] {
  return readParts(message).map((part) => {
    const { 'content-disposition': disposition = '', 'content-type': type = 'text/plain' } = part.headers;
    return {
      name: /[; ]name="([^"]*)"/.exec(disposition)?.[1],
      filename: /filename="([^"]*)"/.exec(disposition)?.[1],
      contentType: type.replace(/;.*/, ''),
      headers: part.headers,
      text: part.body.toString(),
      parts: partsOf(part),
    };
  });
}
