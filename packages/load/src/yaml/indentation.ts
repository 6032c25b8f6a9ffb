// YAML wants the later lines of a quoted string or a flow collection to be indented beyond its key. PyYAML does not, so
// documents are published without. js-yaml refuses these two:
// - `TiMessengerTestTreiber.yaml` in gematik/TI-Messenger-Testsuite, release 3.1.1: descriptions go on at their key's depth.
// - `examples/v3.0/api-with-examples.yaml` in OAI/OpenAPI-Specification, at 8a387ac: a closing brace stands too far left.
import { checkLimit } from '../limits.ts';

const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'`;

const GAP = String.raw`(?: +|(?=\r?\n))`;
/** YAML allows a key on one line 1,024 characters. */
const KEY = String.raw`(?:"[^"\n]*"|'[^'\n]*'|[^\s"'[{#|>](?:[^\n#]|(?<=\S)#){0,1024}?):`;

/** What stands before a value on its line: indentation and dashes, then a key, then an anchor or tag. */
const LEAD = new RegExp(String.raw`( *(?:-${GAP})*)(${KEY}${GAP})?(?:[&!]\S+${GAP})*`, 'y');

const FLOW_TOKEN = new RegExp(String.raw`(?<![^\s,:[{])(?:${QUOTED})|(?<=\s)#.*|[[\]{}]`, 'g');

/** Indents the later lines of quoted strings and flow collections, where indentation has no meaning. */
export function indentContinuations(text: string, name: string): string {
  let mended = '';
  let copied = 0;
  /** Lines indented further than this belong to the block or plain scalar above them. */
  let scalarIndent = Number.POSITIVE_INFINITY;
  /** That of the key or dash above, while it waits for its value. */
  let waitingIndent: number | undefined;

  for (let start = 0; start < text.length; ) {
    let end = lineEnd(text, start);
    const indent = text.slice(start, end).search(/\S/);
    if (indent >= 0 && indent <= scalarIndent) {
      LEAD.lastIndex = start;
      const [lead = '', margin = '', key] = LEAD.exec(text) ?? [];
      const value = start + lead.length;
      const isDelimited = /["'[{]/.test(text.charAt(value));
      const isScalar = !isDelimited && /[^\s#]/.test(text.charAt(value));
      const hasDash = margin.length > indent;
      const ownerIndent = key ? margin.length : hasDash ? indent : waitingIndent;
      scalarIndent = isScalar ? (ownerIndent ?? indent) : Number.POSITIVE_INFINITY;
      waitingIndent = isScalar || isDelimited ? undefined : ownerIndent;
      if (isDelimited) {
        const close = delimitedEnd(text, value);
        if (close === undefined) break;
        const lines = text.slice(value, close).split('\n');
        checkLimit('bytes', mended.length + lines.length * margin.length, () => name);
        mended += text.slice(copied, value) + indentLater(lines, margin.length + 1);
        copied = close;
        end = lineEnd(text, close);
      }
    }
    start = end + 1;
  }
  return mended + text.slice(copied);
}

function lineEnd(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end < 0 ? text.length : end;
}

function delimitedEnd(text: string, start: number): number | undefined {
  let level = 0;
  FLOW_TOKEN.lastIndex = start;
  for (let token = FLOW_TOKEN.exec(text); token; token = FLOW_TOKEN.exec(text)) {
    if (token[0] === '[' || token[0] === '{') level++;
    else if (token[0] === ']' || token[0] === '}') level--;
    if (level <= 0) return FLOW_TOKEN.lastIndex;
  }
  return undefined;
}

function indentLater([first, ...later]: string[], indent: number): string {
  return [first, ...later.map((line) => line.replace(/^ *(?=[^\r ])/, (margin) => margin.padEnd(indent)))].join('\n');
}
