import type { Action, FixtureCall } from '@oas/model';
import type { Leg, Obstacle } from './leg.ts';

function isRewritten(target: string): boolean {
  const { pathname, search } = new URL(`http://api.test${target}`);
  return pathname + search !== target;
}

/** By the Fetch standard. workerd has a rule of its own for methods. */
export const FORBIDDEN_METHOD: Obstacle = {
  name: 'a forbidden method',
  reason: 'the method',
  applies: ({ method }) => /^(CONNECT|TRAC[EK])$/i.test(method),
};

/** What no platform's `fetch` can send. */
export const FETCH_OBSTACLES: readonly Obstacle[] = [
  {
    name: 'a body with GET or HEAD',
    reason: 'no body',
    applies: ({ method }, { input }) => /^(GET|HEAD)$/.test(method) && input?.body !== undefined,
  },
  {
    name: 'a path or query that the URL parser rewrites',
    reason: 'rewrite the path or query',
    applies: (_, { request }) => request?.url !== undefined && [request.url].flat().every(isRewritten),
  },
  {
    name: 'a client certificate',
    reason: 'client certificate',
    applies: (_, { request }) => request?.clientCertificate === true,
  },
];

/** The first obstacle that stands in the way of a call. */
export const obstacleAmong = (
  obstacles: readonly Obstacle[],
  action: Action,
  call: FixtureCall,
): Obstacle | undefined => obstacles.find(({ applies }) => applies(action, call));

/** A leg that sends through `fetch`, and so must refuse what meets an obstacle. Its platform decides whom TLS trusts. */
export function throughFetch(leg: Leg, obstacles: readonly Obstacle[]): Leg {
  return async (manifest, { tls: _, ...options }) => ({
    ...(await leg(manifest, options)),
    obstacleTo: (action, call) => obstacleAmong(obstacles, action, call),
  });
}
