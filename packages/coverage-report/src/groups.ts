import type { CompatibilityIssue } from '@oas/model';

/** The issues that share a value of one field, in the order in which the values first appear. */
export function groupIssues<Field extends 'support' | 'construct'>(
  issues: readonly CompatibilityIssue[],
  field: Field,
): Map<CompatibilityIssue[Field], CompatibilityIssue[]> {
  const groups = new Map<CompatibilityIssue[Field], CompatibilityIssue[]>();
  for (const issue of issues) {
    const group = groups.get(issue[field]);
    if (group) group.push(issue);
    else groups.set(issue[field], [issue]);
  }
  return groups;
}
