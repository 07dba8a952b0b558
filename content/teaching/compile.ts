/**
 * From a lesson's folder to a `Lesson`.
 *
 * The Markdown is parsed, and its tree rewritten in reading order. A _fact_ (`:name[file]`) becomes
 * words, a _table_ or a _figure_ (`::name[file]`) becomes a block, and a _container_ (`:::name`)
 * becomes an element of our own around its content. Whatever goes wrong is reported with its line.
 */
import { Diagnostic, type Compiler } from '@specimen/compiler';
import type { Properties } from 'hast';
import katex from 'katex';
import type { Blockquote, Heading, Parent, RootContent } from 'mdast';
import { toHast } from 'mdast-util-to-hast';
import { toString } from 'mdast-util-to-string';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { Directive, found } from './directive';
import { FACTS } from './facts';
import { FIGURES } from './figures';
import { Folder, LESSON_FILE, type Files } from './folder';
import type { Figure, Lesson, Section } from './lesson';
import { labelCells } from './markdown';
import { minutesToRead } from './reading-time';
import { TABLES } from './tables';

/** A fault in a lesson. The message starts with the file and the line. */
export class LessonError extends Error {}

type NodeOf<Type extends RootContent['type']> = Extract<RootContent, { type: Type }>;

const SECTION_ID = / \{#([a-z-]+)\}$/;
/** These show what the author typed, and so cannot be an answer. */
const NOT_COMPUTED = new Set(['listing', 'line']);

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkMath).use(remarkDirective);

export async function compileLesson(compiler: Compiler, id: string, files: Files): Promise<Lesson> {
  const folder = new Folder(compiler, files);
  const text = parser.parse(folder.text(LESSON_FILE));
  const resolver = new Resolver(folder, `content/lessons/${id}/${LESSON_FILE}`);
  await resolver.resolveChildren(text);
  for (const file of folder.neverShown()) {
    throw new LessonError(`content/lessons/${id}/${file}: the lesson never shows this file`);
  }

  const { sections, figures } = resolver;
  const body = toHast(text);
  if (body.type !== 'root') throw new Error('a document did not become a root');
  return { id, minutes: minutesToRead(text, figures), sections, body, figures };
}

function element(name: string, properties: Properties, children: RootContent[] = []): Blockquote {
  const data = { hName: name, hProperties: properties, ...(!children.length && { hChildren: [] }) };
  return { type: 'blockquote', data, children: children as Blockquote['children'] };
}

class Resolver {
  readonly sections: Section[] = [];
  readonly figures: Figure[] = [];
  /** How many directives have asked the compiler or a recording so far. */
  private computed = 0;

  constructor(
    private readonly folder: Folder,
    private readonly path: string,
  ) {}

  async resolveChildren(parent: Parent): Promise<void> {
    const resolved: RootContent[] = [];
    for (const child of parent.children) {
      try {
        resolved.push(...(await this.resolve(child)));
      } catch (error) {
        if (error instanceof LessonError || !(error instanceof Error)) throw error;
        const message = error instanceof Diagnostic ? error.render() : error.message;
        const place = `${this.path}:${child.position?.start.line}`;
        throw new LessonError(`${place}: ${message}`, { cause: error });
      }
    }
    parent.children = resolved;
  }

  private async resolve(node: RootContent): Promise<RootContent[]> {
    switch (node.type) {
      case 'code':
        throw new Error('a listing is a file beside the lesson: show it with ::listing[file]');
      case 'html':
        throw new Error(`${node.value} would be taken for HTML: put it in backticks`);
      case 'math':
      case 'inlineMath': {
        const isDisplay = node.type === 'math';
        const html = katex.renderToString(node.value, { displayMode: isDisplay, strict: true });
        return [element('lesson-math', { html, display: isDisplay ? 'block' : 'inline' })];
      }
      case 'textDirective':
        return this.ask(node, found(FACTS[node.name], `directive :${node.name}`));
      case 'leafDirective':
        return [await this.block(node)];
      case 'containerDirective':
        return [await this.container(node)];
      default:
        if (node.type === 'heading') this.addSection(node);
        if ('children' in node) await this.resolveChildren(node);
        return [node.type === 'table' ? labelCells(node) : node];
    }
  }

  private async ask<Answer>(
    node: NodeOf<'textDirective' | 'leafDirective'>,
    answer: (directive: Directive) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    const directive = new Directive(this.folder, toString(node), node.attributes ?? {});
    const answered = await answer(directive);
    directive.refuseUnreadOptions();
    if (!NOT_COMPUTED.has(node.name)) this.computed += 1;
    return answered;
  }

  private async block(node: NodeOf<'leafDirective'>): Promise<RootContent> {
    const table = TABLES[node.name];
    if (table) return labelCells(await this.ask(node, table));
    const figure = await this.ask(node, found(FIGURES[node.name], `directive ::${node.name}`));
    // A page finds the place of its open question by the question's type.
    const isTwin = (other: Figure): boolean =>
      other.kind === 'practice' && figure.kind === 'practice' && other.type === figure.type;
    if (this.figures.some(isTwin)) throw new Error('a lesson practises each type in one place');
    return element('lesson-figure', { index: this.figures.push(figure) - 1 });
  }

  /** Both kinds have two parts, with a rule between: a question or a belief, then the truth. */
  private async container(node: NodeOf<'containerDirective'>): Promise<RootContent> {
    if (node.name !== 'predict' && node.name !== 'misconception') {
      throw new Error(`found no directive :::${node.name}`);
    }
    const rule = node.children.findIndex(({ type }) => type === 'thematicBreak');
    if (rule < 1 || rule === node.children.length - 1) {
      throw new Error(`:::${node.name} has two parts, with --- between them`);
    }
    const isExercise = node.name === 'predict';
    const first = element(isExercise ? 'div' : 'lesson-belief', {}, node.children.slice(0, rule));
    const second = element(isExercise ? 'lesson-answer' : 'div', {}, node.children.slice(rule + 1));
    await this.resolveChildren(first);
    const before = this.computed;
    await this.resolveChildren(second);
    if (isExercise && this.computed === before) {
      throw new Error('the answer must come from the compiler or from a recording');
    }
    return element(`lesson-${node.name}`, {}, [first, second]);
  }

  private addSection(heading: Heading): void {
    const { depth } = heading;
    const last = heading.children.at(-1);
    const id = last?.type === 'text' && SECTION_ID.exec(last.value)?.[1];
    if (!id || (depth !== 2 && depth !== 3)) {
      throw new Error('a heading is ## or ###, and ends with its {#id}');
    }
    if (this.sections.some((section) => section.id === id)) throw new Error(`#${id} is taken`);
    last.value = last.value.replace(SECTION_ID, '');
    heading.data = { hProperties: { id } };
    this.sections.push({ id, title: toString(heading), depth });
  }
}
