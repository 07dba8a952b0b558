/**
 * What a closure captures, by the rules of Rust 2021.
 *
 * A *place* here is a variable from outside, followed by fields and dereferences; it ends before an
 * index, and before the parts of an enum. Each *use* of a place reads it, changes it or moves it. A
 * use needs only a reference unless it moves, or the closure says `move`; what is taken by value ends
 * before its first dereference. A place that lies within another is not captured itself, but adds
 * its needs to the other's.
 */
import type { Expression, ExpressionOf, Local, Pattern } from '../../../core/expressions';
import { reference, type Type } from '../../../core/types';
import { childrenOf, isPlace, mapChildren, subpatternsOf } from '../../../core/walk';
import type { Span } from '../../../diagnostics/source';
import { at, cached } from '../../../support';
import { isBox } from '../items/library-types';
import { CALL_KINDS, pointee, type CallKind } from '../synthetic/callable';

/** The position of each is that of the kind of closure that it needs. */
const MODES = ['shared', 'mutable', 'value'] as const;
type Mode = (typeof MODES)[number];

interface Use {
  readonly place: Expression;
  readonly mode: Mode;
}

/** `isCut` if the expression goes on past the end of the place. */
type Located = { readonly place: Expression; readonly isCut: boolean } | null;

export interface Captures {
  readonly captures: readonly { readonly name: string; readonly value: Expression }[];
  /** The use that asks the most of the closure. */
  readonly need:
    { readonly kind: CallKind; readonly name: string; readonly span: Span } | undefined;
  /** The body, with what it captures taken from the closure that `self` points at. */
  readonly rewrite: (self: Expression) => Expression;
}

export function analyseCaptures(
  body: Expression,
  outer: ReadonlySet<Local>,
  isMove: boolean,
  isCopy: (type: Type) => boolean,
  span: Span,
): Captures {
  const { uses } = new UseFinder(outer, isCopy, body);
  const keys = new Keys(outer);
  const wanted = uses.map(({ place, mode }): Use =>
    isMove || mode === 'value'
      ? { place: beforeFirstDereference(place), mode: 'value' }
      : { place: toLastSharedDereference(place), mode },
  );

  const named = new Set(wanted.map(({ place }) => keys.of(place)));
  const merged = new Map<string | null, Use>();
  for (const use of wanted) {
    const place = pathTo(use.place).find((part) => named.has(keys.of(part))) ?? use.place;
    const { mode } = stronger(merged.get(keys.of(place)) ?? use, use);
    merged.set(keys.of(place), { place, mode });
  }

  const captured = [...merged.values()];
  const most = uses.length > 0 ? uses.reduce(stronger) : undefined;
  return {
    captures: captured.map(({ place, mode }) => ({
      name: nameOf(place),
      value:
        mode === 'value'
          ? place
          : { kind: 'borrow', place, forever: false, type: fieldType({ place, mode }), span },
    })),
    need: most && {
      kind: at(CALL_KINDS, MODES.indexOf(most.mode)),
      name: nameOf(most.place),
      span: most.place.span,
    },
    rewrite: (self) => rewrite(body, captured, keys, pointee(self)),
  };
}

function stronger(first: Use, second: Use): Use {
  return MODES.indexOf(second.mode) > MODES.indexOf(first.mode) ? second : first;
}

function fieldType({ place, mode }: Use): Type {
  return mode === 'value' ? place.type : reference(place.type, mode === 'mutable');
}

/** The places from the variable to this one. The pointer that a `Box` holds is none. */
function pathTo(place: Expression): Expression[] {
  if (place.kind === 'field') return [...pathTo(place.base), place];
  if (place.kind !== 'dereference') return [place];
  const { pointer } = place;
  return [
    ...pathTo(pointer.kind === 'field' && isBox(pointer.base.type) ? pointer.base : pointer),
    place,
  ];
}

function nameOf(place: Expression): string {
  const root = at(pathTo(place), 0);
  return root.kind === 'local' ? root.local.name : '_';
}

function beforeFirstDereference(place: Expression): Expression {
  const path = pathTo(place);
  return path[path.findIndex(({ kind }) => kind === 'dereference') - 1] ?? place;
}

/** One reference to all that lies behind a `&` does for every part of it. */
function toLastSharedDereference(place: Expression): Expression {
  const last = pathTo(place).findLast(({ kind }) => kind === 'dereference');
  const pointer = last?.kind === 'dereference' ? last.pointer.type : null;
  return last && pointer?.kind === 'reference' && !pointer.mutable ? last : place;
}

/** Equal for equal places, and a prefix for one that holds another. */
class Keys {
  private readonly ids = new Map<Local, number>();

  constructor(private readonly outer: ReadonlySet<Local>) {}

  of(node: Expression): string | null {
    if (node.kind === 'local') {
      return this.outer.has(node.local)
        ? `${cached(this.ids, node.local, () => this.ids.size)}.`
        : null;
    }
    if (node.kind !== 'field' && node.kind !== 'dereference') return null;
    const within = this.of(node.kind === 'field' ? node.base : node.pointer);
    return within && `${within}${node.kind === 'field' ? node.index : '*'}.`;
  }
}

