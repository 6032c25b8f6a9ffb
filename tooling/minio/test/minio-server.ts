import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { freePort, untilUp } from '@oas/testkit';

const PROGRAM = process.env.MINIO ? resolve(process.env.MINIO) : 'minio';

/** Starts an empty MinIO on loopback, which takes these keys in this region. `stop` removes every trace. */
export async function startMinio({ accessKeyId, secretAccessKey, region }) {
  const address = `127.0.0.1:${await freePort()}`;
  const home = mkdtempSync(join(tmpdir(), 'oas-minio-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    MINIO_ROOT_USER: accessKeyId,
    MINIO_ROOT_PASSWORD: secretAccessKey,
    MINIO_SITE_REGION: region,
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
  };
  const words = ['server', join(home, 'data'), '--quiet', '--address', address];
  const server = spawn(PROGRAM, words, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const closed = new Promise((done) => server.on('close', done));
  const stop = async () => {
    server.kill('SIGKILL');
    await closed;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  const origin = `http://${address}`;
  try {
    await once(server, 'spawn');
    await untilUp(`${origin}/minio/health/cluster`, server);
  } catch (cause) {
    await stop();
    throw new Error(`could not run ${PROGRAM}; put minio on PATH, or name it in MINIO`, { cause });
  }
  return { origin, stop };
}
