import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './folders.ts';

const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium does not start as root otherwise.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Shows a page in Chromium until the test ends. It resolves, to what to tell the user, only if the browser has gone. */
export function openPage(url: string): Promise<string> {
  const program = process.env.CHROMIUM ?? 'chromium';
  const browser = spawn(program, [...FLAGS, `--user-data-dir=${scratchFolder()}`, url]);
  // Its helper processes hold the pipes, so `close` comes only when none can still write to the profile.
  const closed = once(browser, 'close').catch(() => {});
  for (const output of [browser.stdout, browser.stderr]) output.resume();
  onTestFinished(async () => {
    browser.kill();
    await closed;
  });

  return closed.then(() => `could not run ${program}; put it on PATH, or name a browser in CHROMIUM`);
}
