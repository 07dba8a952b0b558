import type { FunctionDeclaration } from '../core/declarations';
import { cached } from '../support';
import type { LoweredBody } from './lowering/expressions';

const CAPACITY = 5000;

/**
 * A prelude function at the prelude's own types lowers alike in every program, since no program can
 * add an instance that it would use. Printing a number needs some fifty such bodies, far more than
 * a typical program has of its own, so they are kept.
 */
class BodyCache {
  /** How many bodies it has ever lacked. */
  misses = 0;
  private readonly bodies = new Map<FunctionDeclaration, Map<string, LoweredBody>>();
  private size = 0;

  get(owner: FunctionDeclaration, key: string, lower: () => LoweredBody): LoweredBody {
    if (this.size >= CAPACITY) {
      this.bodies.clear();
      this.size = 0;
    }
    const known = cached(this.bodies, owner, () => new Map<string, LoweredBody>());
    return cached(known, key, () => {
      this.size++;
      this.misses++;
      return lower();
    });
  }
}

export const preludeBodies = new BodyCache();
