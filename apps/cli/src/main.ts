import { createProgram } from './program.ts';
import { reportFailure } from './terminal/failure.ts';
import { endOnClosedPipe } from './terminal/output.ts';

endOnClosedPipe();
try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
