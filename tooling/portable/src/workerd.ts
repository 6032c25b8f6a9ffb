import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { programOf, QUIET } from './platforms.ts';

/** A Worker on 127.0.0.1. */
export interface Workerd {
  origin: string;
  close(): void;
}

const MAIN = 'worker.js';

/**
 * Serves `worker.js` of a folder, with every other module in it as it is: nothing is bundled. The Worker has no Node
 * API, can reach nothing but 127.0.0.1, and trusts only the certificates given.
 */
export async function startWorkerd(folder: string, certificates: string[] = []): Promise<Workerd> {
  writeFileSync(join(folder, 'config.capnp'), configOf(folder, certificates));
  const args = ['serve', 'config.capnp', '--control-fd=1'];
  const child = spawn(programOf('workerd'), args, { cwd: folder, env: QUIET, stdio: ['ignore', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (!line) throw new Error('workerd did not start');
  return { origin: `http://127.0.0.1:${JSON.parse(line).port}`, close: () => child.kill('SIGKILL') };
}

function configOf(folder: string, certificates: string[]): string {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const others = files.filter((file) => /\.js(on)?$/.test(file) && file !== MAIN);
  const modules = [MAIN, ...others].map(
    (file) => `(name = "${file}", ${file.endsWith('.js') ? 'esModule' : 'json'} = embed "${file}")`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [${modules.join(',\n')}],
      compatibilityDate = "2026-12-01",
      compatibilityFlags = ["no_nodejs_compat", "no_nodejs_compat_v2", "disallow_eval_during_startup"],
      globalOutbound = "loopback",
    )),
    (name = "loopback", network = (
      allow = ["127.0.0.1/32"],
      tlsOptions = (trustedCertificates = ${JSON.stringify(certificates)}),
    )),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`;
}
