/** A prompt for a terminal or a text file. Code keeps its backticks. */
import type { Block, Input, Prompt } from './presentation';

export function promptAsText({ blocks, input }: Prompt): string {
  return [...blocks.map(blockAsText), ...formAsText(input), input.hint].join('\n');
}

function formAsText(input: Input): string[] {
  if (input.kind === 'blanks') {
    if (input.template.length === 0) {
      return input.blanks.map(({ tag, label }) => `  ${tag}  ${label}`);
    }
    const partAsText = (part: string | number): string =>
      typeof part === 'string' ? part : `__${input.blanks[part]?.tag}__`;
    return ['', ...input.template.map((parts) => `  ${parts.map(partAsText).join('')}`), ''];
  }
  if (input.kind !== 'places') return [];
  return input.places.map(({ tag, line, text }) => `  ${tag}  line ${line}, \`${text}\``);
}

function blockAsText(block: Block): string {
  switch (block.kind) {
    case 'math':
      return block.tex;
    case 'table':
      return [block.header, ...block.rows].map((cells) => cells.join(' | ')).join('\n');
    default:
      return block.text;
  }
}
