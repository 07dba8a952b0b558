/** Under erasure, whatever depends on a type argument must be found through the class of a value. */
import { sequence } from '../../core/build';
import type { Expression, ExpressionOf } from '../../core/expressions';
import type { Method } from '../../core/objects';
import { printType } from '../../core/print-types';
import type { Type } from '../../core/types';
import { Diagnostic } from '../../diagnostics/diagnostic';
import { at } from '../../support';
import { assign, dereference, isGenericArray, isValueType } from './carriers';
import type { ClassRoutines } from './class-routines';
import type { Unknowns } from './unknowns';

export class Erased implements Unknowns {
  /** `mayChange` says whether some record could change itself in a call of that method. */
  constructor(
    private readonly method: Method,
    private readonly routines: ClassRoutines,
    private readonly mayChange: (method: Method) => boolean,
  ) {}

  typeArgument(): Type {
    return this.routines.object;
  }

  checked(value: Expression, declared: Type, known: Type): Expression {
    if (known.kind === 'objectArray') {
      const mayHoldCarriers = isValueType(known.args[0]) && isGenericArray(declared);
      return mayHoldCarriers ? this.routines.asArray(value, known) : value;
    }
    if (declared.kind !== 'variable' || (known.kind === 'object' && !known.class.superclass())) {
      return value;
    }
    const { span } = value;
    return {
      kind: 'cast',
      value,
      target: known,
      context: 'variable',
      isChecked: true,
      at: span,
      type: value.type,
      span,
    };
  }

  onType(node: Expression, operands: readonly Expression[]): Expression | null {
    this.refuseIfReflective(node);
    switch (node.kind) {
      case 'primitive':
        return node.operator === 'copyRange' ? this.routines.copy(operands, node.span) : null;
      case 'cast':
        return isGenericArray(node.target) ? at(operands, 0) : null;
      case 'toObject':
        return node.value.type.kind === 'variable' ? at(operands, 0) : null;
      case 'fromObject':
        return node.type.kind === 'variable' ? at(operands, 0) : null;
      default:
        return null;
    }
  }

  element(_: Type, array: Expression, index: Expression, value: Expression | null): Expression {
    return value ? this.routines.store(array, index, value) : this.routines.load(array, index);
  }

  callOn(_: Type, call: ExpressionOf<'invoke'>): Expression {
    const slot = dereference(at(call.args, 0), this.routines.object);
    const onSlot = { ...call, args: call.args.with(0, slot) };
    if (this.method.origin === 'prelude' || !this.mayChange(call.method)) return onSlot;
    return sequence([assign(slot, this.routines.renew(slot))], onSlot);
  }

  /** In the prelude, null serves for every zero, and a type parameter for the root class. */
  private refuseIfReflective(node: Expression): void {
    const wanted = this.method.origin === 'prelude' ? null : reflectionIn(node);
    if (!wanted) return;
    const [what, type] = wanted;
    throw new Diagnostic(
      'inexpressible',
      `erasure cannot ${what} \`${printType(type)}\``,
      node.span,
      [
        {
          message:
            'one body serves every type argument, and here it has no value whose class could say which',
          span: null,
        },
      ],
    );
  }
}

function reflectionIn(node: Expression): [what: string, type: Type] | null {
  const isParameter = ({ kind }: Type): boolean => kind === 'variable';
  switch (node.kind) {
    case 'zero':
      return isParameter(node.type) ? ['give the default value of', node.type] : null;
    case 'create':
      return isParameter(node.type) ? ['make a new', node.type] : null;
    case 'classObject':
      return isParameter(node.of) || isGenericArray(node.of) ? ['name the type', node.of] : null;
    case 'instanceOf':
      return isParameter(node.target) ? ['test whether a value is a', node.target] : null;
    default:
      return null;
  }
}
