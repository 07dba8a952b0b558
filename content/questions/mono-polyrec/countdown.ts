import type { Random } from '../../kit/random';
import { block, type Lines } from '../../kit/source';

/** A body that runs `before` and `result` only while the counter is above zero. */
export function countdown(random: Random, counter: string, before: Lines, result: string): Lines {
  switch (random.pick(['early-return', 'early-return', 'if-else', 'match'] as const)) {
    case 'early-return':
      return [...block(`if ${counter} == 0`, ['return 0;']), ...before, result];
    case 'if-else':
      return [...before, `if ${counter} > 0 {`, `    ${result}`, '} else {', '    0', '}'];
    case 'match':
      return [...before, ...block(`match ${counter}`, ['0 => 0,', `_ => ${result},`])];
  }
}
