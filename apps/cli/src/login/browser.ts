import { spawn } from 'node:child_process';

/** No shell is involved, so nothing in a URL is read as a command. */
const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Shows an http or https URL in the program that `BROWSER` names, or else, at a terminal, in the system's browser. */
export function openBrowser(url: string): void {
  const { BROWSER: chosen } = process.env;
  if (!chosen && !process.stderr.isTTY) return;
  const [program, ...args] = chosen ? [chosen] : (OPENERS[process.platform] ?? ['xdg-open']);
  // The URL has been printed, so a machine with no browser needs no error.
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
