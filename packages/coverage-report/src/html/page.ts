import { createHash } from 'node:crypto';
import type { CompatibilityIssue, CompatibilityReport } from '@oas/model';
import { groupIssues } from '../groups.ts';
import { SUPPORT_MEANINGS } from '../support.ts';
import { counted, filePosition, totals } from '../wording.ts';
import { html, type Markup } from './markup.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

/** How `reportHtml` writes. */
export interface HtmlOptions {
  /** The document's name, for the title. */
  source?: string;
}

/** An issue lists this many operations in the open; more are folded away. */
const UNFOLDED_OPERATIONS = 3;

/** The report as one page that loads nothing and can run no script but its own. */
export function reportHtml(report: CompatibilityReport, { source = 'API document' }: HtmlOptions = {}): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${source}: compatibility report</title>
<style>${{ markup: STYLE }}</style>
</head>
<body>
<header>
<p class="muted">Compatibility report</p>
<h1>${source}</h1>
<p><span class="badge" data-support="${report.status}">${report.status}</span> ${totals(report)}</p>
</header>
<main>
<h2>Issues</h2>
${report.issues.length === 0 ? html`<p>None were found.</p>` : issueList(report.issues)}
</main>
<script>${{ markup: SCRIPT }}</script>
</body>
</html>
`.markup;
}

function contentSecurityPolicy(): string {
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return `default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}

function issueList(issues: CompatibilityIssue[]): Markup {
  return html`${filters(issues)}
<p id="shown" class="muted" role="status"></p>
<ul id="issues">
${issues.map(issueItem)}</ul>`;
}

/** Hidden until the script has run, since they do nothing without it. */
function filters(issues: CompatibilityIssue[]): Markup {
  const levels = Array.from(
    groupIssues(issues, 'support'),
    ([support, { length }]) => html`<label data-support="${support}">
<input type="checkbox" name="support" value="${support}" checked> <b>${length} ${support}</b>
<small>${SUPPORT_MEANINGS[support]}</small>
</label>`,
  );
  const constructs = Array.from(
    groupIssues(issues, 'construct'),
    ([construct, { length }]) => html`<option value="${construct}">${construct} (${length})</option>`,
  );
  return html`<form role="search" aria-label="Filter the issues" hidden>
<fieldset><legend>Support</legend>${levels}</fieldset>
<label><small>Construct</small><select name="construct"><option value="">All</option>${constructs}</select></label>
<label><small>Search</small><input type="search" name="search" placeholder="Message, location or operation"></label>
</form>`;
}

function issueItem(issue: CompatibilityIssue): Markup {
  const { support, construct, message, location, operations = [] } = issue;
  return html`<li class="issue" data-support="${support}" data-construct="${construct}">
<p><span class="badge">${support}</span> <code>${construct}</code></p>
<p>${message}</p>
<p class="muted"><code>${filePosition(issue)} ${location}</code></p>
${operations.length === 0 ? '' : operationList(operations)}
</li>
`;
}

function operationList(operations: string[]): Markup {
  if (operations.length <= UNFOLDED_OPERATIONS) {
    return html`<p class="muted">Touches <code>${operations.join(', ')}</code></p>`;
  }
  const items = operations.map((operation) => html`<li><code>${operation}</code></li>\n`);
  return html`<details><summary>Touches ${counted(operations.length, 'operation')}</summary>\n<ul>${items}</ul></details>`;
}
