import { createHash } from 'node:crypto';
import { placeOf, textOf } from '@oas/core';
import type { Diagnostic } from '@oas/model';
import { checkLimit } from './limits.ts';
import { parseText } from './parse.ts';
import type { Parsed } from './parsed.ts';
import type { Content } from './read/source.ts';

const CR = 0x0d;

/** Whether bytes have no CR and no byte order mark, which starts with a byte beyond ASCII. */
const isPlain = (bytes: Uint8Array): boolean => (bytes[0] ?? 0) < 0x80 && !bytes.includes(CR);

/** A parsed file. */
export interface ArchivedFile extends Parsed {
  /** Unique among the files of one document. */
  name: string;
  /** Names the place of a pointer, as `api.yaml:41:19`. */
  at(pointer: string): string;
}

/** Every file read for one document, kept for positions and the content hash. */
export class Archive {
  readonly diagnostics: Diagnostic[] = [];
  /** What the hash is made from. */
  readonly #contents: (Uint8Array | string)[] = [];
  readonly #byUrl = new Map<string, ArchivedFile>();
  readonly #byName = new Map<string, ArchivedFile>();
  #bytes = 0;

  /** Counts bytes towards the size limit. */
  charge(bytes: number, name: string): void {
    this.#bytes += bytes;
    checkLimit('bytes', this.#bytes, () => name);
  }

  decode({ content, name, label = name }: Content): string {
    this.charge(content.length, label);
    const text = textOf(content, label);
    // Plain UTF-8 need not be encoded again, which takes longer than hashing it.
    this.#contents.push(typeof content === 'string' || !isPlain(content) ? text : content);
    return text;
  }

  async parse(content: Content): Promise<ArchivedFile> {
    const label = content.label ?? content.name;
    const parsed = await parseText(this.decode(content), label);
    const name = this.#byName.has(content.name) ? `${content.name} (${this.#byName.size + 1})` : content.name;
    const file = { ...parsed, name, at: (pointer: string) => placeOf(label, parsed.positionsOf([pointer])[0]) };
    this.#byName.set(name, file);
    if (!this.#byUrl.has(content.url)) this.#byUrl.set(content.url, file);
    for (const { message, pointer, reading } of parsed.irregularities)
      this.warn(file, pointer, `${message}: ${reading}`);
    return file;
  }

  /** Notes a fault in how a file is written, which belongs to no one construct. */
  warn({ name }: ArchivedFile, pointer: string, message: string): void {
    this.diagnostics.push({
      construct: 'openapi.openapi',
      support: 'repaired',
      severity: 'warning',
      message,
      pointer,
      file: name,
    });
  }

  byUrl(url: string): ArchivedFile | undefined {
    return this.#byUrl.get(url);
  }

  withPositions(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const placed = diagnostics.map((diagnostic) => ({ ...diagnostic }));
    const byFile = new Map<string | undefined, Diagnostic[]>();
    for (const diagnostic of placed) {
      const group = byFile.get(diagnostic.file) ?? [];
      byFile.set(diagnostic.file, group);
      group.push(diagnostic);
    }
    for (const [name = '', group] of byFile) {
      const positions = this.#byName.get(name)?.positionsOf(group.map(({ pointer }) => pointer));
      for (const [index, diagnostic] of group.entries()) Object.assign(diagnostic, positions?.[index]);
    }
    return placed;
  }

  contentHash(): string {
    const hash = createHash('sha256');
    for (const [index, content] of this.#contents.entries()) {
      if (index > 0) hash.update('\0');
      hash.update(typeof content === 'string' ? content.replace(/\r\n?/g, '\n') : content);
    }
    return hash.digest('hex');
  }
}
