// HTTP/1.1 is read and written here because node:http refuses methods that it does not know.

/** Header fields by lower-case name, and the bytes after them: a request or a multipart part. */
export interface Message {
  headers: Record<string, string>;
  body: Buffer;
}

/** A request as it arrived. */
export interface Request extends Message {
  method: string;
  url: string;
}

/** A response to send. */
export interface Reply extends Message {
  status: number;
}

/** The request in these bytes, or undefined while it is incomplete. */
export function readRequest(bytes: Buffer): Request | undefined {
  const lineEnd = bytes.indexOf('\r\n');
  const message = lineEnd < 0 ? undefined : readMessage(bytes.subarray(lineEnd));
  if (!message) return undefined;
  const { headers } = message;
  const body = headers['transfer-encoding'] ? joinChunks(message.body) : message.body;
  if (!body || body.length < Number(headers['content-length'] ?? 0)) return undefined;
  const [method = '', url = ''] = bytes.toString('latin1', 0, lineEnd).split(' ');
  return { method, url, headers, body };
}

/** The parts of a multipart message; none if it is not one, or lacks its closing delimiter. */
export function readParts({ headers, body }: Message): Message[] {
  const boundary = /^multipart\/.*boundary="?([^";]+)/i.exec(headers['content-type'] ?? '')?.[1];
  const pieces = `\r\n${body.toString('latin1')}`.split(`\r\n--${boundary}`);
  if (boundary === undefined || !pieces.at(-1)?.startsWith('--')) return [];
  return pieces.slice(1, -1).flatMap((piece) => readMessage(Buffer.from(piece, 'latin1')) ?? []);
}

/** The bytes of the reply to a request with this method. */
export function writeReply({ status, headers, body }: Reply, method: string): Buffer {
  const fields = { ...headers, ...(status !== 204 && { 'content-length': body.length }) };
  const lines = [`HTTP/1.1 ${status} Reply`, ...Object.entries(fields).map((field) => field.join(': ')), '', ''];
  return Buffer.concat([Buffer.from(lines.join('\r\n')), ...(method === 'HEAD' ? [] : [body])]);
}

/** `bytes` starts with the line break that ends the request line or the delimiter. */
function readMessage(bytes: Buffer): Message | undefined {
  const end = bytes.indexOf('\r\n\r\n');
  if (end < 0) return undefined;
  const headers: Record<string, string> = Object.create(null);
  for (const [, name = '', value = ''] of bytes.toString('utf8', 0, end).matchAll(/\r\n([^:]+): *([^\r]*)/g)) {
    const key = name.toLowerCase();
    headers[key] = key in headers ? `${headers[key]}, ${value}` : value;
  }
  return { headers, body: bytes.subarray(end + 4) };
}

function joinChunks(bytes: Buffer): Buffer | undefined {
  const chunks: Buffer[] = [];
  for (let at = 0; ; ) {
    const start = bytes.indexOf('\r\n', at) + 2;
    if (start < 2) return undefined;
    const size = Number.parseInt(bytes.toString('latin1', at, start), 16);
    at = start + size + 2;
    if (bytes.length < at) return undefined;
    if (size === 0) return Buffer.concat(chunks);
    chunks.push(bytes.subarray(start, start + size));
  }
}
