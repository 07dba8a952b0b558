import { Blocks } from '@/app/_ui/blocks';
import { highlight } from '@/content/highlight';
import type { Question } from '@/server/attempts/schemas';
import type { Posed } from './_answer/worksheet';

/** Highlights and typesets on the server. */
export async function pose({ id, type, language, source, prompt }: Question): Promise<Posed> {
  return {
    id,
    type,
    program: { language, lines: await highlight(source, language) },
    input: prompt.input,
    prompt: (
      <div id="prompt">
        <h2 className="sr-only">Question</h2>
        <Blocks blocks={prompt.blocks} />
      </div>
    ),
  };
}
