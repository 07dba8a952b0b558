import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Prose } from '../_ui/prose';

function render(text: string) {
  const math = (tex: string) => createElement('var', null, tex);
  return renderToStaticMarkup(createElement(Prose, { text, math })).replace(/ class="[^"]*"/g, '');
}

test.each([
  ['use `Vec<T>` here', 'use <code>Vec&lt;T&gt;</code> here'],
  ['$2^n$ copies', '<span><var>2^n</var></span> copies'],
  ['`$fEq` and `$fOrd`', '<code>$fEq</code> and <code>$fOrd</code>'],
  ['$5 for `a$`', '$5 for <code>a$</code>'],
  ['a lone ` and <b>', 'a lone ` and &lt;b&gt;'],
])('%s', (text, html) => {
  expect(render(text)).toBe(html);
});
