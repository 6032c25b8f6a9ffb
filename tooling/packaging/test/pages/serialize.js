import { decodeBody, serializeBody } from '@oas/serialize';
import { compileParameters } from '@oas/serialize/parameters';

const addPhoto = compileParameters('/api/pets/{id}', [
  { name: 'id', in: 'path', required: true, style: 'matrix' },
  { name: 'color', in: 'query', style: 'deepObject' },
]);
const { target } = addPhoto({ path: { id: 7 }, query: { color: { R: 100, G: 200 } } });

const schema = { type: 'object', properties: { title: { type: 'string' }, photo: { format: 'binary' } } };
const photo = new File([Uint8Array.of(0, 255)], 'rex.png', { type: 'image/png' });
const { contentType, body } = serializeBody('multipart/form-data', { schema }, { title: 'Café', photo });

const chunks = body[Symbol.asyncIterator] ? await Array.fromAsync(body) : [body];
await fetch(target, { method: 'POST', headers: { 'content-type': contentType }, body: new Blob(chunks) });

const pet = { schema: { type: 'object', properties: { id: { type: 'integer' } } } };
export default decodeBody('application/xml', new TextEncoder().encode('<pet><id>7</id></pet>'), pet);
