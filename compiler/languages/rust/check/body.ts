import type * as core from '../../../core/expressions';
import { mapArguments, type Type } from '../../../core/types';
import { mapConstraint } from '../../../core/declarations';
import { present, zip } from '../../../support';
import { markDecided } from '../flow/guards';
import { checkMoves } from '../flow/moves';
import type { InferredBody } from '../items/crate';
import type { FunctionItem } from '../items/items';
import type * as ast from '../syntax/ast';
import { opaqueOf } from '../synthetic/opaque';
import { BodyContext, type Checked, type Variable } from './context';
import { destructure } from './control';
import { checkAgainst } from './expressions';
import { isPlainBinding } from './patterns';
import { variablePlace } from './places';
import { revealIn } from './reveal';

export function inferBody(item: FunctionItem): InferredBody {
  const { syntax, span } = item;
  const cx = new BodyContext(item.generics.context, item, span);
  const signature = item.declaredSignature();
  const result = openResult(cx, item);
  cx.result = item.isConstant ? null : result;

  const inputs = zip(syntax.parameters, signature.parameters).map(([{ pattern }, declared]) => ({
    pattern,
    type: cx.solver.normalise(declared, pattern.span),
  }));
  const { parameters, value } = checkFunction(cx, inputs, present(syntax.body, 'body')(), result);
  cx.conclude();

  return {
    hiddenType: (opaque) => cx.final(present(cx.hiddenTypes.get(opaque), 'hidden type')),
    emit(): core.Body {
      for (const closure of cx.closures) closure.definition.code();
      cx.solver.settleLate();
      const emitted = value.emit();
      // The compiler's own code uses references as raw pointers.
      if (item.origin === 'program') checkMoves(emitted, (type) => cx.isCopy(type, span));
      return {
        parameters: parameters.map((variable) => variable.local()),
        value: revealIn(cx, markDecided(item, emitted)),
      };
    },
  };
}

/** Within its own function, an opaque type is an unknown that must meet its bounds. */
function openResult(cx: BodyContext, item: FunctionItem): Type {
  const { result } = item.declaredSignature();
  for (const opaque of item.opaques) {
    cx.hiddenTypes.set(opaque, cx.solver.fresh(opaque.syntax.span));
  }
  const open = (type: Type): Type => {
    if (type.kind === 'variable') return type;
    const opaque = opaqueOf(type);
    return (opaque && cx.hiddenTypes.get(opaque)) ?? mapArguments(type, open);
  };
  for (const [opaque, type] of cx.hiddenTypes) {
    const { span } = opaque.syntax;
    cx.solver.require({ kind: 'sized', type }, span);
    for (const bound of opaque.bounds()) {
      cx.solver.require({ kind: 'trait', bound: mapConstraint(bound, open) }, span);
    }
  }
  return cx.solver.normalise(open(result), item.span);
}

/** The parameters and the body of a function or a closure. */
export function checkFunction(
  cx: BodyContext,
  inputs: readonly { readonly pattern: ast.Pattern; readonly type: Type }[],
  body: ast.Expression,
  result: Type,
): { parameters: Variable[]; value: Checked } {
  const unpacking: Checked[] = [];
  const parameters = inputs.map(({ pattern, type }) => {
    if (isPlainBinding(cx, pattern)) {
      const variable = cx.newVariable(pattern.name, type, pattern.mutable);
      cx.bind(pattern.name.text, variable);
      return variable;
    }
    const whole = cx.newVariable({ text: '#argument', span: pattern.span }, type, true);
    unpacking.push(destructure(cx, pattern, variablePlace(cx, whole, pattern.span)));
    return whole;
  });
  const checked = checkAgainst(cx, body, result);
  const value = unpacking.length > 0 ? cx.sequence(unpacking, checked, body.span) : checked;
  return { parameters, value };
}
