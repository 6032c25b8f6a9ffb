import { type Action, type Input, type Manifest, setOwn } from '@oas/model';
import { isSequential, mediaKind } from '@oas/serialize';
import { isRequired, parameterSchema } from '../parameters.ts';
import { Sampler } from './sampler.ts';

/**
 * A small input for an action, as JSON: its required parts only, without those that a credential fills. It has the
 * right shape and keeps to bounds, but makes no attempt at a `pattern`.
 */
export function sampleInput({ $defs }: Manifest, { parameters, body }: Action): Input {
  const sampler = new Sampler($defs);
  const input: Input = {};
  for (const parameter of parameters.filter(isRequired)) {
    const value = sampler.sample([parameterSchema(parameter)], parameter.name);
    if (parameter.in === 'querystring') input.querystring = value;
    else {
      const part = input[parameter.in] ?? {};
      // Empty text would leave the parameter out.
      setOwn(part, parameter.name, value === '' ? parameter.name : value);
      input[parameter.in] = part;
    }
  }
  if (body?.required) {
    const [mediaType = '', { schema, itemSchema } = {}] = Object.entries(body.content)[0] ?? [];
    const whole = itemSchema !== undefined && isSequential(mediaType) ? { items: itemSchema } : schema;
    const fallback = ['text', 'xml'].includes(mediaKind(mediaType)) ? 'string' : 'object';
    input.body = sampler.sample([whole ?? { type: fallback }], 'body', body.credentialFields);
  }
  return input;
}
