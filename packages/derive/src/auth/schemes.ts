import type { SecurityScheme } from '@oas/model';
import type { Located } from '@oas/resolve';
import { isToken } from '../http.ts';
import { descriptionOf } from '../reading/descriptions.ts';
import { defined, entries, field, oneOf, patternedFields, text } from '../reading/fields.ts';
import type { Reading } from '../reading/reading.ts';
import { readSigV4 } from './sigv4.ts';
import type { Schemes } from './usage.ts';

const HTTP_SCHEMES = ['basic', 'bearer', 'digest'];
const FLOW_URLS = ['authorizationUrl', 'deviceAuthorizationUrl', 'tokenUrl', 'refreshUrl'];
const TYPES = ['apiKey', 'http', 'oauth2', 'openIdConnect', 'mutualTLS'] as const;

type Fields = Omit<SecurityScheme, 'env'>;

/** Reads `components.securitySchemes`, without variables. One that cannot be sent is left out. */
export function readSchemes(reading: Reading, components: Located | undefined): Schemes {
  const declared = entries(components && field(components, 'securitySchemes'));
  return Object.fromEntries(
    declared.flatMap(([name, place]): [string, SecurityScheme][] => {
      const object = reading.follow(place);
      const fields = object.problem ?? readScheme(reading, object);
      if (typeof fields === 'string') {
        reading.note('unsupported', 'security-scheme.type', object, `the scheme ${name} is left out: ${fields}`);
        return [];
      }
      return [[name, { ...fields, ...defined({ description: descriptionOf(reading, place, object) }), env: {} }]];
    }),
  );
}

/** The fields of a scheme, or why it cannot be used. */
function readScheme(reading: Reading, object: Located): Fields | string {
  const written = text(object, 'type');
  const type = oneOf(TYPES, written);
  switch (type) {
    case 'apiKey':
      return readSigV4(reading, object) ?? readApiKey(object);
    case 'http': {
      const scheme = text(object, 'scheme')?.trim() ?? '';
      return isToken(scheme) ? { type, scheme: oneOf(HTTP_SCHEMES, scheme) ?? scheme } : 'it names no HTTP scheme';
    }
    case 'oauth2':
      return { type, flows: readFlows(object), ...defined({ oauth2MetadataUrl: text(object, 'oauth2MetadataUrl') }) };
    case 'openIdConnect':
      return { type, ...defined({ openIdConnectUrl: text(object, 'openIdConnectUrl') || undefined }) };
    case 'mutualTLS':
      return { type };
    default: {
      const scheme = oneOf(HTTP_SCHEMES, written);
      if (!scheme) return written === undefined ? 'it has no type' : `"${written}" is no type of scheme`;
      reading.note('repaired', 'security-scheme.type', object, `type: ${written} is read as the HTTP scheme`);
      return { type: 'http', scheme };
    }
  }
}

function readApiKey(object: Located): Fields | string {
  const location = oneOf(['header', 'query', 'cookie'], text(object, 'in'));
  const name = text(object, 'name')?.trim();
  if (!location) return 'an API key must be in a header, query or cookie';
  if (!name) return 'the API key has no name';
  if (location === 'header' && !isToken(name)) return `"${name}" cannot be the name of a header`;
  return { type: 'apiKey', in: location, name };
}

function readFlows(object: Located): SecurityScheme['flows'] {
  return Object.fromEntries(
    patternedFields(field(object, 'flows')).map(([name, flow]) => [
      name,
      defined(Object.fromEntries(FLOW_URLS.map((url) => [url, text(flow, url) || undefined]))),
    ]),
  );
}
