import { type AuthCall, unusedCredentials } from '@oas/auth';
import { OasError } from '@oas/core';
import type { Api } from '../api.ts';
import type { ClientOptions } from '../options.ts';
import type { Parts } from '../parts.ts';
import { resolveSettings, type Settings } from '../settings.ts';
import type { Connection } from './types.ts';

/** Each connector has its own copy of this table. So no action is ever sent to another API, with that one's credentials. */
const connections = new WeakMap<Connection, Settings>();

/** A connection to an API. Throws an `OasError` with the code `usage` for an option that is wrong. */
export function connect(api: Api, parts: Parts, options: ClientOptions = {}): Connection {
  // A misspelt name could not be noticed, since no list of the actions is at hand.
  if (options.effects)
    throw new OasError('usage', 'connect takes no effects: set them when you generate the connector');
  const settings = resolveSettings(api, options, parts);
  const connection = { close: settings.close };
  connections.set(connection, settings);
  return connection;
}

/** The settings behind a connection. */
export function settingsOf(connection: Connection): Settings {
  const settings = connections.get(connection);
  if (settings) return settings;
  throw new OasError('usage', 'an action needs a connection, from connect() of the same actions.js');
}

/** Options that have no effect, and credentials that none of these actions would send. */
export function warnings(connection: Connection, actions: Pick<AuthCall, 'security'>[]): string[] {
  const { servers, auth } = settingsOf(connection);
  return [...servers.warnings, ...unusedCredentials(auth.plan, auth.options, actions)];
}
