import type { Action } from '@oas/model';

/** What a module may not declare, and what `actions.js` declares for every API. */
const TAKEN = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield connect createTransport oas unwrap`.split(
    /\s+/,
  ),
);

/** The name of an action's function: that of its method, with `_` after one that is taken. */
export const functionName = ({ methodName }: Action): string => (TAKEN.has(methodName) ? `${methodName}_` : methodName);
