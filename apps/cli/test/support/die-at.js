// Preloaded into the CLI: sends it SIGNAL, and says so on stdout, just before its STEP-th change to the file system, or before it writes TEXT.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let steps = 0;
for (const name of ['writeFileSync', 'copyFileSync', 'renameSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    steps += 1;
    const { STEP, TEXT } = process.env;
    if (steps === Number(STEP) || (TEXT && String(args[1]).includes(TEXT))) {
      fs.writeSync(1, 'signal\n');
      process.kill(process.pid, process.env.SIGNAL);
    }
    return original(...args);
  };
}
syncBuiltinESMExports();
