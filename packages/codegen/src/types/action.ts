import { type Action, operationLabel } from '@oas/model';
import { typeName } from '../text/identifiers.ts';
import { codeSpan } from '../text/markdown.ts';
import { intersection } from './combine.ts';
import { inputType } from './input.ts';
import { negotiatedType, pageItemType, responsesType, streamItemType, successesOf } from './responses.ts';
import type { TypeTable } from './table.ts';
import { type Declaration, generic, type Member, reference, type Type } from './type.ts';

/** What `index.d.ts` says of one action. */
export interface ActionTypes {
  /** Its member of `Client`. */
  method: Member;
  input: Declaration;
  responses: Declaration;
  /** The bodies of the media types that `accept` can ask for. */
  otherBodies: Type | undefined;
  streamItem: Type | undefined;
  pageItem: Type | undefined;
  /** The input, the responses and the other types that the method needs. */
  declarations: Declaration[];
}

/** The types of one action. */
export function actionTypes(table: TypeTable, action: Action): ActionTypes {
  const { methodName, summary, description, deprecated } = action;
  const declarations: Declaration[] = [];
  const stem = typeName(methodName);
  const mention = codeSpan(methodName);
  const declare = (suffix: string, type: Type, what: string): Declaration => {
    const doc = { text: [`${what} ${mention}.`] };
    const declaration = { name: table.names.claim(stem + suffix), type, doc };
    declarations.push(declaration);
    return declaration;
  };
  const named = (suffix: string, type: Type | undefined, what: string): Type | undefined =>
    !type || type.kind === 'atom' || type.kind === 'reference' ? type : reference(declare(suffix, type, what));

  const input = declare('Input', inputType(table, action), 'The input of');
  const successes = successesOf(action);
  const responses = declare('Responses', responsesType(table, action, successes), 'By status, the response bodies of');
  const signature = [reference(input), reference(responses)];
  const otherBodies = named('Bodies', negotiatedType(table, action, successes), 'By `accept`, the other bodies of');
  const streamItem = named('StreamItem', streamItemType(table, successes), 'An item streamed by');
  const pageItem = named('Item', pageItemType(table, action, successes), 'An item on the pages of');

  // The first overload that fits a call counts, so the most particular comes first.
  const overloads = [
    otherBodies && generic('Accepting', ...signature, otherBodies),
    streamItem && generic('oas.StreamMethod', ...signature, streamItem),
    pageItem && generic('oas.PagedMethod', ...signature, pageItem),
    streamItem || pageItem ? undefined : generic('oas.Method', ...signature),
  ];
  const method = {
    name: methodName,
    type: intersection(overloads.filter((overload) => overload !== undefined)),
    doc: {
      text: [summary, description === summary ? undefined : description, codeSpan(operationLabel(action))],
      deprecated,
    },
  };
  return { method, input, responses, otherBodies, streamItem, pageItem, declarations };
}
