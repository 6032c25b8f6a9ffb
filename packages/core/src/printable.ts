/** Text that is safe in a terminal: control characters but tab and line feed, and bidirectional overrides, are shown as `�`. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
