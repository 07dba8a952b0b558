/** A question as it is asked, on a form and again in the key. */
import type { Prompt, Variant } from '../../../content/presentation';
import { template } from './answer-room';
import { blockBoxes } from './blocks';
import { after, stack, type Box } from './layout/box';
import { program } from './listing';
import { STYLES } from './styles';

/** All that a student may see of a variant. */
export type Question = Pick<Variant, 'language' | 'source' | 'prompt'>;

export function programOf({ source, prompt }: Question, size: number, width: number): Box[] {
  return program(source, prompt.input.kind === 'places' ? prompt.input.places : [], size, width);
}

export function promptOf({ blocks, input }: Prompt, width: number): Box {
  const text = blocks.flatMap((block) => blockBoxes(block, STYLES.question, width));
  return after(9, stack(input.kind === 'blanks' ? [...text, template(input, width)] : text));
}
