/** Lowers blocks of words, and the calls through them. Every operand is a word by now. */
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import type * as lir from '../../../lir/lir';
import { offsetBy, word, type Location } from '../builder';
import type { Frame } from '../frame';
import type { Callee } from '../linkage';
import { WORD_BYTES } from '../objects/layout';
import { needFor } from './static-blocks';

export class WordLowering {
  readonly methods: FunctionDeclaration[] = [];

  constructor(private readonly frame: Frame) {}

  place({ block, index }: ExpressionOf<'word'>): lir.Address {
    return offsetBy(this.frame.code.target(this.frame.operand(block)), WORD_BYTES * index);
  }

  into(
    node: ExpressionOf<'block' | 'static' | 'code' | 'callCode' | 'tailCall'>,
    to: Location,
  ): void {
    const { code } = this.frame;
    switch (node.kind) {
      case 'block':
        return code.store(to, this.block(node.words));
      case 'static':
      case 'code':
        return code.store(to, this.frame.links.addressOf(needFor(node), node.span));
      case 'callCode':
        return code.store(to, this.call(node, false));
      case 'tailCall':
        return code.end({ kind: 'return', value: this.call(node.call, true) });
    }
  }

  /** It is allocated first, so that no register has to keep a word during the allocation. */
  private block(words: readonly Expression[]): lir.Register {
    const { frame } = this;
    const block = frame.code.register('i64');
    frame.code.emit({ kind: 'allocate', to: block, size: word(WORD_BYTES * words.length) });
    words.forEach((part, index) => {
      if (part.kind === 'literal' && part.value === 0n) return;
      frame.code.store({ base: block, offset: WORD_BYTES * index }, frame.operand(part));
    });
    return block;
  }

  private call(node: Expression, isTail: boolean): lir.Register {
    const { frame } = this;
    if (node.kind !== 'call' && node.kind !== 'callCode') {
      throw new Error(`internal error: a ${node.kind} is no call`);
    }
    // Code never changes, so its address can wait until no register has to keep it for long.
    const args = node.args.map((arg) => frame.operand(arg));
    const { callee, hidden } =
      node.kind === 'call' ? frame.links.calleeOf(node) : this.through(node);
    const to = frame.code.register('i64');
    frame.code.emit({ kind: 'call', to, callee, args: [...args, ...hidden], isTail });
    return to;
  }

  private through({ code, target }: ExpressionOf<'callCode'>): Callee {
    const pointer = this.frame.operand(code);
    if (typeof target !== 'string') this.methods.push(target);
    const description = typeof target === 'string' ? target : `method ${target.name}`;
    return { callee: { pointer, description }, hidden: [] };
  }
}
