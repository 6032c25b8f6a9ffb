import {
  type Action,
  FORMAT_VERSION,
  isObject,
  type Manifest,
  operationLabel,
  type SkippedOperation,
} from '@oas/model';
import type { Located, ResolvedDocument } from '@oas/resolve';
import { type Inheritance, type NamedOperation, readAction } from './actions/action.ts';
import { withOkFlags } from './actions/ok-flag.ts';
import { type PathOperation, pathOperations } from './actions/path-items.ts';
import { planAuth } from './auth/plan.ts';
import { securityReader } from './auth/requirements.ts';
import { readSchemes } from './auth/schemes.ts';
import { joinDiagnostics } from './diagnostics.ts';
import { actionNames, toolNames } from './names/actions.ts';
import { givenId, guessId } from './names/id.ts';
import { userAddresses } from './origins.ts';
import { defined, entries, field, nonEmpty, text } from './reading/fields.ts';
import { type Context, Reading, Unusable, type Version } from './reading/reading.ts';
import { createSchemaTable } from './schemas/index.ts';
import { parseUrl, readServers } from './servers.ts';
import type { Derived, DeriveOptions, LocatedExample } from './types.ts';
import { validateDocument } from './validation/validate.ts';
import { callbackSites, readWebhooks, webhookSites } from './webhooks.ts';

/** An operation that has an action. */
interface Imported {
  site: NamedOperation;
  reading: Reading;
  action: Action;
}

/** Turns a bundled OpenAPI 3 document into a manifest. A fault of the document is reported, never thrown. */
export async function derive(bundle: ResolvedDocument, options: DeriveOptions = {}): Promise<Derived> {
  const root: Located = { value: bundle.document, pointer: '' };
  const api = readInfo(root);
  const identity: Pick<Manifest, 'id' | 'envPrefix'> =
    options.id === undefined ? { id: guessId(api.title) } : givenId(options.id);
  const context = createContext(bundle, root, options);
  const { definitions } = context.schemas;
  const faults = await validateDocument(bundle.document, versionOf(text(root, 'openapi')));

  const general = new Reading(context);
  const addresses = userAddresses(general, options);
  const components = field(root, 'components');
  defineComponentSchemas(general, components);
  const schemes = readSchemes(general, components);
  const { servers, serversOf } = readServers(general, root);

  const sites = nameOperations(general, identity.id, pathOperations(general, root));
  const { imported, failed, skipped } = readActions(context, sites, {
    serversOf,
    securityOf: securityReader(root, schemes),
  });
  warnIfFewImported(general, imported.length, sites.length);
  const callbacks = imported.flatMap(({ reading, site }) => callbackSites(reading, site.operation, site.name));
  const webhooks = readWebhooks(context, [...webhookSites(general, root), ...callbacks]);

  const { diagnostics, issues } = joinDiagnostics(
    context,
    [
      { reading: general },
      ...failed.map(({ reading, site }) => ({ reading, label: operationLabel(site) })),
      ...imported.map(({ reading, action }) => ({ reading, label: operationLabel(action) })),
      ...webhooks.map(({ reading, site }) => ({ reading, label: operationLabel({ ...site, path: site.key }) })),
    ],
    faults,
  );
  const plainActions = imported.map(({ site: { operation }, reading, action }) => {
    return { ...action, ...defined({ issues: nonEmpty(issues.get(reading) ?? []) }) };
  });
  const { auth, actions } = planAuth(schemes, withOkFlags(plainActions, definitions), {
    definitions,
    envPrefix: identity.envPrefix,
  });

  const manifest: Manifest = {
    format_version: FORMAT_VERSION,
    ...identity,
    api,
    servers,
    ...addresses,
    auth,
    actions,
    webhooks: webhooks.flatMap(({ webhook }) => webhook ?? []),
    $defs: definitions,
  };
  return { manifest, examples: distinctExamples(imported), skipped, totalOperations: sites.length, diagnostics };
}

function createContext(bundle: ResolvedDocument, root: Located, options: DeriveOptions): Context {
  const { sourceVersion = text(root, 'openapi') ?? '3.0', documentUrl = '' } = options;
  const schemas = createSchemaTable(bundle, { sourceVersion });
  return { bundle, schemas, version: versionOf(sourceVersion), documentUrl: parseUrl(documentUrl) };
}

function versionOf(declared = ''): Version {
  if (declared.startsWith('2')) return '2.0';
  const minor = Number(declared.split('.')[1] ?? 0);
  if (minor >= 2) return '3.2';
  return minor === 1 ? '3.1' : '3.0';
}

function readInfo(root: Located): Manifest['api'] {
  const info = field(root, 'info') ?? { value: {}, pointer: '/info' };
  const description = text(info, 'description') || text(info, 'summary') || undefined;
  return { title: text(info, 'title') || 'API', version: text(info, 'version') ?? '', ...defined({ description }) };
}

/** Every named schema gets a definition, and so a type, whether or not an operation uses it. */
function defineComponentSchemas({ context }: Reading, components: Located | undefined): void {
  for (const [, { pointer }] of entries(components && field(components, 'schemas'))) {
    context.schemas.normalise({ $ref: `#${pointer.replaceAll('%', '%25')}` }, `${pointer}/$ref`);
  }
}

/** Operations that will be skipped are named too, so that mending one renames no other. */
function nameOperations(reading: Reading, id: string, operations: PathOperation[]): NamedOperation[] {
  const firstUse = new Map<string, PathOperation>();
  for (const site of operations) {
    if (site.operationId === undefined) continue;
    const first = firstUse.get(site.operationId);
    if (!first) firstUse.set(site.operationId, site);
    else {
      const message = `${operationLabel(first)} has the operationId ${site.operationId} too, so both names end in a hash`;
      reading.note('repaired', 'operation.operation-id', { pointer: `${site.operation.pointer}/operationId` }, message);
    }
  }
  const named = actionNames(operations).map(([site, name]) => ({ ...site, name }));
  return toolNames(id, named).map(([site, toolName]) => ({ ...site, toolName }));
}

function readActions(context: Context, sites: NamedOperation[], inheritance: Inheritance) {
  const imported: Imported[] = [];
  const failed: Omit<Imported, 'action'>[] = [];
  const skipped: SkippedOperation[] = [];
  for (const site of sites) {
    const reading = new Reading(context);
    const action = reading.attempt(() => readAction(reading, site, inheritance));
    if (action instanceof Unusable) {
      const { method, path, operationId } = site;
      failed.push({ site, reading });
      skipped.push({ method, path, ...defined({ operationId }), reason: action.message });
    } else imported.push({ site, reading, action });
  }
  return { imported, failed, skipped };
}

function warnIfFewImported(reading: Reading, imported: number, total: number): void {
  if (imported === 0 || imported * 2 >= total) return;
  const message = `only ${imported} of ${total} operations can be imported, which is under half`;
  reading.note('partial', 'openapi.paths', { pointer: '/paths' }, message);
}

/** A parameter that many operations share has its examples tried with the first of them only. */
function distinctExamples(imported: Imported[]): LocatedExample[] {
  const seen = new Set<string>();
  return imported.flatMap(({ reading, action }) =>
    reading.examples.flatMap((example) => {
      const key = `${example.pointer} ${example.name}`;
      if (!('body' in example.input) && seen.has(key)) return [];
      seen.add(key);
      return [{ action: action.name, ...example }];
    }),
  );
}
