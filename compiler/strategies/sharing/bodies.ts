/**
 * Code sharing: one body for many lists of type arguments.
 *
 * An *instantiation* is a function at closed type arguments. A policy gives some of those types a
 * *shape*: all that a body needs to lay their values out. The instantiation's *body* is the same
 * function with a stand-in for each such argument, and is *shared* if it has any.
 *
 *     instantiation    swap<String, int>    swap<Dog, int>    swap<int, int>
 *     body                 swap<__Canon, int>                 swap<int, int>
 *
 * A shared body takes one more argument, last: its instantiation's *dictionary*, a constant row of
 * addresses. Whatever the body needs at a type with a stand-in in it, the lowering puts in a *slot*,
 * in the function's own generic terms (see `lowering/linkage.ts`). To make a dictionary, close each
 * slot at the instantiation's types. Where the address of an instantiation is wanted, it is that of a
 * stub, which adds the dictionary.
 */
import type { ClosedWorld, Target } from '../../core/closed-world';
import type { FunctionDeclaration } from '../../core/declarations';
import { mapArguments, projection, standIn, type Type } from '../../core/types';
import { at, cached, zip } from '../../support';
import type { Layouts } from '../layout';
import { demandsOf, hidesProjection, noDemand, type Demand } from './demands';
import type { Policy } from './policies';
import { helperOf, stubOf } from './helpers';

export class Bodies {
  private readonly records = new Map<Type, Type>();
  private readonly intern: (type: Type) => Type;

  /** Without a policy, each instantiation is its own body. */
  constructor(
    readonly policy: Policy | null,
    private readonly world: ClosedWorld,
    private readonly layouts: Layouts,
  ) {
    this.intern = world.intern;
  }

  /** The target itself, if it shares with no other. */
  bodyOf(target: Target): Target {
    const { function: declaration, typeArgs } = target;
    if (!this.policy || typeArgs.length === 0 || helperOf(declaration)) return target;
    const shapes = zip(typeArgs, demandsOf(declaration)).map((pair) => this.shape(...pair));
    const isExact = shapes.every((shape, index) => shape === typeArgs[index]);
    return isExact ? target : { function: declaration, typeArgs: shapes };
  }

  /** What can be called with no dictionary. */
  entryOf(target: Target): Target {
    if (this.bodyOf(target) === target) return target;
    return { function: stubOf(target.function), typeArgs: target.typeArgs };
  }

  isShared({ typeArgs }: Target): boolean {
    return this.policy !== null && typeArgs.some((type) => this.world.hasStandIn(type));
  }

  /**
   * Whether a shared body can tell which body a call needs. It can if it only passes its own shared
   * parameters on. Then too, the dictionaries that one leads to are finite in number.
   */
  isKnown(callee: FunctionDeclaration, written: readonly Type[], closed: readonly Type[]): boolean {
    if (callee.methodOf || helperOf(callee)) return false;
    return closed.every((type, index) => {
      if (!this.world.hasStandIn(type)) return true;
      const { isPinned, members } = at(demandsOf(callee), index);
      const hasMembers = type.kind === 'standIn' && type.members.length > 0;
      return at(written, index).kind === 'variable' && !isPinned && !hasMembers && !members.size;
    });
  }

  private shape(type: Type, { isPinned, members }: Demand): Type {
    if (isPinned || this.world.hasStandIn(type)) return type;
    const shape = this.policy?.shapeOf(type, this.layouts);
    if (shape) {
      const args = [...members].map(([member, demand]) =>
        this.shape(this.intern(projection(member, [type])), demand),
      );
      return this.intern(standIn(shape, [...members.keys()], args));
    }
    const isRecord = type.kind === 'data' || type.kind === 'tuple' || type.kind === 'array';
    if (!isRecord || members.size > 0 || hidesProjection(type) || this.policy?.isBySize) {
      return type;
    }
    return cached(this.records, type, () =>
      this.intern(mapArguments(type, (arg) => this.shape(arg, noDemand()))),
    );
  }
}
