import { convert } from '@oas/swagger2-convert';

const pet = { name: 'pet', in: 'body', required: true, schema: { $ref: '#/definitions/Pet' } };

export default convert({
  swagger: '2.0',
  info: { title: 'Pets', version: '1' },
  consumes: ['application/json'],
  paths: { '/pets': { post: { parameters: [pet], responses: { 204: { description: 'Done' } } } } },
  definitions: { Pet: { type: 'object' } },
}).document;
