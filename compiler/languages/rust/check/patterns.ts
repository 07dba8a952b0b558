/**
 * Patterns. Where a pattern that is not itself a reference meets one, the reference is looked
 * through, and names below it bind by reference: the *binding mode* changes from `move`.
 */
import { scalarOf } from '../../../core/evaluate';
import type * as core from '../../../core/expressions';
import {
  array,
  rangeOf,
  reference,
  STR,
  tuple,
  valueArgument,
  type Type,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, zip } from '../../../support';
import { isOpen, shallow } from '../infer/unification';
import { quoted } from '../infer/unsatisfied';
import type * as ast from '../syntax/ast';
import { pathOf } from '../syntax/build';
import { declaredFields } from './calls';
import { evaluateNow } from './constants';
import type { Access, BodyContext, Checked, Variable } from './context';
import { check } from './expressions';
import { resolveStruct, resolveValue, type Constructor, type Meaning } from './paths';
import { fieldPositions } from './structs';

type Mode = 'move' | 'shared' | 'mutable';
type Emit = () => core.Pattern;

export interface CheckedPattern {
  readonly emit: Emit;
  /** How matching uses the subject. */
  readonly access: Access;
}

/** Brings the pattern's variables into scope. */
export function checkPattern(cx: BodyContext, node: ast.Pattern, type: Type): CheckedPattern {
  const checker = new PatternChecker(cx);
  const emit = checker.check(node, type, 'move');
  for (const [name, variable] of checker.variables) cx.bind(name, variable);
  return { emit, access: checker.access };
}

/** Whether the pattern just names a new variable, rather than a constant or a variant. */
export function isPlainBinding(cx: BodyContext, node: ast.Pattern): node is ast.PatternOf<'name'> {
  return node.kind === 'name' && !node.byReference && !node.inner && !namesValue(cx, node);
}

function namesValue(cx: BodyContext, { name }: ast.PatternOf<'name'>): boolean {
  if (name.text === 'Self') return true;
  const definition = cx.scope.lookup('value', name.text);
  return (
    definition?.kind === 'variant' ||
    (definition?.kind === 'function' && definition.item.isConstant)
  );
}

class PatternChecker {
  readonly variables = new Map<string, Variable>();
  access: Access = 'read';
  /** The names that the alternative being checked has bound. */
  private bound = new Set<string>();

  constructor(private readonly cx: BodyContext) {}

  check(node: ast.Pattern, type: Type, mode: Mode): Emit {
    const { cx } = this;
    switch (node.kind) {
      case 'any':
        return this.emitting(type, () => ({ kind: 'any' }));
      case 'rest':
        return invalid(node.span, '`..` is not allowed here');
      case 'or':
        return this.alternatives(node, type, mode);
      case 'reference': {
        const target = cx.solver.fresh(node.span);
        cx.unify(reference(target, node.mutable), type, node.span);
        return this.through(type, this.check(node.inner, target, 'move'));
      }
      case 'name':
        if (!namesValue(cx, node)) return this.binding(node, type, mode);
        if (node.mutable || node.byReference || node.inner) {
          invalid(
            node.span,
            `\`${node.name.text}\` is a constant or a variant, not a new variable`,
          );
        }
        return this.value(
          { kind: 'path', path: pathOf([node.name], node.span), span: node.span },
          type,
        );
      case 'value':
        return this.value(node.value, type);
      default:
        return this.peeling(type, mode, 0, (inner, innerMode) =>
          this.structure(node, inner, innerMode),
        );
    }
  }

  private emitting(type: Type, form: () => core.PatternForm): Emit {
    return () => Object.assign(form(), { type: this.cx.final(type) });
  }

  private through(pointer: Type, inner: Emit): Emit {
    return this.emitting(pointer, () => ({ kind: 'dereference', inner: inner() }));
  }

  /** Looks through all but `kept` of the references at the top of a type. */
  private peeling(
    type: Type,
    mode: Mode,
    kept: number,
    then: (type: Type, mode: Mode) => Emit,
  ): Emit {
    const top = this.cx.current(type);
    if (top.kind !== 'reference' || this.referenceDepth(top) <= kept) return then(top, mode);
    const inner = top.mutable && mode !== 'shared' ? 'mutable' : 'shared';
    return this.through(top, this.peeling(top.args[0], inner, kept, then));
  }

  private referenceDepth(type: Type): number {
    const top = this.cx.current(type);
    return top.kind === 'reference' ? 1 + this.referenceDepth(top.args[0]) : 0;
  }

