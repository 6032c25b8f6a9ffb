import type { SecurityScheme } from '../types.ts';

const NAME = /(^|[-_])(sudo|impersonate|on[-_]?behalf[-_]?of|(act|run)[-_]?as)([-_]?user([-_]?(id|name))?)?$/i;

/**
 * Whether an API key only names the user to act as, like Gitea's `Sudo`. A document can describe that only as a scheme,
 * though it proves nothing by itself and is no secret.
 */
export const namesActingUser = ({ type, name = '' }: SecurityScheme): boolean => type === 'apiKey' && NAME.test(name);
