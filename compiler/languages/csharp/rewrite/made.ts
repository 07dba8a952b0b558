/** The classes and methods that the front end writes directly as Core. */
import type { Expression, Local } from '../../../core/expressions';
import type { Inherited, Method, ObjectClass, ObjectField } from '../../../core/objects';
import { ownType, seenFrom } from '../../../core/subtyping';
import { objectType, type ObjectType, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import { read } from '../../../classes/build';
import { inheritedBy } from '../symbols/dispatch';
import { rootType } from '../symbols/library';
import { isDelegate, withArity, type TypeSymbol } from '../symbols/type';

export interface MadeHeading {
  readonly name: string;
  readonly form: Method['form'];
  /** Besides those of its class. */
  readonly typeParameters?: readonly TypeVariable[];
  /** Besides the receiver. */
  readonly parameters?: readonly Pick<Local, 'name' | 'type'>[];
  readonly result: Type;
  /** Whether the real compiler writes it too, so that the JIT compiles it. */
  readonly isReal?: boolean;
  readonly span?: Span;
  /** The receiver, if the body mentions it already. */
  readonly self?: Local;
}

/** `body` is given the receiver, if there is one, and the parameters. */
export function madeMethod(
  owner: ObjectClass,
  heading: MadeHeading,
  body: (first: Expression, ...rest: Expression[]) => Expression,
): Method {
  const {
    name,
    form,
    typeParameters = [],
    parameters = [],
    result,
    isReal,
    span = owner.span,
  } = heading;
  const self = form === 'static' ? [] : [heading.self ?? { name: 'this', type: ownType(owner) }];
  const locals = [...self, ...parameters].map((one): Local =>
    'mutable' in one ? (one as Local) : { ...one, mutable: false },
  );
  const signature = {
    typeParameters: [...owner.parameters, ...typeParameters],
    constraints: [],
    parameters: locals.map(({ type }) => type),
    result,
  };
  const reads = locals.map((local) => read(local, span)) as [Expression, ...Expression[]];
  return {
    name,
    span,
    origin: owner.inPrelude ? 'prelude' : isReal ? 'program' : 'derived',
    isConstant: false,
    methodOf: null,
    owner,
    form,
    signature: () => signature,
    body: lazy(() => ({ parameters: locals, value: body(...reads) })),
  };
}

/** A sealed class nested in `outer`, and generic in all the variables that are in scope there. */
export class MadeClass implements ObjectClass {
  readonly id: string;
  readonly runtimeName: string;
  readonly isInterface = false;
  readonly isFinal = true;
  readonly includesArrays = false;
  readonly inPrelude: boolean;
  readonly extent: Span;
  readonly parameters: readonly TypeVariable[];
  /** By the method of an interface. */
  readonly implementations = new Map<Method, Method>();
  private readonly ownFields: ObjectField[] = [];
  private readonly ownMethods: Method[] = [];

  constructor(
    outer: TypeSymbol,
    readonly name: string,
    variables: readonly TypeVariable[],
    readonly span: Span,
    private readonly implemented: readonly ObjectType[] = [],
  ) {
    this.id = this.runtimeName = `${outer.runtimeName}+${withArity(name, variables.length)}`;
    this.inPrelude = outer.inPrelude;
    this.extent = span;
    this.parameters = [...outer.parameters, ...variables];
    outer.namespace.unit?.made.push(this);
  }

  addField(name: string, type: Type, isStatic: boolean = false): ObjectField {
    const field = { name, owner: this, isStatic, type };
    this.ownFields.push(field);
    return field;
  }

  addMethod(heading: MadeHeading, body: Parameters<typeof madeMethod>[2]): Method {
    const method = madeMethod(this, heading, body);
    this.ownMethods.push(method);
    return method;
  }

  /** The type of delegate that its objects are, if any. */
  delegateAt(args: readonly Type[]): ObjectType | null {
    const [only] = this.implemented;
    return only && isDelegate(only) ? (seenFrom(objectType(this, args), only) as ObjectType) : null;
  }

  superclass(): ObjectType {
    return rootType();
  }

  interfaces(): readonly ObjectType[] {
    return this.implemented;
  }

  fields(): readonly ObjectField[] {
    return this.ownFields;
  }

  methods(): readonly Method[] {
    return this.ownMethods;
  }

  readonly inherited = lazy((): Inherited[] => inheritedBy(this));
}
