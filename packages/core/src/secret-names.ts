const SECRET =
  /authorization|cookie|secret|pass(w|phrase|code)|pwd|credential|token(?!s)|api.?key|(auth|authentication|bearer|key|jwt|(?<![a-z])pass)$/i;

/** Keys and tokens that mark a request, a place in a list or a record, and open nothing. */
const MARKER =
  /(idempoten(cy|ce)|partition|sort|cache|surrogate|routing|public|foreign|websocket|page|paging|pagination|continuation|next|sync|cursor)[^a-z]?(key|token)$/i;

/** `token_type` and `password_policy` say something about a secret, and hold none. */
const ABOUT_A_SECRET =
  /(type|kind|name|field|url|uri|policy|hint|label|method|mode|version|count|limit|expir[a-z_-]*)$/i;

/**
 * Whether a header, a parameter or a property is named for a secret.
 *
 * @example isSecretName('X-Functions-Key') // true, and false for `Idempotency-Key`
 */
export function isSecretName(name: string): boolean {
  return SECRET.test(name) && !MARKER.test(name) && !ABOUT_A_SECRET.test(name);
}

/** A cookie with a shorter value, as in `lang=en`, is a setting. */
const SHORTEST_SECRET_COOKIE = 8;

/** The secrets in headers that are named for one, or whose lower-case name is among `declared`. */
export function secretsInHeaders(
  headers: Readonly<Record<string, unknown>> | undefined,
  declared: ReadonlySet<string> = new Set(),
): string[] {
  return Object.entries(headers ?? {}).flatMap(([name, value]) => {
    if (typeof value !== 'string' || !(isSecretName(name) || declared.has(name.toLowerCase()))) return [];
    if (!/^cookie$/i.test(name)) return secretIn(name, value);
    const cookies = value.split(/;\s*/).map((pair) => pair.slice(pair.indexOf('=') + 1));
    return cookies.filter((cookie) => cookie.length >= SHORTEST_SECRET_COOKIE);
  });
}

/** The secret in the value of a header or a parameter. In `Bearer abc` the name of the scheme is none. */
export const secretIn = (name: string, value: string): string =>
  /authorization$/i.test(name) ? value.replace(/^\S+ +/, '') : value;
