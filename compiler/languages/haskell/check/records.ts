/** Record syntax, as the constructors and patterns that it stands for. */
import { functionType } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, lazy } from '../../../support';
import { Constructor, type DataItem } from '../entities/data';
import { Definition } from '../entities/definition';
import type * as ast from '../syntax/ast';
import {
  applied,
  clause,
  lambda,
  libraryCall,
  text,
  use,
  variablePattern,
  wildcard,
} from '../syntax/shorthands';
import { lookUp, type Context } from './context';

function nameOf({ name, data }: Constructor, span: Span): ast.Name {
  return { text: name, span, home: data.inPrelude ? 'library' : 'module' };
}

export function defineSelectors(data: DataItem): Definition[] {
  const names = data.syntax.constructors.flatMap(({ fields }) =>
    fields.flatMap(({ name }) => name ?? []),
  );
  const distinct = new Map(names.toReversed().map((name) => [name.text, name]));
  return [...distinct.values()].reverse().map((name) => {
    const { span } = name;
    const owners = data.constructors.filter((one) => one.positionOf(name.text) >= 0);
    const selector = new Definition(name.text, span, 1, data.module.place);
    selector.scheme = lazy(() => {
      const field = at(at(owners, 0).fieldTypes(), at(owners, 0).positionOf(name.text));
      return {
        variables: data.parameters,
        context: [],
        type: functionType(data.applyTo(data.parameters), field),
      };
    });
    const clauses = owners.map((owner) => {
      const args = owner.syntax.fields.map((one) =>
        one.name?.text === name.text ? variablePattern(name) : wildcard(span),
      );
      return clause([{ kind: 'constructor', name: nameOf(owner, span), args, span }], use(name));
    });
    data.module.implement(selector, {
      binding: { kind: 'function', name, clauses, span },
      scoped: new Map(),
      member: null,
    });
    return selector;
  });
}

/** For each field of the constructor, what is given for it. */
export function arrangeFields<T>(
  constructor: Constructor,
  fields: readonly ast.FieldValue<T>[],
): (T | undefined)[] {
  const values = constructor.syntax.fields.map((): T | undefined => undefined);
  for (const { field, value } of fields) {
    const position = constructor.positionOf(field.text);
    if (position < 0) {
      invalid(field.span, `the constructor \`${constructor.name}\` has no field \`${field.text}\``);
    }
    if (values[position]) invalid(field.span, `duplicate field \`${field.text}\``);
    values[position] = value;
  }
  return values;
}

export function expandRecord(cx: Context, node: ast.ExpressionOf<'record'>): ast.Expression {
  const { base, fields, span } = node;
  const constructor = base.kind === 'name' && lookUp(cx, base.name);
  if (!(constructor instanceof Constructor)) return expandUpdate(cx, node);
  const args = arrangeFields(constructor, fields).map((value, index) => {
    if (value) return value;
    if (at(constructor.syntax.fields, index).isStrict) invalid(span, 'a strict field is missing');
    return libraryCall(
      'patternFailure',
      [text('Missing field in record construction', span)],
      span,
    );
  });
  return applied(base, args, span);
}

/** `r { x = e }` is `(\new (C _ old) -> C new old) e r`, with an equation for each `C` that has `x`. */
function expandUpdate(
  cx: Context,
  { base, fields, span }: ast.ExpressionOf<'record'>,
): ast.Expression {
  const { field: first } = fields[0] ?? invalid(span, 'empty record update');
  const selector = cx.module.findValue(first);
  const data = cx.module.fields.get(selector) ?? cx.module.library.fields.get(selector);
  if (!data) return invalid(first.span, `\`${first.text}\` is not a record field`);

  const given = fields.map(({ field }, index) => ({
    field,
    value: { text: `new ${index}`, span },
  }));
  const owners = data.constructors.filter((one) =>
    fields.every(({ field }) => one.positionOf(field.text) >= 0),
  );
  if (owners.length === 0) invalid(span, 'no constructor has all these fields');
  const clauses = owners.map((owner) => {
    const parts = arrangeFields(owner, given).map((fresh, index) => ({
      fresh,
      old: { text: `old ${index}`, span },
    }));
    const name = nameOf(owner, span);
    const record = {
      kind: 'constructor',
      name,
      args: parts.map(({ old }) => variablePattern(old)),
      span,
    } as const;
    const rebuilt = applied(
      use(name),
      parts.map(({ fresh, old }) => use(fresh ?? old)),
      span,
    );
    return clause([...given.map(({ value }) => variablePattern(value)), record], rebuilt);
  });
  return applied(lambda(clauses, span), [...fields.map(({ value }) => value), base], span);
}
