/** `Name { field: value, ..base }` */
import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { at, zip } from '../../../support';
import { quoted } from '../infer/unsatisfied';
import type * as ast from '../syntax/ast';
import { checkInput, construct, declaredFields, expectedInputs } from './calls';
import { coerce } from './coercion';
import type { BodyContext, Checked } from './context';
import { check } from './expressions';
import { resolveStruct, type Constructor } from './paths';
import { fieldPlace, findField, initialise, variablePlace } from './places';

/** The position of each named field, none of them twice. */
export function fieldPositions(
  cx: BodyContext,
  { item, variant, type }: Constructor,
  fields: readonly { readonly name: ast.Name }[],
): number[] {
  const seen = new Set<number>();
  return fields.map(({ name }) => {
    const index = findField(cx, item, variant, name);
    if (index === null) invalid(name.span, `${quoted(type)} has no field named \`${name.text}\``);
    if (seen.has(index)) invalid(name.span, `the field \`${name.text}\` is given twice`);
    seen.add(index);
    return index;
  });
}

export function checkStruct(
  cx: BodyContext,
  node: ast.ExpressionOf<'struct'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const target = resolveStruct(cx, node.path);
  const inputs = declaredFields(cx, target, span);
  const wanted = expectedInputs(cx, inputs, target.type, expected);
  const positions = fieldPositions(cx, target, node.fields);
  const values = zip(node.fields, positions).map(([{ value }, index]) =>
    checkInput(cx, value, at(inputs, index), at(wanted, index)),
  );
  const base = node.base && coerce(cx, check(cx, node.base, target.type), target.type);
  if (base && target.item.form === 'sum') invalid(base.span, '`..` needs a struct, not an enum');

  const declared = at(target.item.syntax.variants, target.variant).fields;
  const isInOrder = positions.every((position, index) => position === index);
  if (isInOrder && values.length === declared.length && !base) {
    return construct(cx, target, values, span);
  }

  // Fields are evaluated as they are written, and then the base, so each waits in a variable.
  const steps: Checked[] = [];
  const saved = (value: Checked): Checked => {
    const variable = cx.newVariable({ text: '#field', span }, value.type, false);
    steps.push(initialise(cx, variable, value, span));
    return variablePlace(cx, variable, value.span);
  };
  const given = new Map(zip(positions, values.map(saved)));
  const source = base && (isSimplePlace(node.base) ? base : saved(base));
  const fields = declared.map(({ name }, index) => {
    const inherited = (): Checked =>
      source && findField(cx, target.item, 0, { text: name.text, span }) !== null
        ? fieldPlace(cx, source, index, source.span)
        : invalid(node.path.span, `missing field \`${name.text}\` of ${quoted(target.type)}`);
    return given.get(index) ?? inherited();
  });
  return cx.sequence(steps, construct(cx, target, fields, span), span);
}

/** Whether naming it again has no effect. */
function isSimplePlace(node: ast.Expression | null): boolean {
  if (node?.kind === 'field') return isSimplePlace(node.base);
  return node?.kind === 'dereference' ? isSimplePlace(node.operand) : node?.kind === 'path';
}
