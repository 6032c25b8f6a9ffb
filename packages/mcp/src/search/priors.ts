import type { Action } from '@oas/model';

const PRIORS = { prominence: 0.06, pathSegment: -0.01, unsettled: -0.1 };

/** A resource with this many actions on and below it is as prominent as any. */
const MANY_ACTIONS = 30;

/** Deeper segments are not counted, since the cost grows with the square of the depth. */
const MAX_DEPTH = 16;

/**
 * How likely each action is to be wanted, whatever the request. A document has no figures of use, but an API builds most
 * around the resources that matter most, and gives them short paths.
 */
export function priorsOf(actions: Action[]): number[] {
  const sizes = new Map<string, number>();
  for (const action of actions) {
    let owner = '';
    for (const segment of resourceOf(action)) {
      owner += `/${segment}`;
      sizes.set(owner, (sizes.get(owner) ?? 0) + 1);
    }
  }

  return actions.map((action) => {
    const size = sizes.get(`/${resourceOf(action).join('/')}`) ?? 1;
    const prominence = Math.min(1, Math.log(size) / Math.log(MANY_ACTIONS));
    const isUnsettled = action.deprecated || /\/v\d+(alpha|beta)/.test(action.path);
    return (
      PRIORS.prominence * prominence +
      PRIORS.pathSegment * action.path.split('/').length +
      (isUnsettled ? PRIORS.unsettled : 0)
    );
  });
}

/** The fixed segments of the path, so that a collection and its items are one resource. */
function resourceOf({ path }: Action): string[] {
  const segments = path.replace(/\.json$/, '').split('/', MAX_DEPTH);
  return segments.filter((segment) => segment !== '' && !segment.includes('{'));
}
