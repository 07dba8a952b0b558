import { at, copyWith } from '../support';
import type { Expression, Local, Pattern } from './expressions';

/**
 * The same expression, with `change` applied to each direct part in order of evaluation. The body of
 * a local function is no part: it belongs to its declaration.
 */
export function mapChildren(
  node: Expression,
  change: (child: Expression) => Expression,
): Expression {
  const each = (parts: readonly Expression[]): Expression[] => parts.map((part) => change(part));
  switch (node.kind) {
    case 'literal':
    case 'text':
    case 'valueOf':
    case 'measure':
    case 'local':
    case 'null':
    case 'string':
    case 'classObject':
    case 'new':
    case 'zero':
    case 'create':
    case 'pointerTo':
    case 'global':
    case 'static':
    case 'code':
      return node;
    case 'field':
      return copyWith(node, { base: change(node.base) });
    case 'index':
      return copyWith(node, { base: change(node.base), index: change(node.index) });
    case 'dereference':
    case 'pack':
      return copyWith(node, { pointer: change(node.pointer) });
    case 'callPointer':
      return copyWith(node, { pointer: change(node.pointer), args: each(node.args) });
    case 'callSlot':
      return copyWith(node, { object: change(node.object), args: each(node.args) });
    case 'borrow':
      return copyWith(node, { place: change(node.place) });
    case 'construct':
      return copyWith(node, { fields: each(node.fields) });
    case 'array':
      return copyWith(node, { elements: each(node.elements) });
    case 'repeat':
      return copyWith(node, { element: change(node.element) });
    case 'primitive':
    case 'call':
    case 'invoke':
      return copyWith(node, { args: each(node.args) });
    case 'let':
      return copyWith(node, { value: node.value && change(node.value) });
    case 'assign':
      return copyWith(node, { value: change(node.value), target: change(node.target) });
    case 'sequence':
      return copyWith(node, { effects: each(node.effects), result: change(node.result) });
    case 'logical':
      return copyWith(node, { left: change(node.left), right: change(node.right) });
    case 'if':
      return copyWith(node, {
        condition: change(node.condition),
        ifTrue: change(node.ifTrue),
        ifFalse: change(node.ifFalse),
      });
    case 'match':
      return copyWith(node, {
        subject: change(node.subject),
        arms: node.arms.map(({ pattern, guard, body }) => ({
          pattern,
          guard: guard && change(guard),
          body: change(body),
        })),
      });
    case 'loop':
    case 'labelled':
    case 'lambda':
    case 'delay':
      return copyWith(node, { body: change(node.body) });
    case 'decided':
    case 'exit':
    case 'return':
    case 'absurd':
    case 'instanceOf':
    case 'cast':
    case 'boxing':
    case 'toObject':
    case 'fromObject':
    case 'throw':
    case 'ready':
      return copyWith(node, { value: change(node.value) });
    case 'newArray':
      return copyWith(node, { length: change(node.length) });
    case 'arrayLength':
      return copyWith(node, { array: change(node.array) });
    case 'member':
      return copyWith(node, {
        object: node.object && change(node.object),
        value: node.value && change(node.value),
      });
    case 'element':
      return copyWith(node, {
        array: change(node.array),
        index: change(node.index),
        value: node.value && change(node.value),
      });
    case 'apply':
      return copyWith(node, { function: change(node.function), argument: change(node.argument) });
    case 'force':
      return copyWith(node, { thunk: change(node.thunk) });
    case 'define':
      return copyWith(node, {
        thunks: node.thunks.map(({ local, body }) => ({ local, body: change(body) })),
      });
    case 'block':
      return copyWith(node, { words: each(node.words) });
    case 'word':
      return copyWith(node, { block: change(node.block) });
    case 'callCode':
      return copyWith(node, { code: change(node.code), args: each(node.args) });
    case 'tailCall':
      return copyWith(node, { call: change(node.call) });
  }
}

/** As `mapChildren`, but it gives the very same node if no part changes. */
export function reviseChildren(
  node: Expression,
  change: (child: Expression) => Expression,
): Expression {
  const before = childrenOf(node);
  const after = before.map((child) => change(child));
  if (after.every((child, index) => child === before[index])) return node;
  let next = 0;
  return mapChildren(node, () => at(after, next++));
}

const NONE: readonly Expression[] = [];

/** The parts that `mapChildren` changes, in the same order. */
export function childrenOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case 'literal':
    case 'local':
      return NONE;
    case 'field':
      return [node.base];
    case 'dereference':
      return [node.pointer];
    case 'borrow':
      return [node.place];
    case 'construct':
      return node.fields;
    case 'primitive':
    case 'call':
    case 'invoke':
      return node.args;
    case 'let':
      return node.value ? [node.value] : NONE;
    case 'sequence':
      return [...node.effects, node.result];
    case 'if':
      return [node.condition, node.ifTrue, node.ifFalse];
    case 'block':
      return node.words;
    case 'word':
      return [node.block];
    case 'cast':
    case 'exit':
    case 'return':
      return [node.value];
    default: {
      // A rarer kind can afford to be copied for the sake of a look at its parts.
      const children: Expression[] = [];
      mapChildren(node, (child) => {
        children.push(child);
        return child;
      });
      return children;
    }
  }
}

/** The expression and everything in it, parents first. */
export function descendantsOf(root: Expression): Expression[] {
  const found = [root];
  for (const node of found) for (const child of childrenOf(node)) found.push(child);
  return found;
}

export function subpatternsOf(pattern: Pattern): readonly Pattern[] {
  switch (pattern.kind) {
    case 'any':
    case 'range':
    case 'text':
      return [];
    case 'bind':
    case 'dereference':
      return [pattern.inner];
    case 'construct':
      return pattern.fields;
    case 'elements':
      return [...pattern.before, ...(pattern.rest ? [pattern.rest] : []), ...pattern.after];
    case 'or':
      return pattern.alternatives;
  }
}

export function somePattern(pattern: Pattern, test: (part: Pattern) => boolean): boolean {
  return test(pattern) || subpatternsOf(pattern).some((part) => somePattern(part, test));
}

const PLACES = new Set<Expression['kind']>(['local', 'field', 'index', 'dereference', 'word']);

export function isPlace({ kind }: Expression): boolean {
  return PLACES.has(kind);
}

/** The local whose own storage holds this place, if one does. */
export function owningLocal(place: Expression): Local | null {
  if (place.kind === 'field' || place.kind === 'index') return owningLocal(place.base);
  return place.kind === 'local' ? place.local : null;
}

function borrowsSubject(pattern: Pattern): boolean {
  if (pattern.kind === 'dereference') return false;
  if (pattern.kind === 'bind' && pattern.byReference) return true;
  return subpatternsOf(pattern).some(borrowsSubject);
}

/** The locals whose address is taken, by a borrow or by a pattern. */
export function borrowedLocals(root: Expression): Set<Local> {
  const borrowed = new Set<Local>();
  for (const node of descendantsOf(root)) {
    const place = borrowedBy(node);
    const local = place && owningLocal(place);
    if (local) borrowed.add(local);
  }
  return borrowed;
}

function borrowedBy(node: Expression): Expression | null {
  if (node.kind === 'borrow') return node.place;
  const borrows = node.kind === 'match' && node.arms.some((arm) => borrowsSubject(arm.pattern));
  return borrows ? node.subject : null;
}
