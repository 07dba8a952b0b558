/**
 * Readies a method of a language that erases its generics for a strategy that keeps them.
 *
 * The program must still behave as if erased, so each cast, array and class literal gets its erased
 * type. Each call and each `new` is given all its type arguments; where the source has none, as with
 * a raw type, a wildcard stands in. If the program keeps the promises of its types, the casts that
 * erasure would insert cannot fail, and are dropped.
 */
import { someTypeFor } from '../../core/closed-world';
import type { Body, Expression, ExpressionOf } from '../../core/expressions';
import { rewritten, type Method, type ObjectClass } from '../../core/objects';
import { asSuper, erasureOf, rawType } from '../../core/subtyping';
import { objectType, type ObjectType, type Type } from '../../core/types';
import { descendantsOf, mapChildren } from '../../core/walk';
import { at, cached, lazy } from '../../support';
import { declaredMethodOf, eraseMethod, originalOf } from '../erasure/erase';

export class Unerased {
  private readonly methods = new WeakMap<Method, Method>();

  constructor(private readonly dropsCasts: boolean) {}

  of(method: Method): Method {
    return cached(this.methods, method, () => {
      const readied = rewritten(method, {
        signature: () => method.signature(),
        body: lazy(() => this.bodyOf(method)),
      });
      this.methods.set(readied, readied);
      return readied;
    });
  }

  private bodyOf(method: Method): Body | null {
    const [body, erased] = [method.body(), eraseMethod(method).body()];
    if (!body || !erased) return null;
    const checked = descendantsOf(erased.value).filter(
      (node) => node.kind === 'cast' && node.isChecked,
    );
    const originals = new Set(checked.map(originalOf));
    const visit = (node: Expression): Expression =>
      this.ready(mapChildren(node, visit), originals.has(node));
    return { parameters: body.parameters, value: visit(body.value) };
  }

  private ready(node: Expression, isCheckedByErasure: boolean): Expression {
    switch (node.kind) {
      case 'cast': {
        const target = erasureOf(node.target);
        // An array of a type parameter is made as one of its bound, so its type promises too much.
        const mayFail =
          node.context === 'written' || node.context === 'bridge' || target.kind === 'objectArray';
        const isKept = isCheckedByErasure && (mayFail || !this.dropsCasts);
        return { ...node, target, isChecked: node.isChecked || isKept };
      }
      case 'invoke':
        return withAllArguments(node);
      case 'new':
        return node.type.kind === 'object'
          ? { ...node, type: siteIn(node.type, node.type.class) }
          : node;
      case 'newArray':
        return { ...node, type: erasureOf(node.type) };
      case 'instanceOf':
        return { ...node, target: erasureOf(node.target) };
      case 'classObject':
        return { ...node, of: erasureOf(node.of) };
      default:
        return node;
    }
  }
}

function withAllArguments(node: ExpressionOf<'invoke'>): Expression {
  const method = declaredMethodOf(node.method);
  const { owner, form } = method;
  const site = form === 'static' ? rawType(owner) : siteIn(at(node.args, 0).type, owner);
  const own = method.signature().typeParameters.slice(site.args.length);
  const typeArgs = own.map((parameter, index) => node.typeArgs[index] ?? someTypeFor(parameter));
  return { ...node, method, site, typeArgs };
}

/** The type as one of `owner`, with an argument for each parameter. */
export function siteIn(type: Type, owner: ObjectClass): ObjectType {
  const site = asSuper(type, owner);
  if (site?.args.length === owner.parameters.length) return site;
  return objectType(owner, owner.parameters.map(someTypeFor));
}
