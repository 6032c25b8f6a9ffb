// Preloaded into every process: leaves its peak resident memory, in KiB, in a file.
const { readFileSync, writeFileSync } = require('node:fs');

// On Linux `maxRSS` starts from the size of the parent at the fork.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : String(process.resourceUsage().maxRSS);

process.on('exit', () => writeFileSync(`${__dirname}/peak-${process.pid}`, peak()));
process.on('SIGTERM', () => process.exit(0));
