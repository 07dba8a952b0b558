import { Blocks } from '@/app/_ui/blocks';
import type { Question } from '@/server/attempts/schemas';
import type { Posed } from './_answer/worksheet';

/** With its program in one colour. */
export function posePlainly({ id, type, language, source, prompt }: Question): Posed {
  const lines = source
    .trimEnd()
    .split(/\r?\n/)
    .map((text) => [{ text }]);
  return {
    id,
    type,
    program: { language, lines },
    input: prompt.input,
    prompt: (
      <div id="prompt">
        <h2 className="sr-only">Question</h2>
        <Blocks blocks={prompt.blocks} />
      </div>
    ),
  };
}
