/** The text of a file: whole, or as a function that hands it to `emit` in pieces, so that a large one is never held. */
export type FileText = string | ((emit: (piece: string) => void) => void);

/** All of a file's text. */
export function wholeText(text: FileText): string {
  if (typeof text === 'string') return text;
  const pieces: string[] = [];
  text((piece) => pieces.push(piece));
  return pieces.join('');
}
