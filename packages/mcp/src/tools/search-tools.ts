import type { CallToolResult } from '@modelcontextprotocol/server';
import { type Action, isObject, type JsonObject, OasError, type SchemaObject } from '@oas/model';
import { findAction } from '@oas/runtime';
import type { ExposedApi } from '../api.ts';
import { jsonIn } from '../arguments/coerce.ts';
import { uniqueNames } from '../arguments/names.ts';
import { actionDescription, firstParagraph, shorten } from '../descriptions.ts';
import { jsonContent, present } from '../results/content.ts';
import { refuseArguments } from '../results/refusal.ts';
import { createSearch, type Search } from '../search/ranking.ts';
import { type LiveTool, runAction, toolDefinition } from './action-tool.ts';
import { describeAction, describeArgument } from './describe.ts';

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 50;

const ACTION: SchemaObject = { type: 'string', description: 'The name of an action, as the search gives it.' };
const CALL: SchemaObject = {
  type: 'object',
  properties: {
    action: ACTION,
    arguments: {
      type: 'object',
      additionalProperties: true,
      description: "As the action's input_schema describes them.",
    },
  },
  required: ['action'],
};
const SEARCH: SchemaObject = {
  type: 'object',
  properties: {
    query: { type: 'string', description: 'What you want to do, in a few plain words.' },
    limit: { type: 'integer', minimum: 1, maximum: MAX_LIMIT, default: DEFAULT_LIMIT },
  },
  required: ['query'],
};
const DESCRIBE: SchemaObject = {
  type: 'object',
  properties: {
    action: ACTION,
    argument: { type: 'string', description: 'Show only this argument, in more depth, such as body.spec.' },
  },
  required: ['action'],
};

const LOOKS_UP = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const READS = { ...LOOKS_UP, openWorldHint: true };
const WRITES = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

const refuse = (argument: string, message: string): CallToolResult => present(refuseArguments({ argument, message }));

/** The tools through which an API of any size is searched, described and called. */
export function searchTools(api: ExposedApi): LiveTool[] {
  const { id, actions } = api.manifest;
  const title = shorten(firstParagraph(api.manifest.api.title), 80) || id;
  const claim = uniqueNames();
  const names = {
    search: claim(id, '_search_actions'),
    describe: claim(id, '_describe_action'),
    read: claim(id, '_read_action'),
    write: claim(id, '_write_action'),
  };
  let search: Search | undefined;

  function find({ query, limit }: JsonObject): CallToolResult {
    if (typeof query !== 'string') return refuse('query', 'must be a string');
    search ??= createSearch(api.manifest);
    const found = search(query, Math.min(Math.max(Number(limit) || DEFAULT_LIMIT, 1), MAX_LIMIT)).map((action) => {
      const { name, method, path, effect } = action;
      return { name, description: actionDescription(action), method, path, effect };
    });
    return jsonContent({ actions: found, ...(found.length === 0 && { hint: 'Nothing matches. Try other words.' }) });
  }

  function describe(action: Action, { argument }: JsonObject): CallToolResult {
    if (typeof argument !== 'string' || argument === '') {
      return jsonContent({ ...describeAction(api, action), call_with: names[action.effect] });
    }
    const schema = describeArgument(api, action, argument);
    return schema
      ? jsonContent({ name: action.name, input_schema: schema })
      : refuse('argument', `is not in ${action.name}`);
  }

  /** Arguments that stray beside `arguments` count too. */
  const call: ActionHandler = (action, { arguments: given, ...stray }, signal) => {
    const args = jsonIn(given ?? {});
    return isObject(args)
      ? runAction(api, action, { ...stray, ...args }, signal)
      : refuse('arguments', 'must be an object');
  };
  const read: ActionHandler = (action, args, signal) =>
    action.effect === 'read' ? call(action, args, signal) : refuse('action', `writes, so it needs ${names.write}`);

  const tools: LiveTool[] = [
    {
      definition: toolDefinition(
        names.search,
        `Search the ${actions.length} actions of ${title}, best match first. Start here.`,
        SEARCH,
        LOOKS_UP,
      ),
      run: find,
    },
    {
      definition: toolDefinition(
        names.describe,
        `Show the arguments and result of an action of ${title}.`,
        DESCRIBE,
        LOOKS_UP,
      ),
      run: withAction(api, describe),
    },
    {
      definition: toolDefinition(names.read, `Run an action of ${title} whose effect is read.`, CALL, READS),
      run: withAction(api, read),
    },
    {
      definition: toolDefinition(names.write, `Run an action of ${title} whose effect is write.`, CALL, WRITES),
      run: withAction(api, call),
    },
  ];
  return api.options.readOnly ? tools.slice(0, -1) : tools;
}

type ActionHandler = (action: Action, args: JsonObject, signal: AbortSignal | undefined) => ReturnType<LiveTool['run']>;

function withAction({ manifest, options }: ExposedApi, handle: ActionHandler): LiveTool['run'] {
  return ({ action: name, ...args }, signal) => {
    if (typeof name !== 'string') return refuse('action', 'must be the name of an action');
    try {
      return handle(findAction(manifest, name), args, signal);
    } catch (error) {
      if (!(error instanceof OasError)) throw error;
      const reasons = [error.message, options.readOnly && 'this server is read-only', error.hint];
      return refuse('action', `is wrong: ${reasons.filter(Boolean).join('; ')}`);
    }
  };
}
