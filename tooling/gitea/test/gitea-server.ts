import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { freePort, untilUp } from '@oas/testkit';

const PROGRAM = process.env.GITEA ? resolve(process.env.GITEA) : 'gitea';
const NOBODY = { uid: 65534, gid: 65534 };

const settings = (port) => `
RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`;

/** Starts an empty Gitea on loopback. `command` runs its command line, and `stop` removes every trace. */
export async function startGitea() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'oas-gitea-'));
  const config = join(home, 'app.ini');
  writeFileSync(config, settings(port));

  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) for (const path of [home, config]) chownSync(path, user.uid, user.gid);
  // A packaged Gitea has its git beside it.
  const path = [process.env.GITEA && dirname(PROGRAM), process.env.PATH].filter(Boolean).join(delimiter);
  const options = { ...user, cwd: home, env: { PATH: path, HOME: home, GITEA_WORK_DIR: home } };
  const command = async (...words) =>
    (await promisify(execFile)(PROGRAM, ['--config', config, ...words], options)).stdout;
  const removeHome = () => rmSync(home, { recursive: true, force: true, maxRetries: 5 });

  try {
    await command('migrate');
  } catch (cause) {
    removeHome();
    throw new Error(`could not run ${PROGRAM}; put gitea on PATH, or name it in GITEA`, { cause });
  }

  const web = spawn(PROGRAM, ['--config', config, 'web'], { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(web, 'exit');
  const stop = async () => {
    web.kill('SIGKILL');
    await exited;
    removeHome();
  };

  const origin = `http://127.0.0.1:${port}`;
  await untilUp(`${origin}/api/healthz`, web).catch(async (cause) => {
    await stop();
    throw new Error('Gitea did not start', { cause });
  });
  return { origin, command, stop };
}
