/** The shapes that a parameter can take. In each text, `$` is its name and `#` its variable. */
import type { Variable } from './variables';

export interface Shape {
  readonly type: string;
  readonly names: readonly string[];
  /** The type and the value of `main`'s argument, where `#` and `$` are those of the witness. */
  readonly argument: readonly [type: string, value: string];
  /** How to get a value of the variable's type out of it, if that can be done. */
  readonly element: string | null;
  /** What there is to print of it. */
  readonly summary: string;
}

export interface Parameter {
  readonly shape: Shape;
  readonly name: string;
  readonly variable: Variable;
}

function shape(
  type: string,
  names: string,
  argument: Shape['argument'],
  element: string | null,
  summary = '$',
): Shape {
  return { type, names: names.split(' '), argument, element, summary };
}

const LIST_ARGUMENT = ['List<#>', 'List.of($)'] as const;

export const PLAIN = shape('#', 'item other spare extra', ['#', '$'], '$');
export const ARRAY = shape('#[]', 'row queue batch', ['#[]', '{$}'], '$[0]', '$.length');
export const GRID = shape('#[][]', 'table layers', ['#[][]', '{{$}}'], '$[0][0]', '$.length');
export const VARARGS = shape('#...', 'rest', ['#[]', '{$}'], '$[0]', '$.length');
export const LIST = shape('List<#>', 'items known', LIST_ARGUMENT, '$.get(0)');
export const BOX = shape('Box<#>', 'box slot', ['Box<#>', 'new Box<>($)'], '$.get()', '$.get()');
export const PRODUCER = shape('List<? extends #>', 'from pool', LIST_ARGUMENT, '$.get(0)');
export const CONSUMER = shape('List<? super #>', 'log seen', ['List<Object>', 'List.of()'], null);
export const MAP = shape('Map<String, #>', 'index', ['Map<String, #>', 'new HashMap<>()'], null);

export const CONCRETE: readonly Shape[] = [
  shape('int', 'limit', ['int', '3'], null),
  shape('long', 'stamp', ['long', '1200L'], null),
  shape('boolean', 'urgent', ['boolean', 'true'], null),
  shape('String', 'note', ['String', '"today"'], null),
  shape('List<String>', 'notes', ['List<String>', 'List.of("today")'], null),
  shape('Box<?>', 'token', ['Box<Integer>', 'new Box<>(1)'], null, '$.get()'),
];

export function fill(text: string, { name, variable }: Parameter): string {
  return text.replace('#', variable.name).replace('$', name);
}

export function localFor({ shape: { argument }, name, variable: { witness } }: Parameter): string {
  const [type, value] = argument;
  return `${type.replace('#', witness.type)} ${name} = ${value.replace('$', witness.value)};`;
}
