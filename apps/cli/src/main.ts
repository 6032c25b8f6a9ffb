import { createProgram } from './program.ts';
import { reportFailure } from './terminal/failure.ts';
import { endOnClosedOutput } from './terminal/output.ts';

endOnClosedOutput();
try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
