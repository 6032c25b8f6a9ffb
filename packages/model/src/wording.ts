// What an operation's wording says that it does. `@oas/derive` asks whether a GET writes, and `@oas/paging` whether a
// POST only reads. Each adds the verbs that are safe for its own question: a GET named `export` reads, and a POST may not.

/** Verbs that read whatever the method, with white space between them. */
export const READING_VERBS = 'browse describe fetch find get list lookup query read retrieve search';

/** Verbs that write whatever the method, with white space between them. */
export const WRITING_VERBS = `acknowledge add apply approve assign cancel clear consume create delete dequeue destroy
  disable enable execute insert mark migrate modify publish purge remove reset revoke send set submit upsert`;

/** An `operationId` without its group: `Stop` in `Jobs_Stop`, and `stop` in `jobs.stop` and `jobs/stop`. */
export const ownName = (operationId: string): string => operationId.split(/[/.:]|_(?=\p{Lu})/u).at(-1) ?? '';
