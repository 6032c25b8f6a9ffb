import { createProgram } from './program.ts';
import { reportFailure } from './terminal/failure.ts';

try {
  await createProgram(process.argv).parseAsync(process.argv);
} catch (error) {
  process.exitCode = reportFailure(error);
}
