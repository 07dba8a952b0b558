import type { Body } from '../../../core/expressions';
import { present, zip } from '../../../support';
import { markDecided } from '../flow/guards';
import { checkMoves } from '../flow/moves';
import type { FunctionItem } from '../items/items';
import { BodyContext, type Checked } from './context';
import { destructure } from './control';
import { checkAgainst } from './expressions';
import { isPlainBinding } from './patterns';
import { variablePlace } from './places';

export function checkBody(item: FunctionItem): Body {
  const { syntax, span } = item;
  const cx = new BodyContext(item.generics.context, item.assumptions(), syntax.form !== 'fn', span);
  const signature = item.signature();
  const result = cx.solver.normalise(signature.result, span);
  cx.result = item.isConstant ? null : result;

  const unpacking: Checked[] = [];
  const parameters = zip(syntax.parameters, signature.parameters).map(([{ pattern }, declared]) => {
    const type = cx.solver.normalise(declared, pattern.span);
    if (isPlainBinding(cx, pattern)) {
      const variable = cx.newVariable(pattern.name, type, pattern.mutable);
      cx.bind(pattern.name.text, variable);
      return variable;
    }
    const whole = cx.newVariable({ text: '#argument', span: pattern.span }, type, true);
    unpacking.push(destructure(cx, pattern, variablePlace(cx, whole, pattern.span)));
    return whole;
  });

  const checked = checkAgainst(cx, present(syntax.body, 'body')(), result);
  const value = unpacking.length > 0 ? cx.sequence(unpacking, checked, span) : checked;
  cx.conclude();

  const body = { parameters: parameters.map((variable) => variable.local()), value: value.emit() };
  // The compiler's own code uses references as raw pointers.
  if (item.origin === 'program') checkMoves(body, (type) => cx.isCopy(type, span));
  return { ...body, value: markDecided(item, body) };
}