/** Whether matching it only takes the value apart, and looks at nothing. */
function onlyProjects(
  pattern: Pattern,
): pattern is Pattern & { kind: 'construct' | 'dereference' } {
  if (pattern.kind === 'dereference') return true;
  return (
    pattern.kind === 'construct' &&
    !(pattern.type.kind === 'data' && pattern.type.data.form === 'sum')
  );
}

class UseFinder {
  readonly uses: Use[] = [];

  constructor(
    private readonly outer: ReadonlySet<Local>,
    private readonly isCopy: (type: Type) => boolean,
    body: Expression,
  ) {
    this.evaluate(body);
  }

  private evaluate(node: Expression): void {
    if (isPlace(node)) {
      const located = this.locate(node);
      return this.add(located, located && !this.isCopy(node.type) ? 'value' : 'shared');
    }
    if (node.kind === 'borrow') return this.add(this.locate(node.place), modeOf(node.type));
    if (node.kind === 'match') return this.match(node);
    if (node.kind !== 'assign') return childrenOf(node).forEach((child) => this.evaluate(child));
    this.evaluate(node.value);
    this.add(this.locate(node.target), 'mutable');
  }

  private match({ subject, arms }: ExpressionOf<'match'>): void {
    const located = this.locate(subject);
    if (located?.isCut) this.add(located, 'shared');
    for (const { pattern, guard, body } of arms) {
      if (located) this.inspect(pattern, located);
      if (guard) this.evaluate(guard);
      this.evaluate(body);
    }
  }

  private inspect(pattern: Pattern, located: NonNullable<Located>): void {
    if (pattern.kind === 'any') return;
    const { place } = located;
    const isCut = located.isCut || !onlyProjects(pattern);
    if (pattern.kind === 'bind') {
      const byValue = this.isCopy(pattern.type) ? 'shared' : 'value';
      this.add(located, pattern.byReference ? modeOf(pattern.local.type) : byValue);
    } else if (isCut) {
      this.add(located, 'shared');
    }
    subpatternsOf(pattern).forEach((part, index) => {
      const { type } = part;
      const inner: Expression =
        pattern.kind === 'dereference'
          ? pointee(place)
          : { kind: 'field', base: place, index, type, span: place.span };
      this.inspect(part, { place: isCut ? place : inner, isCut });
    });
  }

  /** Evaluates the parts of a place, without using the place itself. */
  private locate(node: Expression): Located {
    switch (node.kind) {
      case 'local':
        return this.outer.has(node.local) ? { place: node, isCut: false } : null;
      case 'field':
      case 'dereference': {
        const within = this.locate(node.kind === 'field' ? node.base : node.pointer);
        return within && (within.isCut ? within : { place: node, isCut: false });
      }
      case 'index': {
        const within = this.locate(node.base);
        this.evaluate(node.index);
        return within && { place: within.place, isCut: true };
      }
      default:
        this.evaluate(node);
        return null;
    }
  }

  private add(located: Located, mode: Mode): void {
    if (located) this.uses.push({ place: located.place, mode });
  }
}

function modeOf(pointer: Type): Mode {
  return pointer.kind === 'reference' && pointer.mutable ? 'mutable' : 'shared';
}

function rewrite(
  body: Expression,
  captured: readonly Use[],
  keys: Keys,
  closure: Expression,
): Expression {
  const fields = captured.map((use) => ({
    ...use,
    key: keys.of(use.place) ?? '',
    type: fieldType(use),
  }));

  /** A subject of which only some parts are captured is matched as the closure itself. */
  function inClosure(pattern: Pattern, subject: string): Pattern {
    const parts = new Map([[subject, pattern]]);
    for (const [key, part] of parts) {
      if (!onlyProjects(part)) continue;
      subpatternsOf(part).forEach((inner, index) =>
        parts.set(`${key}${part.kind === 'construct' ? index : '*'}.`, inner),
      );
    }
    const patterns = fields.map(({ key, mode, type }): Pattern => {
      const inner = parts.get(key);
      if (!inner) return { kind: 'any', type };
      return mode === 'value' ? inner : { kind: 'dereference', inner, type };
    });
    return { kind: 'construct', variant: 0, fields: patterns, type: closure.type };
  }

  function visit(node: Expression): Expression {
    const { span } = node;
    const key = keys.of(node);
    const index = fields.findIndex((field) => field.key === key);
    const field = fields[index];
    if (field) {
      const held: Expression = {
        kind: 'field',
        base: { ...closure, span },
        index,
        type: field.type,
        span,
      };
      return field.mode === 'value' ? held : pointee(held);
    }
    const subject = node.kind === 'match' && keys.of(node.subject);
    if (!subject || fields.some((whole) => subject.startsWith(whole.key))) {
      return mapChildren(node, visit);
    }
    const arms = node.arms.map((arm) => ({ ...arm, pattern: inClosure(arm.pattern, subject) }));
    return mapChildren({ ...node, subject: closure, arms }, visit);
  }
  return visit(body);
}
