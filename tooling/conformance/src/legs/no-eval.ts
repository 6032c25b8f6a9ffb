import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import type { Connectors } from '../connectors.ts';
import type { Leg } from './leg.ts';
import { GUEST_MODULE, remoteLeg } from './remote.ts';

const PROGRAM = `import { createGuest } from ${JSON.stringify(pathToFileURL(GUEST_MODULE))};
const answer = createGuest((path) => import('./' + path));
process.on('message', async (message) => process.send(await answer(message)));`;

/** Calls the connectors of `root` in a Node that may make no code from strings. That process ends with this one. */
export function noEvalLeg(root: string, generate: Connectors): Leg {
  const flags = ['--disallow-code-generation-from-strings', '--input-type=module', '--eval', PROGRAM];
  const guest = spawn(process.execPath, flags, { cwd: root, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const ended = new AbortController();
  guest.on('exit', (status) => ended.abort(`the guest ended with status ${status}`));
  return remoteLeg(generate, async (message) => {
    guest.send(message);
    const [answer] = await once(guest, 'message', { signal: ended.signal });
    return answer;
  });
}