  private binding(node: ast.PatternOf<'name'>, type: Type, inherited: Mode): Emit {
    const { name, byReference, mutable } = node;
    const written: Mode = mutable ? 'mutable' : 'shared';
    const mode = byReference ? written : mutable ? 'move' : inherited;
    if (byReference && mutable && inherited === 'move') this.access = 'write';
    const variableType = mode === 'move' ? type : reference(type, mode === 'mutable');

    if (this.bound.has(name.text)) {
      invalid(name.span, `\`${name.text}\` is bound twice in this pattern`);
    }
    this.bound.add(name.text);
    const variable =
      this.variables.get(name.text) ??
      this.cx.newVariable(name, variableType, mutable && !byReference);
    this.cx.unify(variableType, variable.type, name.span);
    this.variables.set(name.text, variable);

    const inner = this.check(node.inner ?? { kind: 'any', span: node.span }, type, inherited);
    return this.emitting(type, () => ({
      kind: 'bind',
      local: variable.local(),
      byReference: mode !== 'move',
      inner: inner(),
    }));
  }

  private alternatives(node: ast.PatternOf<'or'>, type: Type, mode: Mode): Emit {
    const before = this.bound;
    const checked = node.alternatives.map((alternative) => {
      this.bound = new Set(before);
      return {
        emit: this.check(alternative, type, mode),
        names: this.bound,
        span: alternative.span,
      };
    });
    for (const { names, span } of checked) {
      const missing = checked.flatMap((other) => [...other.names]).find((name) => !names.has(name));
      if (missing) invalid(span, `\`${missing}\` is not bound in every alternative`);
    }
    return this.emitting(type, () => ({
      kind: 'or',
      alternatives: checked.map(({ emit }) => emit()),
    }));
  }

  private value(node: ast.Expression, type: Type): Emit {
    const { cx } = this;
    const meaning = node.kind === 'path' ? this.meaningOf(node.path) : null;
    if (meaning?.kind === 'constructor') {
      if (at(meaning.item.syntax.variants, meaning.variant).shape !== 'unit') {
        invalid(node.span, 'this variant has fields, which the pattern must mention');
      }
      return this.peeling(type, 'move', 0, (inner) =>
        this.construct(meaning, inner, [], node.span),
      );
    }
    if (meaning && !(meaning.kind === 'function' && meaning.item.isConstant)) {
      invalid(node.span, 'a pattern cannot depend on this value');
    }

    const value = cx.scoped(() => {
      if (node.kind === 'path') cx.bind(at(node.path.segments, 0).text, undefined);
      return check(cx, node);
    });
    return this.peeling(type, 'move', this.referenceDepth(value.type), (inner) => {
      cx.unify(value.type, inner, node.span);
      return () => patternOf(evaluateNow(cx, value.emit()), node.span);
    });
  }

  /** A pattern never means a variable that is already in scope. */
  private meaningOf(path: ast.Path): Meaning {
    return this.cx.scoped(() => {
      if (path.segments.length === 1) this.cx.bind(at(path.segments, 0).text, undefined);
      return resolveValue(this.cx, path);
    });
  }

  private structure(
    node: ast.PatternOf<'range' | 'tuple' | 'struct' | 'slice'>,
    type: Type,
    mode: Mode,
  ): Emit {
    const { cx } = this;
    const { span } = node;
    if (node.kind === 'range') return this.range(node, type);
    if (node.kind === 'slice') return this.elements(node, type, mode);

    if (node.kind === 'struct') {
      const target = resolveStruct(cx, node.path);
      const given = new Map(zip(fieldPositions(cx, target, node.fields), node.fields));
      const fields = at(target.item.syntax.variants, target.variant).fields.map(
        ({ name }, index): ast.Pattern => {
          const pattern =
            given.get(index)?.pattern ?? (node.hasRest ? { kind: 'any', span } : null);
          return (
            pattern ?? invalid(span, `this pattern does not mention the field \`${name.text}\``)
          );
        },
      );
      return this.construct(target, type, fields, span, mode);
    }

    if (node.path) {
      const target = this.meaningOf(node.path);
      const variant =
        target.kind === 'constructor' && at(target.item.syntax.variants, target.variant);
      if (!variant || variant.shape !== 'tuple') {
        invalid(node.path.span, 'expected a tuple struct or variant');
      }
      if (!variant.fields.every((field) => target.item.scope.shows(field.visibility, cx.scope))) {
        invalid(node.path.span, `cannot match \`${target.item.name}\`: it has private fields`);
      }
      return this.construct(target, type, spread(node, variant.fields.length), span, mode);
    }

    const hasRest = node.elements.some((element) => element.kind === 'rest');
    const known = hasRest ? cx.known(type, span) : shallow(type);
    const patterns = spread(
      node,
      hasRest && known.kind === 'tuple' ? known.args.length : node.elements.length,
    );
    const types = patterns.map((pattern) => cx.solver.fresh(pattern.span));
    cx.unify(tuple(types), type, span);
    return this.fields(type, 0, zip(patterns, types), mode);
  }

