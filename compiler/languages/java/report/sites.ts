/** Describes each cast, boxing and call that the lowering found. */
import type { BoxingSite, CastSite, OverloadSite, Site } from '../../../api-erasure';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import { erasureOf } from '../../../core/subtyping';
import { excerptOf, lineOf } from '../../../diagnostics/source';
import { originalOf } from '../../../strategies/erasure/erase';
import { at, zip } from '../../../support';
import { JavaMethod } from '../symbols/members';
import { binaryName, showErased, showType } from '../symbols/naming';
import { keyOf, parametersOf } from './signatures';

export function describeSite(erased: Expression): Site[] {
  if (erased.kind === 'cast') return [describeCast(erased)];
  if (erased.kind === 'boxing') return [describeBoxing(erased)];
  return erased.kind === 'invoke' ? describeCall(originalOf(erased)) : [];
}

function describeCast(erased: ExpressionOf<'cast'>): CastSite {
  const { value, context } = originalOf(erased);
  return {
    kind: 'cast',
    excerpt: excerptOf(erased.span),
    member: supplierOf(value, erased),
    type: showType(value.type),
    own: showErased(erasureOf(value.type)),
    has: showErased(erased.value.type),
    context,
    needs: showErased(erased.target),
    isCast: erased.isChecked,
  };
}

function supplierOf(value: Expression, cast: ExpressionOf<'cast'>): CastSite['member'] {
  switch (value.kind) {
    case 'sequence':
      return supplierOf(value.result, cast);
    case 'boxing':
      return supplierOf(value.value, cast);
    case 'cast':
      return cast.isChecked ? supplierOf(value.value, cast) : null;
    case 'member': {
      if (value.value || !value.name) return null;
      const { owner, name, type } = value.field;
      const excerpt = excerptOf(value.name);
      return { kind: 'field', owner: binaryName(owner), name, declared: showType(type), excerpt };
    }
    case 'invoke': {
      const { method, written } = value;
      if (!written && cast.context !== 'loop-variable') return null;
      return {
        kind: 'method',
        owner: binaryName(method.owner),
        name: method.name,
        declared: showType(method.signature().result),
        excerpt: written ? excerptOf(written.name) : null,
      };
    }
    default:
      return null;
  }
}

function describeBoxing({ direction, value, context, span }: ExpressionOf<'boxing'>): BoxingSite {
  if (value.kind !== 'invoke') throw new Error('internal error: boxing is always a call');
  const { parameters, result } = value.method.signature();
  const [primitive, wrapper] =
    direction === 'box' ? [at(parameters, 0), result] : [result, at(parameters, 0)];
  const excerpt = excerptOf(span);
  return {
    kind: direction,
    excerpt,
    context,
    primitive: showType(primitive),
    wrapper: showType(wrapper),
  };
}

function describeCall({ method, written, typeArgs, span }: ExpressionOf<'invoke'>): OverloadSite[] {
  if (!written || !(method instanceof JavaMethod)) return [];
  const isImplicit = method.isConstructor && written.name === span;
  if (isImplicit) return [];
  const { typeParameters } = method.header();
  return [
    {
      kind: 'call',
      excerpt: excerptOf(span),
      callee: keyOf(method),
      parameters: parametersOf(method).map(showType),
      arguments: written.argumentTypes.map(showType),
      typeArguments: zip(typeArgs, typeParameters).map(([type, { name }]) => ({
        parameter: name,
        type: showType(type),
      })),
      calleeLine: method.owner.inPrelude ? null : lineOf(method.nameSpan),
    },
  ];
}
