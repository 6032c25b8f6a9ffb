/** Why a list cannot be read to its end. */
export class PagingError extends Error {
  override readonly name = 'PagingError';
  readonly code = 'pagination_failed';
}

/** An error that a setting would settle. `setting` is a sample of it. */
export const unsettled = (seen: string, setting: string): PagingError =>
  new PagingError(`${seen}; set ${setting} in the pagination option or in x-oas-pagination`);
