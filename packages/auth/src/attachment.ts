import type { Authorization } from './types.ts';

/** What one scheme adds to a request. */
export interface Attachment
  extends Partial<
    Pick<Authorization, 'headers' | 'query' | 'cookies' | 'tls' | 'warnings' | 'advice' | 'sign' | 'signer'>
  > {
  secrets: readonly string[];
  /** After a 401: what to attach instead, if anything. */
  renew?: (response: Parameters<NonNullable<Authorization['renew']>>[0]) => Promise<Attachment | undefined>;
}

/** Joins what the schemes of one alternative attach. Only the one in `Authorization` can sign or renew. */
export function combine(schemes: readonly string[], attachments: Attachment[]): Authorization {
  const all: Authorization = { schemes, headers: {}, query: {}, cookies: {}, secrets: [] };
  for (const attachment of attachments) {
    const { headers, query, cookies, tls, secrets, sign, signer, renew, advice, warnings } = attachment;
    if (headers) all.headers = { ...all.headers, ...headers };
    if (query) all.query = { ...all.query, ...query };
    if (cookies) all.cookies = { ...all.cookies, ...cookies };
    if (tls) all.tls = tls;
    if (sign) all.sign = sign;
    if (signer) all.signer = signer;
    if (advice) all.advice = advice;
    if (warnings?.length) all.warnings = warnings;
    all.secrets = all.secrets.concat(secrets);
    if (!renew) continue;
    all.renew = async (response) => {
      const renewed = await renew(response);
      if (!renewed) return undefined;
      // What was rejected may still be echoed, so it stays a secret.
      const others = attachments.filter((other) => other !== attachment);
      return combine(schemes, [...others, renewed, { secrets }]);
    };
  }
  return all;
}
