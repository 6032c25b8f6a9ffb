import { cyclesIn } from '@oas/model';
import { intersection, union } from './combine.ts';
import { type Declaration, type Type, UNKNOWN } from './type.ts';

/**
 * An alias may mention itself only inside an object or array. Where schemas include one another more directly,
 * which constrains nothing, the references that close the circle become `unknown`.
 */
export function breakAliasCycles(declarations: Declaration[]): void {
  for (const cycle of cyclesIn(declarations, ({ type }) => directTargets(type))) {
    const members = new Set(cycle);
    for (const declaration of cycle) declaration.type = cut(declaration.type, (target) => members.has(target));
  }
}

/** The declarations that a type mentions outside any object or array. */
export function directTargets(type: Type): Declaration[] {
  if (type.kind === 'reference') return [type.target];
  if (type.kind === 'generic') return type.parameters.flatMap(directTargets);
  return type.kind === 'union' || type.kind === 'intersection' ? type.members.flatMap(directTargets) : [];
}

function cut(type: Type, closesCircle: (target: Declaration) => boolean): Type {
  if (type.kind === 'union') return union(type.members.map((member) => cut(member, closesCircle)));
  if (type.kind === 'intersection') return intersection(type.members.map((member) => cut(member, closesCircle)));
  return directTargets(type).some(closesCircle) ? UNKNOWN : type;
}
