/** `using`, and the disposal of an enumerator. An exception ends the run, so only a jump can leave. */
import type { Expression } from '../../../core/expressions';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { known, knownMethod } from '../symbols/library';
import { quoted } from '../symbols/naming';
import { ownSited } from '../symbols/overriding';
import { isVar, resolveType } from '../symbols/scope';
import { declarationOf } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { hasAncestor } from '../types/relations';
import { block, declare, fromObject, read, when } from './build';
import { callOn } from './calls';
import { instanceOf } from './casts';
import { nested, type Context } from './context';
import { boxed, convert } from './conversions';
import { checkOperand, checkValue } from './expressions';
import { cleanupCall, type Cleanup } from './markers';
import { isNotNull } from './nullable';
import { valueOf, variableAt, type Value } from './operand';
import { checkNested } from './statements';

/** `null` if the value is certainly not disposable. */
export function disposalOf(resource: Value, span: Span): Cleanup | null {
  const { core } = resource;
  const dispose = ownSited(knownMethod('IDisposable', 'Dispose'));
  if (hasAncestor(core.type, dispose.site.class)) {
    const call = callOn(resource, dispose, [], [], span);
    return { code: core.type.kind === 'data' ? call : when(isNotNull(core), [call]) };
  }
  if (declarationOf(core.type)?.isFinal) return null;
  const disposable = valueOf(fromObject(boxed(core), dispose.site, span));
  return {
    code: when(instanceOf(core, dispose.site, span), [callOn(disposable, dispose, [], [], span)]),
  };
}

export function cleaningUp(cx: Context, cleanup: Cleanup): Expression {
  return cx.routine.yields ? cleanupCall(cleanup) : cleanup.code;
}

export function checkUsing(
  outer: Context,
  { resource, body, span }: ast.StatementOf<'using'>,
): Expression {
  let cx = nested(outer);
  const [openings, closings] = [[] as Expression[], [] as Expression[]];
  const acquire = (name: ast.Name, value: Expression): void => {
    if (!hasAncestor(value.type, known('IDisposable'))) {
      invalid(
        value.span,
        `${quoted(value.type)} cannot be used in \`using\`: it is not an \`IDisposable\``,
      );
    }
    const local = cx.block.variable(name, value.type, 'the variable of a `using`');
    const cleanup = present(disposalOf(variableAt(read(local, span)), span), 'disposal');
    openings.push(declare(local, value, name.span));
    closings.unshift(cleaningUp(cx, cleanup));
    cx = { ...cx, jumps: [...cx.jumps, { end: null, next: null, cleanup }] };
  };

  if (resource.kind === 'expression') {
    acquire({ text: `<resource ${span.start}>`, span }, checkValue(cx, resource.value).core);
  }
  if (resource.kind === 'variables') {
    const type = isVar(cx.scope, resource.type) ? null : resolveType(cx.scope, resource.type);
    if (!type && resource.declarators.length > 1) {
      invalid(resource.span, '`var` declares just one variable');
    }
    for (const { name, initialiser } of resource.declarators) {
      if (!initialiser) invalid(name.span, `\`${name.text}\` needs a value`);
      acquire(
        name,
        type ? convert(checkOperand(cx, initialiser), type) : checkValue(cx, initialiser).core,
      );
    }
  }
  return block([...cx.block.hoisted, ...openings, checkNested(cx, body), ...closings], span);
}
