/** Methods with the values of their type parameters in boxes, and the bridges between two of them. */
import { read } from '../../core/build';
import type { Body, Expression, Local } from '../../core/expressions';
import { rewritten, type Method, type Reification } from '../../core/objects';
import { ownType } from '../../core/subtyping';
import { elementOf, mapArguments, type ObjectType, type Type } from '../../core/types';
import { unsupported } from '../../diagnostics/diagnostic';
import { sideTable } from '../../side-table';
import { at, cached, lazy, zip } from '../../support';
import { Boxing } from './boxing';
import { isGenericArray, isSlotPointer, isValueType, wordFor } from './carriers';
import type { Unknowns } from './unknowns';

const declaredMethods = sideTable<object, Method>();
const bridges = new WeakSet<object>();

/** What a method was before its values were boxed; for a bridge, the method that it calls. */
export function declaredOf<Declaration extends object>(
  compiled: Declaration,
): Declaration | Method {
  return declaredMethods.get(compiled) ?? compiled;
}

export function isBridge(compiled: object): boolean {
  return bridges.has(compiled);
}

export class BoxedMethods {
  private readonly methods = new WeakMap<Method, Method>();
  private readonly bridges = new WeakMap<Method, WeakMap<Method, Method>>();

  constructor(
    private readonly object: ObjectType,
    private readonly reification: Reification,
    private readonly unknownsFor: (method: Method) => Unknowns,
    /** Whether a reference that comes in as a type parameter's value needs a cast. */
    private readonly checksReferences: boolean,
  ) {}

  of(method: Method): Method {
    return cached(this.methods, method, () => {
      const { parameters, result } = method.signature();
      return this.declare(method, method.origin, parameters, result, (boxing) => {
        const body = method.body();
        return body && boxing.body(body);
      });
    });
  }

  /** What a call of `called` must find in the table, to run `implementation`. */
  entryFor(called: Method, implementation: Method): Method {
    const [theirs, ours] = [typesIn(called), typesIn(implementation)];
    const differ = ([one, other]: [Type, Type]): boolean =>
      this.differ(one, other) || this.differ(other, one);
    if (!zip(theirs, ours).some(differ)) return this.of(implementation);
    const known = cached(this.bridges, implementation, () => new WeakMap<Method, Method>());
    const bridge = cached(known, called, () => this.bridge(called, implementation));
    bridges.add(bridge);
    return bridge;
  }

  /** Whether the first holds a value as generic code does, and the second in a way that takes a step. */
  private differ(generic: Type, known: Type): boolean {
    if (isSlotPointer(generic)) return isValueType(elementOf(known));
    if (generic.kind === 'objectArray' && known.kind === 'objectArray') {
      return this.checksReferences && isGenericArray(generic) && isValueType(known.args[0]);
    }
    if (generic.kind !== 'variable' || known.kind === 'variable') return false;
    return this.checksReferences || isValueType(known);
  }

  /** It has the types of `called` where they are type parameters, and otherwise the same as they. */
  private bridge(called: Method, implementation: Method): Method {
    const { span, owner } = implementation;
    const [theirs, ours] = [called.signature(), implementation.signature()];
    const types = zip(theirs.parameters, ours.parameters).map(([their, our], index) => {
      if (
        index > 0 &&
        their.kind === 'reference' &&
        (this.differ(their, our) || this.differ(our, their))
      ) {
        unsupported(
          span,
          'boxing for a `ref` parameter that is generic in only one of a method and its override',
        );
      }
      return index === 0 ? our : this.asHeld(their, our);
    });
    const result = this.asHeld(theirs.result, ours.result);
    const origin = implementation.origin === 'prelude' ? 'prelude' : 'derived';

    return this.declare(implementation, origin, types, result, (boxing, unknowns): Body => {
      const parameters = types.map((type): Local => ({
        name: 'argument',
        type: this.word(type),
        mutable: false,
      }));
      const args = parameters.map((local, index) => {
        const [their, our] = [at(theirs.parameters, index), at(ours.parameters, index)];
        return boxing.leaving(boxing.arriving(read(local, span), their, our), our);
      });
      const pass = (type: Type): Type => unknowns.typeArgument(type);
      const call: Expression = {
        kind: 'invoke',
        method: implementation,
        isVirtual: false,
        site: { ...ownType(owner), args: owner.parameters.map(pass) },
        typeArgs: ours.typeParameters.slice(owner.parameters.length).map(pass),
        args,
        at: span,
        type: this.word(ours.result),
        span,
      };
      const arrived =
        theirs.result.kind === 'variable' ? call : boxing.arriving(call, ours.result, result);
      return { parameters, value: boxing.leaving(arrived, theirs.result) };
    });
  }

  private asHeld(their: Type, our: Type): Type {
    if (their.kind === 'variable') return this.object;
    return our.kind === 'variable' ? this.withoutParameters(their) : our;
  }

  /** The same layout, in no method's terms. */
  private withoutParameters(type: Type): Type {
    return type.kind === 'variable'
      ? this.object
      : mapArguments(type, (arg) => this.withoutParameters(arg));
  }

  private word(type: Type): Type {
    return wordFor(type, this.object);
  }

  private declare(
    method: Method,
    origin: Method['origin'],
    parameters: readonly Type[],
    result: Type,
    write: (boxing: Boxing, unknowns: Unknowns) => Body | null,
  ): Method {
    const signature = {
      ...method.signature(),
      parameters: parameters.map((type) => this.word(type)),
      result: this.word(result),
    };
    const boxed: Method = {
      ...rewritten(method, {
        signature: () => signature,
        body: lazy(() => {
          const unknowns = this.unknownsFor(boxed);
          return write(new Boxing(this.object, this.reification, unknowns), unknowns);
        }),
      }),
      origin,
    };
    declaredMethods.set(boxed, method);
    this.methods.set(boxed, boxed);
    return boxed;
  }
}

/** Without the receiver. */
function typesIn(method: Method): Type[] {
  const { parameters, result } = method.signature();
  return [...parameters.slice(1), result];
}