  private construct(
    target: Constructor,
    type: Type,
    patterns: readonly ast.Pattern[],
    span: Span,
    mode: Mode = 'move',
  ): Emit {
    this.cx.unify(target.type, type, span);
    return this.fields(
      type,
      target.variant,
      zip(patterns, declaredFields(this.cx, target, span)),
      mode,
    );
  }

  private fields(type: Type, variant: number, parts: [ast.Pattern, Type][], mode: Mode): Emit {
    const fields = parts.map(([pattern, fieldType]) => this.check(pattern, fieldType, mode));
    return this.emitting(type, () => ({
      kind: 'construct',
      variant,
      fields: fields.map((field) => field()),
    }));
  }

  private range({ low, high, inclusive, span }: ast.PatternOf<'range'>, type: Type): Emit {
    const { cx } = this;
    const ends = [low, high].map((end): Checked | null => {
      const value = end && check(cx, end, type);
      if (value) cx.unify(value.type, type, value.span);
      return value;
    });
    return this.emitting(type, () => {
      const final = cx.final(type);
      if (final.kind === 'float' && !inclusive && high) {
        unsupported(span, 'an exclusive range of floats in a pattern');
      }
      const { min, max } =
        extremesOf(final) ?? invalid(span, `a range cannot match ${quoted(final)}`);
      const [first = null, second = null] = ends.map(
        (end) => end && scalarOf(evaluateNow(cx, end.emit())),
      );
      const last = typeof second === 'bigint' && !inclusive ? second - 1n : second;
      const range = { low: first ?? min, high: last ?? max };
      return range.low > range.high
        ? invalid(span, 'this range is empty')
        : { kind: 'range', ...range };
    });
  }

  private elements({ elements, span }: ast.PatternOf<'slice'>, subject: Type, mode: Mode): Emit {
    const { cx } = this;
    const isRest = (part: ast.Pattern): boolean =>
      part.kind === 'rest' || (part.kind === 'name' && part.inner?.kind === 'rest');
    const split = elements.findIndex(isRest);
    const written = elements[split];
    const named = elements.length - (written ? 1 : 0);
    if (isOpen(subject) && !written) {
      cx.unify(array(cx.solver.fresh(span), valueArgument(BigInt(named))), subject, span);
    }
    const type = cx.known(subject, span);
    if (type.kind !== 'array' && type.kind !== 'slice') {
      invalid(span, `expected an array or a slice, found ${quoted(type)}`);
    }

    let restType: Type = type;
    if (type.kind === 'array') {
      if (!written) cx.unify(array(type.args[0], valueArgument(BigInt(named))), type, span);
      const length = cx.current(type.args[1]);
      if (length.kind !== 'value' || length.value < named) {
        invalid(span, `this does not fit ${quoted(type)}`);
      }
      restType = array(type.args[0], valueArgument(length.value - BigInt(named)));
    }
    const each = (parts: readonly ast.Pattern[]): Emit[] =>
      parts.map((part) => this.check(part, type.args[0], mode));
    const before = each(written ? elements.slice(0, split) : elements);
    const unwrapped: ast.Pattern =
      written?.kind === 'name' ? { ...written, inner: null } : { kind: 'any', span };
    const rest = written && this.check(unwrapped, restType, mode);
    const after = each(written ? elements.slice(split + 1) : []);
    return this.emitting(type, () => ({
      kind: 'elements',
      before: before.map((emit) => emit()),
      rest: rest ? rest() : null,
      after: after.map((emit) => emit()),
    }));
  }
}

/** Replaces `..` by as many `_` as it stands for. */
function spread({ elements, span }: ast.PatternOf<'tuple'>, count: number): ast.Pattern[] {
  const split = elements.findIndex((element) => element.kind === 'rest');
  const gap = count - elements.length + (split < 0 ? 0 : 1);
  if (split < 0 ? gap !== 0 : gap < 0) invalid(span, `this pattern needs ${count} fields`);
  const fillers = Array.from({ length: gap }, (): ast.Pattern => ({ kind: 'any', span }));
  return split < 0 ? [...elements] : elements.toSpliced(split, 1, ...fillers);
}

function extremesOf(type: Type): { min: bigint | number; max: bigint | number } | null {
  if (type.kind === 'int') return rangeOf(type);
  if (type.kind === 'char') return { min: 0n, max: 0x10ffffn };
  return type.kind === 'float' ? { min: -Infinity, max: Infinity } : null;
}

function patternOf(value: core.Expression, span: Span): core.Pattern {
  const { type } = value;
  if (value.kind === 'literal') return { kind: 'range', low: value.value, high: value.value, type };
  if (value.kind === 'text') {
    return { kind: 'dereference', inner: { kind: 'text', value: value.value, type: STR }, type };
  }
  if (value.kind !== 'construct') return unsupported(span, 'a constant of this type in a pattern');
  const fields = value.fields.map((field) => patternOf(field, span));
  return { kind: 'construct', variant: value.variant, fields, type };
}
