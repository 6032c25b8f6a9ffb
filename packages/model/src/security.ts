/** The `security` of an operation: alternatives, each naming schemes that are all needed, with their scopes. */
export type Security = readonly Readonly<Record<string, readonly string[]>>[];

/** The choices of an auth plan that decide which schemes an operation sends. */
export interface SchemeChoices {
  /** Sent, if set, where no `security` is in force. */
  defaultScheme?: string | undefined;
  /** Sent together, in place of each operation's alternatives. */
  pinned?: readonly string[] | undefined;
}

/**
 * The ways in which an operation may authenticate: the pinned schemes, else its own `security`, else the default scheme.
 * An operation with `security: []` is anonymous, whatever is pinned.
 */
export function alternativesFor<Scopes extends readonly string[]>(
  { pinned, defaultScheme }: SchemeChoices,
  security: readonly Record<string, Scopes>[] | undefined,
): readonly Record<string, Scopes | never[]>[] {
  if (security?.length === 0) return security;
  if (pinned?.length) {
    const scopesOf = (name: string) => security?.find((requirement) => Object.hasOwn(requirement, name))?.[name] ?? [];
    return [Object.fromEntries(pinned.map((name) => [name, scopesOf(name)]))];
  }
  return security ?? (defaultScheme === undefined ? [] : [{ [defaultScheme]: [] }]);
}
