import { parseJson } from '@oas/core';
import type { FixturePart, FixtureRequest } from '@oas/model';
import { expectEqual, expectMatch, expectOneOf, expectText, Mismatch, show } from '../expectations.ts';
import { type Message, readParts } from '../server/http.ts';
import type { Arrival } from '../server/server.ts';

/** Asserts that a request is as a fixture says. */
export function checkRequest(arrival: Arrival, wanted: FixtureRequest): void {
  const { headers, body } = arrival;
  checkText('the method', arrival.method, wanted.method);
  checkText('the URL', arrival.url, wanted.url);
  checkText('the body', body.toString(), wanted.body);
  checkText('the body as base64', body.toString('base64'), wanted.base64);
  for (const [name, value] of Object.entries(wanted.headers ?? {}))
    checkText(`the header ${name}`, headers[name] ?? null, value);
  for (const [name, texts] of Object.entries(wanted.headersInclude ?? {})) {
    for (const text of texts) expectText(`the header ${name}`, headers[name], text);
  }
  if ('json' in wanted) expectEqual('the JSON body', jsonIn(body.toString()), wanted.json);
  if (wanted.form) expectMatch('the form', Object.fromEntries(new URLSearchParams(body.toString())), wanted.form);
  if (wanted.parts) expectMatch('the parts', partsOf(arrival), wanted.parts);
  if ('tls' in wanted) expectEqual('TLS', arrival.tls, wanted.tls);
  if ('clientCertificate' in wanted)
    expectEqual('a client certificate', arrival.clientCertificate, wanted.clientCertificate);
}

function checkText(what: string, actual: string | null, wanted: string | string[] | null | undefined): void {
  if (wanted !== undefined) expectOneOf(what, actual, [wanted].flat());
}

function jsonIn(body: string): unknown {
  try {
    return parseJson(body);
  } catch {
    throw new Mismatch('the body', 'JSON', show(body));
  }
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
